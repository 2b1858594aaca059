"""Builds the word table, and reports on it. See docs/words.md."""
