"""Draw docs/images/campaign.jpg, one frame of each level's proof: python -m tools.contact_sheet"""

import os
from collections.abc import Sequence
from functools import partial

import numpy as np
import pygame

from game.library import ROOT, Library
from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.voyage.view import VoyageView
from game.settings import Settings
from game.sim.levels.level import Kind, Level
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.voyage.craft import ROSTER, Craft
from game.sim.voyage.flight import Flight
from game.sim.voyage.world import Moment, World

SHEET = ROOT / "docs/images/campaign.jpg"
COLUMNS = 3
CELL = (576, 324)  # px
GUTTER = 4  # px


def fullness(level: Level, moment: Moment) -> float:
    """Weighs the bodies in view: large ones, those near its middle and a mix of kinds count the most."""
    radii = np.array([max(body.well.shadow, body.well.radius) for body in level.bodies])
    off_centre = np.abs(moment.bodies[0] - moment.camera - 0.55 * VIEW_WIDTH) / (VIEW_WIDTH / 2)
    weights = np.maximum(1 - off_centre**2, 0) * radii
    kinds = np.array([body.kind for body in level.bodies])
    return float(sum(np.sqrt(weights[kinds == kind].sum()) for kind in Kind))


def draw_fullest(canvas: Canvas, level: Level, craft: Craft, commands: Sequence[int]) -> None:
    world = World(level)
    fullest = max((world.step() for _ in commands), key=partial(fullness, level))
    flight = Flight(level, craft)
    view = VoyageView(canvas, flight, Settings())
    for command in commands[: fullest.tick]:
        view.tick(flight.step(command))
    view.draw(1.0)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    canvas = Canvas(pygame.Window("contact sheet", (VIEW_WIDTH, VIEW_HEIGHT)), accelerated=False)
    library = Library()
    width, height = CELL[0] + GUTTER, CELL[1] + GUTTER
    rows = -(-len(library.order) // COLUMNS)
    sheet = pygame.Surface((COLUMNS * width - GUTTER, rows * height - GUTTER))
    sheet.fill((40, 42, 48))
    for index, level_id in enumerate(library.order):
        level, craft = library.by_id(level_id), ROSTER[index % len(ROSTER)]
        proof = library.proof(level_id, craft.id)
        if not proof:
            raise SystemExit(f"{level_id} has no proof; run ./dev audit solve {level_id} --write")
        canvas.begin()
        draw_fullest(canvas, level, craft, proof.legs[0].commands)
        caption = f"{index + 1} {level.name}".upper()
        canvas.rect(0, VIEW_HEIGHT - 72, canvas.text_width(caption, 36) + 56, 72, theme.BLACK, 0.8)
        canvas.text(caption, 28, VIEW_HEIGHT - 36, 36, align=Align.LEFT)
        row, column = divmod(index, COLUMNS)
        sheet.blit(pygame.transform.smoothscale(canvas.screenshot(), CELL), (column * width, row * height))
    SHEET.parent.mkdir(exist_ok=True)
    pygame.image.save(sheet, SHEET)


if __name__ == "__main__":
    main()
