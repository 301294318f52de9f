import json
import random
import re

import numpy as np
import pytest

from game.sim.errors import LevelError
from game.sim.levels.level import Debris, Kind
from game.sim.levels.loader import load_level
from game.sim.levels.manifest import load_manifest
from game.sim.voyage.flight import Flight
from tests.sim.builders import BUSY, EMPTY, SUPERBUG, fly, level
from tests.sim.mutation import corrupted, mutated

HOLE = {"solarMasses": 10}
STAR = {"solarMasses": 1, "radius": 0.05}
TEXT = json.dumps({**BUSY, "name": 'Étoile "Nº 1" [[['}, indent=2, ensure_ascii=False)


def orbiting(**orbit):
    return {"blackHoles": [HOLE], "stars": [{**STAR, "orbit": orbit}]}


def test_defaults():
    plain = level(blackHoles=[HOLE], stars=[STAR], planets=[STAR])
    assert (plain.id, plain.name, plain.seed, plain.width, plain.sail) == ("test", "test", 1, 1280, 30)
    assert plain.debris == Debris(0, 0, 1, 0.55, (40, 420), 0)
    assert [body.kind for body in plain.bodies] == [Kind.BLACK_HOLE, Kind.MAIN_SEQUENCE, Kind.PLANET]
    assert {body.position for body in plain.bodies} == {(640, 360)}
    assert plain.warnings == ()


def test_places_scale_with_the_world_but_the_gates_width_with_the_screen():
    wide = level(width=4, stars=[{**STAR, "x": 0.25, "y": 0.25}])
    assert (wide.spawn, wide.gate) == ((640, 360), (5120, 360, 32, 90))
    assert (wide.bodies[0].position, wide.bodies[0].well.radius) == ((1280, 180), 36)


