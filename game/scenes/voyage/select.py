"""Choosing a craft."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sin

from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.voyage.hulls import PALETTES, draw_craft
from game.scenes.context import Context
from game.scenes.menu import BODY, Box, MenuScene, Tile, Widget, grid, look
from game.sim.schema import OneOf
from game.sim.voyage.craft import ROSTER, Craft, craft_by_id
from game.sim.voyage.traits import gauges

RECORD = "craft"
CARD_HEIGHT, INSET = 548, 24
GAUGE_PITCH = 52
MERITS = {
    "speed": "Fastest.",
    "thrust": "Strongest engine.",
    "slimness": "Hardest to hit.",
    "glide": "Coasts the longest.",
}


def last_craft(context: Context) -> Craft:
    return craft_by_id(
        context.profile.records.get(RECORD, OneOf([craft.id for craft in ROSTER])) or ROSTER[0].id
    )


class Select(MenuScene):
    name = "select"

    def __init__(self, context: Context, chosen: Callable[[Craft], object]) -> None:
        super().__init__(context, "Choose your craft")
        self._chosen = chosen

    def build(self) -> Sequence[Widget]:
        cards = [
            Tile(craft.id, partial(self._choose, craft), partial(self._paint, craft)) for craft in ROSTER
        ]
        return grid(cards, BODY._replace(y=136), len(cards), CARD_HEIGHT, gap=16)

    def enter(self) -> None:
        super().enter()
        self.menu.show(self.menu.widgets, focus=self.menu.widgets[ROSTER.index(last_craft(self.context))])

    def _choose(self, craft: Craft) -> None:
        self.context.profile.records.put(RECORD, craft.id)
        self._chosen(craft)

    def _paint(self, craft: Craft, canvas: Canvas, box: Box) -> None:
        x, colour = box.centre[0], PALETTES[craft.id].main
        glow = self.menu.widgets[ROSTER.index(craft)].glow
        bob = 0.0 if self.context.settings.reduced_motion else 5 * glow * sin(2 * self.age)
        draw_craft(canvas, craft, x, box.y + 100 + bob, zoom=2.6, angle=-90, throttle=0.4 * glow)
        canvas.text(craft.name.upper(), x, box.y + 232, theme.BODY, tracking=look.LABEL_TRACKING)
        look.paragraph(canvas, _merit(craft), x, box.y + 268, box.width - INSET, lines=2)
        for place, (trait, share) in enumerate(gauges(craft).items()):
            y = box.y + 344 + place * GAUGE_PITCH
            look.label(canvas, trait, box.x + INSET, y, align=Align.LEFT)
            canvas.text(f"{share:.0%}", box.right - INSET, y, theme.SMALL, align=Align.RIGHT)
            track = box.width - 2 * INSET
            canvas.rect(box.x + INSET, y + 21, track, 2, theme.EDGE)
            canvas.rect(box.x + INSET, y + 18, track * share, 8, colour)


def _merit(craft: Craft) -> str:
    """What it measures best of the roster at."""
    best = [MERITS[trait] for trait, share in gauges(craft).items() if share > 0.999]
    return " ".join(best) or "The all-rounder."
