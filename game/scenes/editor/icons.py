"""The toolbars' pictures, each named by its button's label. They are drawn in a box from -20 to 20."""

from typing import NamedTuple

import pygame

from game.render.canvas import Canvas
from game.render.paint import Pen, Points, arc
from game.render.theme import WHITE, Colour


class Icon(NamedTuple):
    strokes: tuple[Points, ...] = ()
    discs: tuple[tuple[float, float, float], ...] = ()
    solids: tuple[Points, ...] = ()


def _mirrored(icon: Icon) -> Icon:
    return Icon(strokes=tuple([(-x, y) for x, y in stroke] for stroke in icon.strokes))


_PLAY = [(-10, -14), (14, 0), (-10, 14)]
_UNDO = Icon(([(-14, -6), *arc(4, 4, 10, -90, 90), (-6, 14)], [(-6, -14), (-14, -6), (-6, 2)]))
_LATER = Icon(([(-14, 0), (12, 0)], [(3, -9), (12, 0), (3, 9)]))
_LENS = (arc(-3, -3, 12), [(6, 6), (15, 15)], [(-9, -3), (3, -3)])
_CROSS = Icon(([(-11, -11), (11, 11)], [(-11, 11), (11, -11)]))
_RAYS = tuple(zip(arc(0, 0, 13)[:60:10], arc(0, 0, 18)[:60:10], strict=True))

ICONS = {
    "Hoop": Icon((arc(0, 0, 16), [(-3, -5), (1, -8), (1, 8)])),
    "Hole": Icon((arc(0, 0, 11), arc(0, 0, 18, 200, 290), arc(0, 0, 18, 20, 110))),
    "Star": Icon(_RAYS, ((0, 0, 9),)),
    "Planet": Icon((arc(0, 0, 18, squash=0.3),), ((0, 0, 10),)),
    "Binary": Icon((arc(-11, 0, 7), arc(11, 0, 7), arc(0, 0, 17, 235, 305), arc(0, 0, 17, 55, 125))),
    "Ring": Icon((arc(0, 0, 6),), tuple((x, y, 3.5) for x, y in arc(0, 0, 15)[:60:10])),
    "Merger": Icon((arc(0, -4, 13, 180, 360), arc(0, 4, 13, 0, 180)), ((-7, 3, 4.5), (7, -3, 4.5))),
    "Spare": Icon((arc(0, 0, 17),), solids=([(0, -10), (8, 8), (0, 4), (-8, 8)],)),
    "Test": Icon(solids=(_PLAY,)),
    "Route": Icon(([*arc(-7, 2, 7, 90, 270), *arc(7, -12, 7, 90, -40)], [(-7, 9), (8, 9)]), ((12, 9, 4.5),)),
    "Cancel": _CROSS,
    "Undo": _UNDO,
    "Redo": _mirrored(_UNDO),
    "Setup": Icon(
        tuple([(-16, y), (16, y)] for y in (-11, 0, 11)), ((-7, -11, 4.5), (8, 0, 4.5), (-2, 11, 4.5))
    ),
    "Share": Icon(
        ([(-13, 0), (-13, 15), (13, 15), (13, 0)], [(0, 6), (0, -15)], [(-7, -8), (0, -15), (7, -8)])
    ),
    "Done": Icon(([(-14, 1), (-5, 11), (14, -11)],)),
    "Run": Icon(([*_PLAY, _PLAY[0]],)),
    "Pause": Icon(([(-7, -12), (-7, 12)], [(7, -12), (7, 12)])),
    "Jump in": Icon(([(-14, -14), (-14, 14)],), solids=([(x + 4, y) for x, y in _PLAY],)),
    "Snap": Icon(discs=tuple((x, y, 2.5) for x in (-12, 0, 12) for y in (-12, 0, 12))),
    "Zoom -": Icon(_LENS),
    "Zoom +": Icon((*_LENS, [(-3, -9), (-3, 3)])),
    "Kind": Icon((arc(-8, 6, 8),), ((8, -6, 9),)),
    "Orbit": Icon((arc(0, 0, 15, 0, 270),), ((0, 0, 5), (11, -11, 4))),
    "Halt": Icon(solids=([(-11, -11), (11, -11), (11, 11), (-11, 11)],)),
    "Count": Icon(([(-13, 0), (13, 0)], [(0, -13), (0, 13)])),
    "Reverse": Icon(([(-14, -7), (14, -7), (7, -14)], [(14, 7), (-14, 7), (-7, 14)])),
    "Sooner": _mirrored(_LATER),
    "Later": _LATER,
    "Copy": Icon(([(-5, -5), (14, -5), (14, 14), (-5, 14), (-5, -5)], [(-14, 6), (-14, -14), (6, -14)])),
    "Paste": Icon(
        ([(-6, -11), (-12, -11), (-12, 16), (12, 16), (12, -11), (6, -11)],),
        solids=([(-6, -16), (6, -16), (6, -7), (-6, -7)],),
    ),
    "Delete": Icon(([(-14, -9), (14, -9)], [(-10, -9), (-8, 15), (8, 15), (10, -9)], [(-5, -15), (5, -15)])),
}


def draw_icon(canvas: Canvas, name: str, at: complex, colour: Colour) -> None:
    canvas.stamp(canvas.sprite(_paint, name), at.real, at.imag, colour=colour)


def _paint(scale: float, name: str) -> pygame.Surface:
    pen, icon = Pen(scale, 21, 21), ICONS[name]
    for stroke in icon.strokes:
        pen.stroke(WHITE, stroke, 2.6)
    for x, y, radius in icon.discs:
        pen.disc(WHITE, x, y, radius)
    for solid in icon.solids:
        pen.polygon(WHITE, solid)
    return pen.finish()
