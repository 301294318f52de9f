"""The editor, its shelves, and the levels that arrive by link."""
