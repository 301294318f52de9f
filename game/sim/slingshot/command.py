"""A tick's input as one integer: coast, burn along a whole number of degrees, or go on from the last hoop."""

from math import tau

from game.sim.portable import cos, sin

HEADINGS = 360  # clockwise on screen, from the right

COAST = 0
GO_ON = HEADINGS + 1

# By command. Rounded so that a burn along one axis leaves the other exactly alone.
DIRECTIONS = (
    (0.0, 0.0),
    *((round(cos(tau * n / HEADINGS), 15), round(sin(tau * n / HEADINGS), 15)) for n in range(HEADINGS)),
)


def burn(angle: float) -> int:
    """The command that burns toward an angle, in radians as `atan2(dy, dx)` gives it."""
    return 1 + round(angle / tau * HEADINGS) % HEADINGS


def is_burn(command: int) -> bool:
    return COAST < command <= HEADINGS
