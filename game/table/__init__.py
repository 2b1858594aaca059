"""What every scene and every game is built on."""
