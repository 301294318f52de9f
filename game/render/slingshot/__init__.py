"""Slingshot, drawn."""
