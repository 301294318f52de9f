"""A tick's input: the pointer, to the nearest view pixel, as one integer."""

NO_INPUT = 0  # the player has not yet moved the pointer

# The grid reaches well past the view, so that a stick can push outward from its very edge.
COLUMNS, ROWS = 4096, 2048
_LEFT, _TOP = -1408, -664


def aim(x: float, y: float) -> int:
    column = round(min(max(x - _LEFT, 0), COLUMNS - 1))
    row = round(min(max(y - _TOP, 0), ROWS - 1))
    return 1 + column * ROWS + row


def pointer(command: int) -> tuple[int, int]:
    """Where a command other than NO_INPUT aims, in view px."""
    column, row = divmod(command - 1, ROWS)
    return column % COLUMNS + _LEFT, row + _TOP
