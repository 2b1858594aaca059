"""Every screen of the game, reached by playing it: `python -m tools.gallery DIR`."""
