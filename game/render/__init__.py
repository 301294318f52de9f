"""Draws state and changes none."""
