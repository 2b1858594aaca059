"""Linkity's rules. They are pure: `apply` takes a game and a command, and gives the next game."""
