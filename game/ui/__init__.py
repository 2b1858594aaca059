"""The look that all scenes share. Knows no game."""
