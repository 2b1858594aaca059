"""Desks: what presses mean in each phase. A desk holds the choice that is not yet made."""
