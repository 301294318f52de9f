"""Editing a level, with no screen. An edit takes a loaded level and returns a new document.

Places are complex numbers, x + iy, in world px. Only `measures` knows the file's units.
"""
