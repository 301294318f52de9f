"""The settings of a whole level, each a row of stops in a player's own units."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from game.editing.measures import Part, clamp, share
from game.editing.roster import BodyDocument
from game.sim.levels.document import HoleDocument, LevelDocument, SolidDocument
from game.sim.units import VIEW_WIDTH

USUAL_PACE = 140.0  # px/s


class Dial(NamedTuple):
    name: str
    stops: Sequence[float]  # rising
    read: Callable[[LevelDocument], float]
    write: Callable[[LevelDocument, float], LevelDocument]
    words: Callable[[float], str] = "{:g}".format

    def turned(self, document: LevelDocument, step: int) -> LevelDocument:
        """To the next stop up or down, from whatever value a file had."""
        now = self.read(document)
        beyond = [stop for stop in self.stops[::step] if (stop > now if step > 0 else stop < now)]
        return self.write(document, beyond[0]) if beyond else document


def _pace(document: LevelDocument) -> float:
    """The camera's speed, in px/s."""
    return round((document.width - 1) * VIEW_WIDTH / document.sail) if document.sail > 0 else 0


def _paced(document: LevelDocument, pace: float) -> LevelDocument:
    return document._replace(sail=round((document.width - 1) * VIEW_WIDTH / pace, 2))


def _lengthened(document: LevelDocument, screens: float) -> LevelDocument:
    """The gate keeps its distance from the end, and the camera its pace. All else stays where it is."""
    old, new = document.width * VIEW_WIDTH, screens * VIEW_WIDTH

    def kept(part: Part) -> Part:
        return part._replace(x=share(part.x * old, new))

    def kept_body(body: BodyDocument) -> BodyDocument:
        if body.ring and body.ring.host is None:
            return body._replace(ring=kept(body.ring))
        return body if body.orbit or body.ring else kept(body)

    gate = document.gate
    holes, stars, planets = (
        [*map(kept_body, each)] for each in (document.black_holes, document.stars, document.planets)
    )
    longer = document._replace(
        width=float(screens),
        spawn=kept(document.spawn),
        gate=gate and gate._replace(x=clamp(share(new - (1 - gate.x) * old, new), 0, 1)),
        spares=tuple(map(kept, document.spares)),
        black_holes=tuple(body for body in holes if isinstance(body, HoleDocument)),
        stars=tuple(body for body in stars if isinstance(body, SolidDocument)),
        planets=tuple(body for body in planets if isinstance(body, SolidDocument)),
    )
    return _paced(longer, _pace(document) or USUAL_PACE)


def _with_debris(document: LevelDocument, rocks: float, orbiters: float, speed: float) -> LevelDocument:
    debris = document.asteroids._replace(rocks=int(rocks), orbiters=int(min(orbiters, rocks)), speed=speed)
    return document._replace(asteroids=debris)


ENGINE = Dial(
    name="Engine",
    stops=(60, 100, 150, 200, 250, 300, 400, 500, 700),
    read=lambda document: document.thrust,
    write=lambda document, thrust: document._replace(thrust=float(thrust)),
    words=lambda thrust: f"{thrust / LevelDocument._field_defaults['thrust']:.0%}",
)
FUEL = Dial(
    name="Fuel",
    stops=(0.5, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15, inf),
    read=lambda document: document.fuel or inf,
    write=lambda document, fuel: document._replace(fuel=None if fuel == inf else float(fuel)),
    words=lambda fuel: "No limit" if fuel == inf else f"{fuel:g} s",
)
LENGTH = Dial(
    name="Length",
    stops=(1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 10, 12),
    read=lambda document: document.width,
    write=_lengthened,
    words=lambda screens: f"{screens:g} screen" + "s" * (screens != 1),
)
PACE = Dial(
    name="Pace",
    stops=(70, 105, 140, 175, 210, 280, 350),
    read=_pace,
    write=_paced,
    words=lambda pace: f"{pace / USUAL_PACE:.0%}" if pace else "Still",
)
ROCKS = Dial(
    name="Rocks",
    stops=(0, 4, 8, 12, 16, 24, 32, 48, 64, 96, 128),
    read=lambda document: document.asteroids.rocks,
    write=lambda document, rocks: _with_debris(
        document, rocks, document.asteroids.orbiters, document.asteroids.speed
    ),
)
ORBITERS = Dial(
    name="In orbit",
    stops=(0, 2, 4, 8, 12, 16, 24, 32),
    read=lambda document: document.asteroids.orbiters,
    write=lambda document, orbiters: _with_debris(
        document, document.asteroids.rocks, orbiters, document.asteroids.speed
    ),
)
ROCK_SPEED = Dial(
    name="Rock speed",
    stops=(0.2, 0.35, 0.5, 0.75, 1, 1.5),
    read=lambda document: document.asteroids.speed,
    write=lambda document, speed: document._replace(asteroids=document.asteroids._replace(speed=speed)),
    words="{:.0%}".format,
)
