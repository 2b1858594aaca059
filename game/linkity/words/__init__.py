"""What the game knows about words, and how its computer players think. See docs/words.md."""
