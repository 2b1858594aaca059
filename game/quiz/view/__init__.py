"""How the quiz looks."""
