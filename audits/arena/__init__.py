"""Bots for the arena games, and the audit that tunes them."""
