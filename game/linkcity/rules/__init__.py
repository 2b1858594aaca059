"""The rules of Link City: a state and a command give a new state and events, or a refusal."""
