"""The only package that knows the desktop from the browser."""
