"""The rules: commands in, events out, and the same bits on every machine.

Floats here meet only `+ - * /`, `sqrt` and comparisons, which IEEE 754 rounds one way everywhere.
"""
