"""Levels: the document that an author writes, and the world that it describes."""