def test_the_hash_covers_the_flight_and_not_the_looks():
    assert level(BUSY, name="Other", galaxy="antennae", backdrop="other.png").hash == level(BUSY).hash
    changes = [{"seed": 78}, {"sail": 10}, {"spares": []}, {"planets": []}, {"asteroids": {"count": 40}}, {}]
    assert len({level(BUSY, **change).hash for change in changes}) == len(changes)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace('"count": 40', '"count": 4.0e1').encode(),
        TEXT.replace('"backdrop": ""', '"backdrop": null').encode(),
    ],
    ids=["bom", "utf-16", "crlf", "whole float", "null"],
)
def test_a_file_as_people_save_it_loads_the_same(data):
    assert load_level(data, "a.json") == load_level(TEXT.encode(), "a.json")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"blackholes": []}, 'blackholes: unknown key; did you mean "blackHoles"?'),
        (
            {"blackHoles": [{"solarMass": 3}]},
            'blackHoles[0].solarMass: unknown key; did you mean "solarMasses"?',
        ),
        ({"gate": None}, "gate: is missing; add it"),
        ({"stars": [HOLE]}, "stars[0].radius: is missing"),
        ({"blackHoles": [{"solarMasses": "3"}]}, 'solarMasses: must be a number from 1e-09 to 1000, not "3"'),
        ({"blackHoles": [{"solarMasses": True}]}, "not true"),
        ({"sail": float("nan")}, "sail: must be a number from -3600 to 3600, not nan"),
        ({"name": "a\0b"}, "name: holds the control character"),
        ({"asteroids": {"count": 2001}}, "asteroids.count: must be a whole number from 0 to 2000"),
        ({"asteroids": {"count": 2.5}}, "whole number"),
        ({"asteroids": {"impact": [40]}}, "asteroids.impact: must be a list [...] of 2 items"),
        ({"blackHoles": [HOLE] * 40, "stars": [STAR] * 25}, "the limit is 64"),
        (orbiting(apoapsis=0.4, lead=121), "stars[0].orbit.lead: must be a number from 0 to 120"),
        (orbiting(apoapsis=0.4, host=1), "stars[0].orbit.host: 1 is this body itself"),
        (orbiting(apoapsis=0.4, host=2), "stars[0].orbit.host: there is no body 2"),
        (orbiting(apoapsis=0.4, periapsis=0.05), "orbit.periapsis: is inside the host's horizon; raise it"),
        (orbiting(apoapsis=0.4, direction=0), "direction: must be 1 or -1"),
        (orbiting(radius=0.2, period=4), "stars[0].orbit: this is the retired orbit form"),
        ({"levelNumber": 1}, "this is the legacy 2019 level form"),
        (
            {"stars": [{**STAR, "ring": {"radius": 0.2, "members": 2, "index": 0}}]},
            "stars[0].ring: nothing pulls",
        ),
    ],
)
def test_a_bad_level_names_the_file_the_field_and_the_fix(keys, message):
    with pytest.raises(LevelError, match=r"^test\.json: .*" + re.escape(message)):
        level(**keys)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "the file is empty"),
        (b'{"seed": 1', "ends before"),
        (b'{"seed": 1,\n}', "remove the comma"),
        (b'{\n  // calm\n"seed": 1}', "line 2, column 3: JSON has no comments"),
        ("{\u201cseed\u201d: 1}".encode(), "straight double quotes"),
        (b"```json\n{}\n```", "remove the ``` lines"),
        (b'{"seed": 1, "seed": 2}', "'seed' appears twice"),
        ('{"name": "Étoile"}'.encode("cp1252"), "save it as UTF-8"),
        (b"[" * 100_000, "nests deeper than the limit of 16"),
        (b'["]]]]", ' * 20, "nests deeper"),
        (b'"\\' * 100_000, "not valid JSON"),
        (b"1" * 100_000, "a number too long"),
        (b" " * 300_000, "larger than the limit of 256 KB"),
        (b"[]", "must be an object"),
        (b'{"order": ["a"]}', "this is a manifest"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_a_level_says_why(data, message):
    with pytest.raises(LevelError, match=re.escape(message)):
        load_level(data, "a.json")


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ({"asteroids": {"deflection": 28}}, "asteroids.deflection: is retired"),
        ({"asteroids": {"swirl": 0}}, "asteroids.swirl: is retired"),
        ({"asteroids": {"count": 2, "orbiters": 3}}, "so 2 is used"),
        ({"stars": [{**STAR, "kind": "red giant"}]}, 'did you mean "red-giant"?'),
        (orbiting(apoapsis=0.3, periapsis=0.4), "the orbit is a circle"),
    ],
)
def test_harmless_slips_load_with_a_warning(keys, warning):
    (given,) = level(**keys).warnings
    assert warning in given


def test_a_manifests_target_defaults_to_its_length():
    assert load_manifest(b'{"order": ["a", "b"]}', "m") == (("a", "b"), 2)
    assert load_manifest(b'{"order": ["a"], "target": 15}', "m").target == 15


@pytest.mark.parametrize("order", [[], ["a", "a"], ["../a"], [3]])
def test_a_bad_manifest_is_refused(order):
    with pytest.raises(LevelError, match=r"^m: order"):
        load_manifest(json.dumps({"order": order}).encode(), "m")


def test_any_level_is_refused_cleanly_or_flies_with_finite_numbers():
    stream, loaded = random.Random(11), 0
    for _ in range(600):
        try:
            odd = load_level(json.dumps(mutated(stream.choice([BUSY, BUSY, EMPTY]), stream)).encode(), "a")
        except LevelError:
            continue
        loaded += 1
        with np.errstate(divide="raise", invalid="raise", over="raise"):
            flight = Flight(odd, SUPERBUG)
            fly(flight, 900, 200, 20)
        numbers = flight.position, flight.velocity, flight.moment.centres, flight.moment.rocks
        assert all(np.isfinite(each).all() for each in numbers)
    assert 60 < loaded < 540


def test_any_bytes_load_or_are_refused_cleanly():
    stream, refused = random.Random(12), 0
    for _ in range(600):
        try:
            load_level(corrupted(TEXT.encode(), stream), "a")
        except LevelError:
            refused += 1
    assert 300 < refused < 600
