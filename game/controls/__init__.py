"""From a contact closing to a seat's action, and who was first. Knows no game."""
