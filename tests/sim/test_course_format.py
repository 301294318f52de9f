import random

import pytest

from game.sim.errors import LevelError
from game.sim.levels.format import document_text, read_document
from game.sim.levels.loader import build_level
from game.sim.slingshot.command import burn
from game.sim.slingshot.flight import Flight
from tests.sim.courses import CROWDED, at, course, hold
from tests.sim.mutation import mutated


def test_a_course_has_its_defaults():
    level = course(hoops=[at(640, 360)])
    assert (level.thrust, level.fuel, level.velocity, level.hoops) == (250, None, (0, 0), ((640, 360, 40),))


def test_a_course_is_written_and_read_without_loss():
    document = course(**CROWDED).document
    assert read_document(document_text(document).encode(), "other.json") == document


@pytest.mark.parametrize("key", ["thrust", "fuel", "spawn", "stars", "planets", "mergingPairs", "hoops"])
def test_the_hash_covers_all_that_affects_a_flight(key):
    without = course(**{name: value for name, value in CROWDED.items() if name != key})
    assert without.hash != course(**CROWDED).hash == course(**{**CROWDED, "name": "Renamed"}).hash


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"hoops": []}, "hoops: must be a list"),
        ({"hoops": None}, "hoops: is missing"),
        ({"gate": {}}, "gate: unknown key"),
        ({"game": None}, 'hoops: only a course has hoops; add "game": "slingshot"'),
        ({"game": "slingshoot"}, 'game: must be "voyage" or "slingshot"'),
        ({"thrust": 0}, "thrust: must be a number from 1"),
    ],
)
def test_a_mistake_is_named(keys, message):
    with pytest.raises(LevelError, match=message):
        course(**keys)


def test_a_hoop_off_the_board_is_warned_of():
    (warning,) = course(hoops=[at(1400, 100)]).warnings
    assert "hoops[0]: is off the board" in warning


def test_a_mutated_course_is_refused_or_flies():
    stream, flown = random.Random(3), 0
    for _ in range(200):
        try:
            level = build_level(read_document(mutated(CROWDED, stream), "mutant"))
        except LevelError:
            continue
        flight = Flight(level)
        hold(flight, burn(0), 20)
        assert abs(flight.craft.x) < 4000
        flown += 1
    assert 10 < flown < 190
