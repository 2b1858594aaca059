"""What is kept of a match, and the screens that show it: journals, scores and regular players."""
