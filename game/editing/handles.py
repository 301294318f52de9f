"""The handles on a selected thing. Each is a point that means something, and an edit for moving it."""

from cmath import rect
from collections.abc import Callable, Iterator
from functools import partial
from math import sqrt, tau
from typing import NamedTuple

from game.editing.measures import clamp, length, suns, turns
from game.editing.moving import swung
from game.editing.roster import Roster, centre_of, is_still, mates, new_body
from game.editing.things import Edit, Sort, Thing, spliced
from game.sim.gravity import Well
from game.sim.levels.document import OrbitDocument, SolidDocument
from game.sim.levels.level import Kind, Level
from game.sim.units import VIEW_HEIGHT

RIGHT, LEFT, UP, DOWN = 1 + 0j, -1 + 0j, -1j, 1j

HOLE_MASSES, SOLID_MASSES, PAIR_MASSES = (0.2, 60.0), (0.01, 60.0), (0.2, 20.0)  # Suns
SOLID_RADII, HOOP_RADII, GATE_HALVES = (4.0, 600.0), (16.0, 200.0), (30.0, 360.0)  # px
FASTEST_LAUNCH, SLOWEST_LAUNCH = 600.0, 20.0  # px/s; any slower is at rest
LAUNCH_SECONDS = 0.4  # the arrow is as long as so much flight

_SHADOW_OF_A_SUN = Well.black_hole(1.0).shadow
_REACH_OF_A_SUN = 36.0  # px from a star's surface to its mass handle, which goes as the root of the mass
_ROOM = 24.0  # px that a new orbit keeps from its host


class Handle(NamedTuple):
    name: str
    reading: str
    at: complex
    away: complex  # the way in which its knob stands off, clear of the thing
    drag: Callable[[complex], Edit]  # given where `at` has been taken
    pivot: complex | None = None  # if `away` turns as it is dragged, what it points from


def handles_of(level: Level, thing: Thing) -> list[Handle]:
    match thing.sort:
        case Sort.BODY:
            return [*_bulk_handles(level, thing.number), *_path_handles(level, thing.number)]
        case Sort.PAIR:
            return _pair_handles(level, thing)
        case Sort.HOOP:
            return [_hoop_handle(level, thing)]
        case Sort.GATE:
            return [_gate_handle(level)]
        case Sort.SPAWN if level.hoops:
            return [_launch_handle(level)]
    return []


def circling(level: Level, host: int, through: complex) -> OrbitDocument:
    """A circle, no nearer than is stable."""
    well, reach = level.bodies[host].well, through - complex(*level.bodies[host].position)
    least = max(well.visible_radius, 4 * well.horizon) + _ROOM
    return OrbitDocument(host=host, apoapsis=length(max(abs(reach), least)), argument=turns(reach))


def _mass_reading(mass: float) -> str:
    return f"{mass:.2g} Sun" + "s" * (mass != 1) if mass < 100 else f"{mass:.0f} Suns"


def _bulk_handles(level: Level, number: int) -> Iterator[Handle]:
    body = level.bodies[number]
    centre, edge, mass = complex(*body.position), body.well.visible_radius, round(body.well.solar_masses, 9)
    is_hole = body.kind is Kind.BLACK_HOLE

    def weigh(to: complex) -> Edit:
        reach, roster = (centre - to).imag, Roster(level)
        if is_hole:
            wanted = suns(reach / _SHADOW_OF_A_SUN, *HOLE_MASSES)
        else:
            wanted = suns((max(reach - edge, 0) / _REACH_OF_A_SUN) ** 2, *SOLID_MASSES)
        for mate in mates(level, number):
            roster.bodies[mate] = roster.bodies[mate]._replace(solar_masses=wanted)
        return roster.edit(number)

    def resize(to: complex) -> Edit:
        roster, radius = Roster(level), length(round(clamp((to - centre).imag, *SOLID_RADII)))
        for mate in mates(level, number):
            if isinstance(solid := roster.bodies[mate], SolidDocument):
                roster.bodies[mate] = solid._replace(radius=radius)
        return roster.edit(number)

    reach = edge if is_hole else edge + _REACH_OF_A_SUN * sqrt(mass)
    yield Handle("Mass", _mass_reading(mass), centre + UP * reach, UP, weigh)
    if not is_hole:
        yield Handle("Size", "Size", centre + DOWN * edge, DOWN, resize)


