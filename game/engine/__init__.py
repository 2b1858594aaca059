"""The loop, the window and the mixer. Nothing here knows a game or a button."""
