"""Retakes the title's pictures: a close-up of each game in play, as assets/title/ID.jpg."""

import os
from collections.abc import Iterator

import pygame

from audits.arena.pilots import Competent
from game.library import Library
from game.render.arena import hud
from game.render.arena.view import ArenaView
from game.render.canvas import Canvas
from game.render.posters import FOLDER
from game.render.slingshot.view import CourseView
from game.render.voyage.view import VoyageView
from game.settings import Settings
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.slingshot import flight as slingshot
from game.sim.slingshot.medals import Medal
from game.sim.units import ticks
from game.sim.voyage import flight as voyage
from game.sim.voyage.craft import ROSTER

WINDOW, POSTER = (2560, 1440), (480, 240)  # pixels
Shot = tuple[complex, int]  # the middle of the close-up, and its width, in design px


def voyage_shot(canvas: Canvas, level_id: str, tick: int) -> Shot:
    library = Library()
    flight, proof = voyage.Flight(library.by_id(level_id), ROSTER[0]), library.proof(level_id, ROSTER[0].id)
    assert proof
    view = VoyageView(canvas, flight, Settings())
    for command in proof.legs[0].commands[:tick]:
        view.tick(flight.step(command))
    view.draw(1.0)
    return complex(flight.position.x - flight.moment.camera + 130, flight.position.y), 560


def slingshot_shot(canvas: Canvas, course_id: str, tick: int) -> Shot:
    library = Library()
    flight = slingshot.Flight(library.by_id(course_id))
    view, ghost = (
        CourseView(canvas, Settings(), flight, ROSTER[0]),
        library.ghost(flight.course, Medal.PHOTON),
    )
    assert ghost
    for command in ghost.legs[0].commands[:tick]:
        view.tick(flight.step(command))
    view.readouts = False
    view.draw(1.0)
    return view.craft_on_screen - 20 + 90j, 520


def busiest_tick(mode: Mode) -> int:
    """When the most is close to the ship."""
    arena, interest = Arena(mode, 1), []
    pilot = Competent(arena)
    while not arena.over and arena.tick < ticks(100):
        kinds = (arena.belt.rocks, 2, 5), (arena.gun.bolts, 1, 3), (arena.gravity.holes, 8, 1)
        ship = arena.ship
        interest.append(
            sum(
                worth
                * min(most, sum(abs(each.x - ship.x) < 170 and abs(each.y - ship.y) < 75 for each in things))
                for things, worth, most in kinds
            )
        )
        arena.step(pilot())
    return interest.index(max(interest))


def arena_shot(canvas: Canvas, mode: Mode) -> Shot:
    tick, arena = busiest_tick(mode), Arena(mode, 1)
    view, pilot = ArenaView(canvas, arena, Settings(), None), Competent(arena)
    while arena.tick < tick:
        view.tick(arena.step(pilot()))
    view.draw(1.0)
    return complex(hud.LEFT + arena.ship.x, hud.TOP + arena.ship.y), 440


def shots(canvas: Canvas) -> Iterator[tuple[str, Shot]]:
    yield "voyage", voyage_shot(canvas, "level12", 700)
    yield "slingshot", slingshot_shot(canvas, "first-bend", 400)
    yield "voidrock", arena_shot(canvas, Mode.VOIDROCK)
    yield "accretion", arena_shot(canvas, Mode.ACCRETION)


def close_up(canvas: Canvas, middle: complex, width: int) -> pygame.Surface:
    screen, middle = canvas.screenshot(), middle * canvas.scale
    box = pygame.Rect(0, 0, width * canvas.scale, width * canvas.scale * POSTER[1] / POSTER[0])
    box.center = round(middle.real), round(middle.imag)
    return pygame.transform.smoothscale(screen.subsurface(box.clamp(screen.get_rect())), POSTER)


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    canvas = Canvas(pygame.Window("posters", WINDOW), accelerated=False)
    for name, shot in shots(canvas):
        pygame.image.save(close_up(canvas, *shot), FOLDER / f"{name}.jpg")
        canvas.begin()


if __name__ == "__main__":
    main()
