"""Draws an Arena, live or in a replay."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.render.arena import art, pieces
from game.render.arena.effects import Aftermath
from game.render.arena.hud import LEFT, TOP, Target, draw_hud
from game.render.arena.wells import Wells
from game.render.canvas import Canvas
from game.render.theme import BLACK
from game.settings import Settings
from game.sim.arena.game import Arena
from game.sim.arena.tuning import HEIGHT, WIDTH
from game.sim.events import Event
from game.sim.units import DT, VIEW_HEIGHT, VIEW_WIDTH

FRAME_OPACITY = 0.8
SURROUND_SHADE = 0.75  # over the sky outside the walls, where the HUD must read even across a hole's rim
GHOSTLY = 0.45  # the opacity that stands in for a blink under reduced motion


class ArenaView:
    def __init__(
        self, canvas: Canvas, arena: Arena, settings: Settings, target: Target | None = None
    ) -> None:
        self.note = ""  # shown in place of the game's name
        self.aftermath = Aftermath(arena)
        self._canvas, self._arena, self._settings, self._target = canvas, arena, settings, target
        self._wells = Wells(arena) if arena.gravity.holes else None
        self._last_facing = self._facing = arena.ship.facing

    def tick(self, events: list[Event]) -> None:
        arena = self._arena
        self.aftermath.tick(events)
        self._last_facing, self._facing = self._facing, arena.ship.facing
        if self._wells:
            self._wells.tick()

    def draw(self, alpha: float) -> None:
        """`alpha` is how far to show of the way from the tick before last to the last."""
        canvas, still = self._canvas, self._settings.reduced_motion
        lag = 0.0 if self._arena.over else (1 - alpha) * DT
        time = 0.0 if still else self.aftermath.particles.time - lag
        dx, dy = (0.0, 0.0) if still else self.aftermath.offset
        canvas.baked(pieces.Stock).bake_some(canvas)
        if self._wells:
            self._wells.draw_holes(canvas, LEFT, TOP)  # unshaken: a lens that moves must be worked out anew
            _shade_surround(canvas, LEFT + dx, TOP + dy)
        with _within(canvas, LEFT + dx, TOP + dy):
            self._draw_board(lag, time)
            if not (still or canvas.high_contrast):
                self.aftermath.draw_flashes(canvas)
            self.aftermath.shards.draw(canvas, self.aftermath.particles.time + alpha * DT)
            self.aftermath.particles.draw(canvas, ahead=alpha * DT)
            if not self._arena.over:
                self._draw_ship(lag, time)
            self.aftermath.draw_words(canvas, rising=not still)
            canvas.outline(0, 0, WIDTH, HEIGHT, art.FRAME, 1.0 if canvas.high_contrast else FRAME_OPACITY)
        draw_hud(canvas, self._arena, self._target, self.note)

    def _draw_board(self, lag: float, time: float) -> None:
        canvas, arena, wells = self._canvas, self._arena, self._wells
        if wells:
            wells.draw_marks(canvas)
        elif self.aftermath.field and not canvas.high_contrast:
            still = self._settings.reduced_motion
            self.aftermath.field.draw(canvas, complex(arena.ship.x, arena.ship.y), still=still)
            pieces.draw_stars(canvas, 0.0 if still else canvas.seconds)
        for capsule in arena.drops.capsules:
            pieces.draw_capsule(canvas, capsule, (arena.tick - capsule.born) * DT, time)
        for capsule, opacity in self.aftermath.fading_capsules():
            pieces.draw_capsule(canvas, capsule, 0, time, opacity)
        rock_lag = lag * arena.effects.boost.rock_pace
        for rock in arena.belt.rocks:
            x, y = rock.x - rock.vx * rock_lag, rock.y - rock.vy * rock_lag
            size = wells.shrink(x, y, rock.size.radius) if wells else 1.0
            pieces.draw_rock(canvas, rock, x, y, self.aftermath.spun - rock_lag, size)
        for bolt in arena.gun.bolts:
            pieces.draw_bolt(canvas, bolt, bolt.x - bolt.vx * lag, bolt.y - bolt.vy * lag)

    def _draw_ship(self, lag: float, time: float) -> None:
        canvas, arena, ship = self._canvas, self._arena, self._arena.ship
        x, y = ship.x - ship.vx * lag, ship.y - ship.vy * lag
        facing = self._facing + (self._last_facing - self._facing) * lag / DT
        if not ship.invulnerable:
            pieces.draw_ship(canvas, x, y, facing, ship.throttle, time)
        elif self._settings.reduced_motion:
            pieces.draw_ship(canvas, x, y, facing, ship.throttle, time, GHOSTLY)
        elif not pieces.blinks_off(time):
            pieces.draw_ship(canvas, x, y, facing, ship.throttle, time)
        if arena.effects.boost.shield:
            expiry = max(end for power_up, end in arena.effects.expiry.items() if power_up.boost.shield)
            pieces.draw_shield(canvas, x, y, (expiry - arena.tick) * DT, time)


def _shade_surround(canvas: Canvas, left: float, top: float) -> None:
    shade = SURROUND_SHADE if canvas.accelerated else 1.0  # blending so many pixels is slow in software
    right, bottom = left + WIDTH, top + HEIGHT
    for x, y, width, height in (
        (0, 0, VIEW_WIDTH, top),
        (0, bottom, VIEW_WIDTH, VIEW_HEIGHT - bottom),
        (0, top, left, HEIGHT),
        (right, top, VIEW_WIDTH - right, HEIGHT),
    ):
        canvas.rect(x, y, width, height, BLACK, shade)


@contextmanager
def _within(canvas: Canvas, x: float, y: float) -> Iterator[None]:
    """Drawing is in the board's px, with its corner here, and is cut off at its walls."""
    left, top, width, height = (round(each * canvas.scale) for each in (x, y, WIDTH, HEIGHT))
    canvas.renderer.set_viewport(pygame.Rect(canvas.view.x + left, canvas.view.y + top, width, height))
    yield
    canvas.renderer.set_viewport(canvas.view)
