"""What a flight sounds like, by measurement."""

from itertools import pairwise

import pytest

from game.audio.director import hoop_pitch
from game.scenes.slingshot.stage import sound_flight
from game.sim.events import Event, EventKind
from game.sim.slingshot.command import COAST
from game.sim.slingshot.flight import Flight
from game.sim.slingshot.path import Craft
from game.sim.units import DT
from tests.audio.meters import FRAME, centroid, decibels, listen, spectrum
from tests.audio.test_director import rig
from tests.sim.courses import PAIR, course, hole


def loudest_hertz(samples):
    hertz, power = spectrum(samples)
    return hertz[power.argmax()]


def heard(flight, seconds=0.5):
    """As though time stood still."""
    audio, tape = rig(music_volume=0)
    audio.flight = lambda *_: None  # no engine or drone
    flight.waiting = False
    for _ in range(20):
        sound_flight(audio, flight)
        audio.update(FRAME)
    return tape.run(seconds)


def test_each_hoop_rings_higher_than_the_last():
    notes = []
    for number in range(4):
        audio, tape = rig(music_volume=0)
        audio.hear([Event(EventKind.HOOP, tag=number)])
        notes.append(loudest_hertz(listen(audio, tape, 0.5)))
    assert notes == pytest.approx([440, 494, 554, 659], abs=6)
    assert all(hoop_pitch(one) < hoop_pitch(other) < 8 for one, other in pairwise(range(32)))


@pytest.mark.parametrize("tick", [0, 900, 1200])
def test_the_chirp_is_at_the_waves_true_pitch(tick):
    level = course(mergingPairs=[PAIR])
    samples = heard(Flight(level, Craft(tick, 100, 100, 0, 0)))
    assert loudest_hertz(samples) == pytest.approx(level.pairs[0].wave(tick * DT).frequency, abs=3)


def test_a_close_pass_swells_and_bends_down_as_it_goes_by():
    flight = Flight(course(blackHoles=[hole(640, 360)]), Craft(0, 100, 220, 300, 0))
    flight.waiting, track = False, []
    for _ in range(330):
        flight.step(COAST)
        track.append(flight.craft)
    closest = min(track, key=lambda craft: abs(complex(craft.x - 640, craft.y - 360))).tick
    far, inward, outward = (
        heard(Flight(flight.course, track[tick])) for tick in (0, closest - 16, closest + 14)
    )
    assert centroid(inward) > 1.15 * centroid(outward)
    assert decibels(inward) > decibels(far) + 6
