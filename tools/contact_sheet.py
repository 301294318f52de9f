"""Draw docs/images/campaign.jpg, one frame of each level's proof: python -m tools.contact_sheet"""

import os
from collections.abc import Sequence

import pygame

from game.library import ROOT, Library
from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.voyage.view import VoyageView
from game.settings import Settings
from game.sim.levels.level import Level
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.voyage.craft import ROSTER, Craft
from game.sim.voyage.flight import Flight

SHEET = ROOT / "docs/images/campaign.jpg"
COLUMNS = 3
CELL = (576, 324)  # px
GUTTER = 4  # px
# How far through its proof each level is shown.
MOMENTS = (0.77, 0.5, 0.66, 0.52, 0.64, 0.62, 0.4, 0.66, 0.66, 0.6, 0.33, 0.86, 0.86, 0.67, 0.96)


def draw_moment(canvas: Canvas, level: Level, craft: Craft, commands: Sequence[int]) -> None:
    flight = Flight(level, craft)
    view = VoyageView(canvas, flight, Settings())
    for command in commands:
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
        commands = proof.legs[0].commands
        draw_moment(canvas, level, craft, commands[: round(len(commands) * MOMENTS[index % len(MOMENTS)])])
        caption = f"{index + 1} {level.name}".upper()
        canvas.rect(0, VIEW_HEIGHT - 72, canvas.text_width(caption, 36) + 56, 72, theme.BLACK, 0.8)
        canvas.text(caption, 28, VIEW_HEIGHT - 36, 36, align=Align.LEFT)
        row, column = divmod(index, COLUMNS)
        sheet.blit(pygame.transform.smoothscale(canvas.screenshot(), CELL), (column * width, row * height))
    SHEET.parent.mkdir(exist_ok=True)
    pygame.image.save(sheet, SHEET)


if __name__ == "__main__":
    main()
