"""Voyage, drawn."""
