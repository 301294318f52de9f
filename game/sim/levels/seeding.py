"""Give each body on a ring or an orbit the place and speed that keep it there."""

from functools import lru_cache
from math import sqrt, tau

from game.sim.levels.level import Body, Orbit, Point, Ring
from game.sim.portable import cos, sin
from game.sim.schema import FieldError
from game.sim.steps import Steps
from game.sim.units import DT, VIEW_HEIGHT

_LEAD_IN_A_STEP = 3.0  # s; few levels have a longer lead, so most load in one step


def seed_bodies(authored: list[Body], paths: list[str]) -> Steps[tuple[Body, ...]]:
    """Rings first, then orbits in list order. `paths` names each body in errors."""
    bodies = list(authored)
    for index, body in enumerate(bodies):
        field = f"{paths[index]}.{'orbit' if body.orbit else 'ring'}.host"
        if body.host == index:
            raise FieldError(field, f"{index} is this body itself; name another")
        if body.host is not None and body.host >= len(bodies):
            raise FieldError(
                field,
                f"there is no body {body.host}; holes, then stars, then planets count 0 to {len(bodies) - 1}",
            )
    _seed_rings(bodies, paths)
    for index, body in enumerate(bodies):
        if body.orbit:
            bodies[index] = yield from _on_orbit(body, body.orbit, bodies[body.orbit.host], paths[index])
    return tuple(bodies)


def _seed_rings(bodies: list[Body], paths: list[str]) -> None:
    groups: dict[tuple[Point, float], dict[int, Ring]] = {}
    for index, body in enumerate(bodies):
        if ring := body.ring:
            centre = ring.centre if ring.host is None else bodies[ring.host].position
            bodies[index] = body._replace(position=_on_circle(centre, ring.radius, ring.turns))
            groups.setdefault((centre, ring.radius), {})[index] = ring

    within: set[int] = set()
    for _, members in sorted(groups.items(), key=lambda group: group[0][1]):
        first = next(iter(members.values()))
        felt = (set() if first.apart else within).union(() if first.independent else members)
        for index, ring in members.items():
            sources = felt.union(() if ring.host is None else [ring.host])
            body = bodies[index]._replace(feels=tuple(sorted(sources - {index})))
            bodies[index] = body._replace(velocity=_ring_velocity(body, ring, bodies, paths[index]))
        within.update(() if first.apart else members)


def _ring_velocity(body: Body, ring: Ring, bodies: list[Body], path: str) -> Point:
    outward = _bearing(ring.turns)
    inward_x, inward_y = -outward.x, -outward.y
    inward_pull = 0.0
    for source in (bodies[index] for index in body.feels):
        ax, ay = source.well.pull(source.position.x - body.position.x, source.position.y - body.position.y)
        inward_pull += ax * inward_x + ay * inward_y
    if inward_pull <= 0:
        raise FieldError(
            f"{path}.ring",
            "nothing pulls this body toward the ring's centre; give the ring a host, or another member "
            "with the same centre and radius",
        )
    speed = ring.direction * sqrt(inward_pull * ring.radius)
    return Point(-inward_y * speed, inward_x * speed)


def _on_orbit(body: Body, orbit: Orbit, host: Body, path: str) -> Steps[Body]:
    if orbit.periapsis <= host.well.horizon:
        field = "periapsis" if orbit.periapsis < orbit.apoapsis else "apoapsis"
        raise FieldError(
            f"{path}.orbit.{field}",
            f"is inside the host's horizon; raise it above {host.well.horizon / VIEW_HEIGHT:.4f}, "
            f"or {host.well.isco / VIEW_HEIGHT:.4f} for a stable orbit",
        )
    x, y = _on_circle(host.position, orbit.apoapsis, orbit.argument)
    speed = orbit.direction * host.well.apoapsis_speed(orbit.apoapsis, orbit.periapsis)
    vx, vy = -speed * sin(tau * orbit.argument), speed * cos(tau * orbit.argument)

    # Summed as floats, as level files expect: a lead of 2.4 s is 289 steps, not 288.
    flown, pause = 0.0, _LEAD_IN_A_STEP
    while flown < orbit.lead:
        if flown > pause:
            pause += _LEAD_IN_A_STEP
            yield
        ax, ay = host.well.pull(host.position.x - x, host.position.y - y)
        vx, vy = vx + ax * DT, vy + ay * DT
        x, y = x + vx * DT, y + vy * DT
        flown += DT
    return body._replace(position=Point(x, y), velocity=Point(vx, vy), feels=(orbit.host,))


def _on_circle(centre: Point, radius: float, turns: float) -> Point:
    way = _bearing(turns)
    return Point(centre.x + radius * way.x, centre.y + radius * way.y)


@lru_cache(maxsize=128)
def _bearing(turns: float) -> Point:
    """Remembered, since the editor loads a level in every frame of a drag."""
    return Point(cos(tau * turns), sin(tau * turns))
