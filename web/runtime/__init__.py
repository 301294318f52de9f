"""Pyodide, numpy and pygame-ce for WebAssembly: fetched or compiled once, then trimmed to the game."""
