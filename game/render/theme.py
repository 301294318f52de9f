"""The cabinet's colours and type sizes. Every text colour has 4.5:1 contrast on the sky and on panels."""

from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
PANEL: Colour = (10, 12, 18)
EDGE: Colour = (96, 104, 122)  # outlines and rules; too dim for text

TEXT: Colour = (232, 236, 244)
MUTED: Colour = (164, 173, 190)
ACCENT: Colour = (255, 190, 84)
INFO: Colour = (126, 200, 255)
GOOD: Colour = (126, 232, 168)
DANGER: Colour = (255, 128, 128)

# Design px. SMALL is the least allowed: it is 11 CSS px on a phone that leaves the page 750x342.
SMALL = 24
BODY = 26
HEADING = 40
TITLE = 88


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
