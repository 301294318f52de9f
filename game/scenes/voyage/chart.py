"""A level in miniature."""

import pygame

from game.render import theme
from game.sim.levels.level import Kind, Level
from game.sim.units import VIEW_HEIGHT

OVERSAMPLING = 3
INKS = {
    Kind.MAIN_SEQUENCE: (255, 206, 120),
    Kind.RED_GIANT: (242, 116, 52),
    Kind.WHITE_DWARF: (206, 232, 255),
    Kind.PLANET: (150, 140, 128),
}


def paint_chart(scale: float, level: Level, width: float, height: float) -> pygame.Surface:
    """A long level is squeezed to fit, but its bodies stay round, unless they are taller than the view."""
    size = round(width * scale), round(height * scale)
    chart = pygame.Surface((size[0] * OVERSAMPLING, size[1] * OVERSAMPLING), depth=32)
    across, down, line = chart.width / level.width, chart.height / VIEW_HEIGHT, scale * OVERSAMPLING
    zoom = (across + down) / 2
    for body in level.bodies:
        radius, is_hole = body.well.visible_radius, body.kind is Kind.BLACK_HOLE
        least = (2.5 if is_hole else 1.2) * line
        half = (
            (radius * across, radius * down) if radius > VIEW_HEIGHT / 2 else (max(least, radius * zoom),) * 2
        )
        outline = pygame.Rect(0, 0, 2 * half[0], 2 * half[1])
        outline.center = round(body.position.x * across), round(body.position.y * down)
        pygame.draw.ellipse(chart, theme.TEXT if is_hole else INKS[body.kind], outline)
        if is_hole:
            pygame.draw.ellipse(chart, theme.BLACK, outline.inflate(-2 * line, -2 * line))
    gate = level.gate
    top, tall = (gate.y - gate.half_height) * down, 2 * gate.half_height * down
    chart.fill(theme.ACCENT, (min(gate.x * across, chart.width - 2 * line), top, 2 * line, tall))
    return pygame.transform.smoothscale(chart, size)
