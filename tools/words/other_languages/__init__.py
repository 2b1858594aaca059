"""Builds the word tables of the languages other than English."""
