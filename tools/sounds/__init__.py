"""Synthesises everything in assets/sounds, and measures it."""
