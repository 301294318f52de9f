"""Sound, synthesised from what happens in the game."""
