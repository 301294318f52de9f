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
    """A long level is squeezed to fit, but its bodies stay round."""
    size = round(width * scale), round(height * scale)
    chart = pygame.Surface((size[0] * OVERSAMPLING, size[1] * OVERSAMPLING), depth=32)
    across, down, line = chart.width / level.width, chart.height / VIEW_HEIGHT, scale * OVERSAMPLING
    zoom = (across + down) / 2
    for body in level.bodies:
        centre = body.position.x * across, body.position.y * down
        if body.kind is Kind.BLACK_HOLE:
            radius = max(2.5 * line, body.well.shadow * zoom)
            pygame.draw.circle(chart, theme.TEXT, centre, radius)
            pygame.draw.circle(chart, theme.BLACK, centre, radius - line)
        else:
            pygame.draw.circle(chart, INKS[body.kind], centre, max(1.2 * line, body.well.radius * zoom))
    gate = level.gate
    top, tall = (gate.y - gate.half_height) * down, 2 * gate.half_height * down
    chart.fill(theme.ACCENT, (min(gate.x * across, chart.width - 2 * line), top, 2 * line, tall))
    return pygame.transform.smoothscale(chart, size)
