"""The screens of the main game."""
