"""Computer players for Link City."""
