"""What is kept on disk, in one SQLite file in the data folder."""
