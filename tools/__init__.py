"""Commands for setting up, checking and measuring Link Night, and for making its assets."""
