"""Bakes what a flight will need, a piece in each frame, so that nothing has to be baked as it is reached."""

from collections.abc import Iterator

from game.render.canvas import Canvas
from game.render.slingshot import craft, effects, lines
from game.render.slingshot.board import Board
from game.render.slingshot.camera import WHOLE_BOARD
from game.render.slingshot.hoops import Look, draw_hoop
from game.render.slingshot.hud import draw_figures
from game.render.theme import BLACK
from game.render.voyage.hulls import FLAME, draw_craft
from game.sim.levels.level import Level
from game.sim.slingshot.ephemeris import ephemeris_of
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, ticks
from game.sim.voyage.craft import Craft as Hull

LATEST_MERGER = ticks(30)  # a later one may never be seen
MOST_SIZES = 3  # of hoop

_X, _Y = VIEW_WIDTH / 2, VIEW_HEIGHT / 2


def prebake(canvas: Canvas, course: Level, board: Board, hull: Hull) -> Iterator[bool]:
    """Each step draws its piece, which the frame then covers."""
    for length in range(FLAME[1] - FLAME[0] + 1):
        draw_craft(canvas, hull, _X, _Y, craft.ZOOM, throttle=length / (FLAME[1] - FLAME[0]))
    yield True
    for mark in lines.MARKS:
        canvas.sprite(mark)
        yield True
    canvas.glow(_X, _Y, effects.FLASH_RADIUS, BLACK)
    yield True
    draw_figures(canvas, "0", _X, _Y, effects.NOTE_SIZE, BLACK)
    yield True
    sizes = list({hoop.radius: hoop for hoop in course.hoops}.values())[:MOST_SIZES]
    for look in Look:
        for hoop, finish in (*((hoop, False) for hoop in sizes), (course.hoops[-1], True)):
            draw_hoop(canvas, WHOLE_BOARD, hoop, look, "", finish=finish)
            yield True
    if not any(body.feels or body.drift for body in course.bodies):  # which would have to be flown that far
        for tick in ephemeris_of(course).merger_ticks:
            if tick < LATEST_MERGER:
                board.draw(tick)
                yield True
