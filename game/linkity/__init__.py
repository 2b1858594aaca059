"""Linkity: a word-association race for 3 to 8."""
