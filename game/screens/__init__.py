"""The screens around the games, and the way from one to the next."""
