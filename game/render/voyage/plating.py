"""The one style of all four hulls: bevelled plates with dark seams, lit from ahead and to port."""

from cmath import rect
from collections.abc import Sequence
from math import pi
from typing import NamedTuple

from game.render.paint import Pen, Points
from game.render.theme import BLACK, WHITE, Colour, mix

SEAM, BEVEL = 1.0, 1.0  # px

_INK = (10, 10, 22)
_LIGHT = rect(1, -0.3 * pi)


class Plate(NamedTuple):
    """Outlined to port, y < 0, and mirrored. With both ends on the keel, it is one piece."""

    colour: Colour
    outline: Points


def draw_plates(pen: Pen, plates: Sequence[Plate]) -> None:
    """From the lowest to the highest."""
    for colour, outline in plates:
        port = [complex(*point) for point in outline]
        starboard = [corner.conjugate() for corner in reversed(port)]
        if port[0].imag or port[-1].imag:
            _draw_plate(pen, colour, port)
            _draw_plate(pen, mix(colour, BLACK, 0.14), starboard)
        else:
            _draw_plate(pen, colour, port + starboard[1:-1], ridged=True)


def _draw_plate(pen: Pen, colour: Colour, corners: list[complex], *, ridged: bool = False) -> None:
    following = corners[1:] + corners[:1]
    if sum((here.conjugate() * there).imag for here, there in zip(corners, following, strict=True)) < 0:
        _draw_plate(pen, colour, corners[::-1], ridged=ridged)
        return
    outward = [
        -1j * (there - here) / abs(there - here) for here, there in zip(corners, following, strict=True)
    ]
    inner = []
    for at, corner in enumerate(corners):
        mitre = outward[at - 1] + outward[at]
        inner.append(corner - mitre / abs(mitre) * BEVEL * min(2 / abs(mitre), 2.6))
    pen.stroke(_INK, _points(*corners), SEAM, closed=True)
    for at, normal in enumerate(outward, 1 - len(corners)):
        lit = (normal * _LIGHT.conjugate()).real
        shade = mix(colour, WHITE, 0.7 * lit) if lit > 0 else mix(colour, BLACK, -0.42 * lit)
        pen.polygon(shade, _points(corners[at - 1], corners[at], inner[at], inner[at - 1]))
    pen.polygon(colour, _points(*inner))
    if ridged:
        pen.polygon(mix(colour, BLACK, 0.18), [(each.real, max(each.imag, 0)) for each in inner])


def _points(*corners: complex) -> Points:
    return [(corner.real, corner.imag) for corner in corners]
