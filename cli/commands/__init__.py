"""One module for each command, named after it.

A module's docstring is its help. It has `configure(parser)`, which declares the arguments, and
`run(args)`, which returns the exit status.
"""
