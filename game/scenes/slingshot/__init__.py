"""Slingshot's screens."""
