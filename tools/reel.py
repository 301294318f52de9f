"""Film docs/images/play.webp, the README's moving picture, from shipped flights: python -m tools.reel"""

import os
from collections.abc import Callable, Iterator
from typing import Protocol

import pygame
from PIL import Image

from audits.arena.pilots import Competent
from game.library import ROOT, Library
from game.render.arena.view import ArenaView
from game.render.canvas import Canvas
from game.render.slingshot.view import CourseView
from game.render.voyage.view import VoyageView
from game.settings import Settings
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.events import Event
from game.sim.slingshot.flight import Flight as CourseFlight
from game.sim.slingshot.medals import Medal
from game.sim.units import DT, VIEW_HEIGHT, VIEW_WIDTH, ticks
from game.sim.voyage.craft import craft_by_id
from game.sim.voyage.flight import Flight

REEL = ROOT / "docs/images/play.webp"
SIZE = 640, 360
TICKS_A_FRAME, CLIP = 6, 1.5  # 20 frames a second; s
QUALITY = 45


class View(Protocol):
    def tick(self, events: list[Event]) -> None: ...

    def draw(self, alpha: float) -> None: ...


def film(canvas: Canvas, view: View, step: Callable[[], list[Event]], start: float) -> Iterator[Image.Image]:
    """The clip that begins `start` seconds into the play."""
    for tick in range(ticks(start + CLIP)):
        view.tick(step())
        if tick >= ticks(start) and tick % TICKS_A_FRAME == 0:
            canvas.begin()
            view.draw(1.0)
            picture = pygame.image.tobytes(canvas.screenshot(), "RGB")
            yield Image.frombytes("RGB", canvas.view.size, picture).resize(SIZE, Image.Resampling.LANCZOS)


def voyage(canvas: Canvas, level_id: str, craft_id: str, start: float) -> Iterator[Image.Image]:
    library = Library()
    flight, proof = Flight(library.by_id(level_id), craft_by_id(craft_id)), library.proof(level_id, craft_id)
    assert proof
    commands = iter(proof.legs[0].commands)
    return film(canvas, VoyageView(canvas, flight, Settings()), lambda: flight.step(next(commands)), start)


def slingshot(canvas: Canvas, course_id: str, craft_id: str, start: float) -> Iterator[Image.Image]:
    library = Library()
    flight = CourseFlight(library.by_id(course_id))
    ghost = library.ghost(flight.course, Medal.PHOTON)
    assert ghost
    commands, view = (
        iter(ghost.legs[0].commands),
        CourseView(canvas, Settings(), flight, craft_by_id(craft_id)),
    )
    return film(canvas, view, lambda: flight.step(next(commands)), start)


def voidrock(canvas: Canvas, seed: int, start: float) -> Iterator[Image.Image]:
    arena = Arena(Mode.VOIDROCK, seed)
    pilot = Competent(arena)
    return film(canvas, ArenaView(canvas, arena, Settings()), lambda: arena.step(pilot()), start)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    canvas, meshed = (
        Canvas(pygame.Window("reel", (VIEW_WIDTH, VIEW_HEIGHT)), accelerated=False) for _ in range(2)
    )
    meshed.draws_meshes = True  # so that the lattice bends as it does on a GPU
    first, *rest = [
        *voyage(canvas, "level1", "superbug", 13.8),
        *voyage(canvas, "level5", "compiler", 15.6),
        *slingshot(canvas, "stepping-stones", "superbug", 3.0),
        *voyage(canvas, "level12", "superbug", 8.5),
        *voidrock(meshed, 1, 238.2),
        *voyage(canvas, "level14", "compiler", 19.4),
    ]
    duration = round(1000 * TICKS_A_FRAME * DT)
    first.save(REEL, save_all=True, append_images=rest, duration=duration, quality=QUALITY, method=4)


if __name__ == "__main__":
    main()
