"""High scores, saved and shared replays, and the viewer."""
