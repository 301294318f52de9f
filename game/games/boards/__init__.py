"""The board half of each game's declaration."""
