"""What stays on the player's device. docs/saves.md has the format."""