def _path_handles(level: Level, number: int) -> Iterator[Handle]:
    body = level.bodies[number]
    place = complex(*body.position)
    if is_still(level, number):
        at = place + RIGHT * body.well.visible_radius
        yield Handle("Orbit", "Add orbit", at, RIGHT, partial(_with_satellite, level, number))
    elif body.orbit:
        way = -rect(1, tau * body.orbit.argument)
        at = centre_of(level, number) + way * body.orbit.periapsis
        yield Handle("Shape", "Shape", at, way, partial(_with_near_end, level, number, way))
    elif body.host is None:
        away = RIGHT if place.real >= centre_of(level, number).real else LEFT
        rim = away * body.well.visible_radius
        yield Handle("Spread", "Spread", place + rim, away, lambda to: swung(level, number, to - rim))


def _with_satellite(level: Level, host: int, to: complex) -> Edit:
    roster = Roster(level)
    planet = new_body(Kind.PLANET)._replace(orbit=circling(level, host, to))
    return roster.edit(roster.add(planet, Kind.PLANET))


def _with_near_end(level: Level, number: int, way: complex, to: complex) -> Edit:
    roster = Roster(level)
    near = length(((to - centre_of(level, number)) / way).real)
    roster.reshape_orbit(
        number, lambda orbit: orbit._replace(periapsis=near if near < orbit.apoapsis else None)
    )
    return roster.edit(number)


def _pair_handles(level: Level, thing: Thing) -> list[Handle]:
    pair, written = level.pairs[thing.number], level.document.merging_pairs[thing.number]
    centre, way = complex(pair.x, pair.y), rect(1, tau * pair.turns)
    rim = pair.first_mass * _SHADOW_OF_A_SUN

    def edit(masses: tuple[float, float], separation: float, phase: float) -> Edit:
        changed = written._replace(solar_masses=masses, separation=separation, phase=phase)
        pairs = spliced(level.document.merging_pairs, thing.number, 1, changed)
        return Edit(level.document._replace(merging_pairs=pairs), thing)

    def weigh(to: complex) -> Edit:
        scale = ((to - centre) / (way * UP)).real / rim
        first, second = (suns(mass * scale, *PAIR_MASSES) for mass in written.solar_masses)
        return edit((first, second), written.separation, written.phase)

    def spread(to: complex) -> Edit:
        return edit(
            written.solar_masses, length(max(2 * (abs(to - centre) - rim), _ROOM)), turns(to - centre)
        )

    merges = f"Merges at {pair.merger_time:.1f} s" if pair.merger_time < 1000 else "Never merges"
    return [
        Handle("Mass", _mass_reading(pair.solar_masses), centre + way * UP * rim, way * UP, weigh),
        Handle("Spread", merges, centre + way * (pair.separation / 2 + rim), way, spread, pivot=centre),
    ]


def _hoop_handle(level: Level, thing: Thing) -> Handle:
    x, y, radius = level.hoops[thing.number]
    hoops, way = level.document.hoops, UP if y > VIEW_HEIGHT / 2 else DOWN

    def resize(to: complex) -> Edit:
        hoop = hoops[thing.number]._replace(
            radius=length(round(clamp((to.imag - y) * way.imag, *HOOP_RADII)))
        )
        return Edit(level.document._replace(hoops=spliced(hoops, thing.number, 1, hoop)), thing)

    return Handle("Size", "Size", complex(x, y) + way * radius, way, resize)


def _gate_handle(level: Level) -> Handle:
    x, y, _, half_height = level.gate

    def resize(to: complex) -> Edit:
        gate, height = level.document.gate, length(2 * round(clamp(y - to.imag, *GATE_HALVES)))
        return Edit(level.document._replace(gate=gate and gate._replace(height=height)), Thing(Sort.GATE))

    return Handle("Size", "Size", complex(x, y - half_height), UP, resize)


def _launch_handle(level: Level) -> Handle:
    start, velocity = complex(*level.spawn), complex(*level.velocity)

    def launch(to: complex) -> Edit:
        wanted = (to - start) / LAUNCH_SECONDS
        wanted *= min(1.0, FASTEST_LAUNCH / abs(wanted)) if abs(wanted) >= SLOWEST_LAUNCH else 0
        spawn = level.document.spawn._replace(vx=float(round(wanted.real)), vy=float(round(wanted.imag)))
        return Edit(level.document._replace(spawn=spawn), Thing(Sort.SPAWN))

    way = velocity or complex(*level.hoops[0][:2]) - start or RIGHT
    return Handle("Launch", "Launch", start + velocity * LAUNCH_SECONDS, way / abs(way), launch, pivot=start)
