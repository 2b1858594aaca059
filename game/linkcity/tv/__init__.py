"""How Link City looks. It is drawn from the room's view alone."""
