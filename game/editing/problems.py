"""What loads, but cannot be what the author meant. Each is told on the thing that has it."""

from collections.abc import Iterator

from game.editing.forecast import Forecast
from game.editing.things import Disc, Sort, Thing
from game.sim.levels.level import Level
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

Problems = Iterator[tuple[Thing, str]]

_BURIED = {
    Sort.SPAWN: "The start is inside a body",
    Sort.HOOP: "This hoop is inside a body",
    Sort.SPARE: "This spare is inside a body",
    Sort.GATE: "The gate is inside a body",
}


def problems_of(forecast: Forecast, margin: float = 0.0) -> dict[Thing, str]:
    """More may show as the forecast grows. An orbit may use the `margin` round the board."""
    level, things = forecast.level, forecast.opening
    return dict([*_lost(level, things), *_orbits(forecast, margin), *_buried(level, things)])


def _lost(level: Level, things: dict[Thing, Disc]) -> Problems:
    seen = level.width if level.sail > 0 else VIEW_WIDTH
    for thing, (centre, radius) in things.items():
        if not (-radius < centre.real < seen + radius and -radius < centre.imag < VIEW_HEIGHT + radius):
            yield thing, "This is off the board"
    if level.spawn.x > VIEW_WIDTH:
        yield Thing(Sort.SPAWN), "The start is past the first screen"


def _orbits(forecast: Forecast, margin: float) -> Problems:
    level = forecast.level
    for number, body in enumerate(level.bodies):
        if not body.feels:
            continue
        thing, (low, high, nearest) = Thing(Sort.BODY, number), forecast.extent(number)
        host = None if body.host is None else level.bodies[body.host]
        if host and nearest < host.well.visible_radius + body.well.radius:
            yield thing, "This orbit hits what it goes round"
        elif min(low.real, low.imag, level.width - high.real, VIEW_HEIGHT - high.imag) < -margin:
            yield thing, "This orbit leaves the board"


def _buried(level: Level, things: dict[Thing, Disc]) -> Problems:
    """A goal is lost only under a body that stays. The start is lost under any."""
    bodies = [things[Thing(Sort.BODY, number)] for number in range(len(level.bodies))]
    still = [disc for disc, body in zip(bodies, level.bodies, strict=True) if not body.feels]
    for thing, (centre, radius) in things.items():
        if thing.sort in _BURIED:
            covers, reach = (bodies, 0.0) if thing.sort is Sort.SPAWN else (still, radius)
            if any(abs(centre - cover) + reach < size for cover, size in covers):
                yield thing, _BURIED[thing.sort]
