"""Legs verified as one fleet earn the verdicts, and the reasons, that they earn alone."""

import random
from dataclasses import replace

import pytest

from game.sim import verify
from game.sim.replay import Recorder
from game.sim.verify import Verification
from game.sim.voyage.command import NO_INPUT, aim
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.flight import Flight
from game.sim.voyage.rules import VOYAGE
from game.sim.voyage.world import World
from tests.sim.builders import BUSY, LevelSet, level

HOP = level(id="hop", spawn={"x": 0.9, "y": 0.5})
LEVELS = LevelSet(level(BUSY), HOP)
ALONE = replace(VOYAGE, fleets={})


def flown(on, craft, stream):
    """Idle at first, then toward a few places, the spare and the gate among them. It may stop short."""
    places = [(256, 288), (1279, 360), (1279, 360), (640, 612), (-900, 900), (1100, stream.randrange(720))]
    recorder = Recorder(Flight(on, craft), on.id, on.hash)
    for command in (NO_INPUT, *(aim(*place) for place in stream.sample(places, 3)), 2**31 - 1):
        for _ in range(stream.randrange(8 if command in (NO_INPUT, 2**31 - 1) else 160)):
            if not recorder.simulation.over:
                recorder.step(command)
    return recorder.leg()


def forgeries(leg):
    commands, result = leg.commands, leg.result
    for lie in ({"outcome": "won"}, {"score": result.score ^ 1}, {"state": "0" * 16}):
        yield leg._replace(result=result._replace(**lie))
    for other in (commands[:-1], (*commands, 1), (*commands, *[1] * 200), (), (aim(0, 0), *commands[1:])):
        yield leg._replace(commands=other)


@pytest.fixture(scope="module")
def replays():
    stream, made = random.Random(11), []
    for craft in ROSTER * 2:
        legs = [flown(on, craft, stream) for on in stream.sample([*LEVELS.levels, HOP], 3)]
        made.append(VOYAGE.replay(legs, craft=craft.id))
    for number, honest in enumerate(made.copy()):
        legs = list(honest.legs)
        legs[number % 3] = list(forgeries(legs[number % 3]))[number]
        made.append(honest._replace(legs=tuple(legs)))
    return [*made, made[0]._replace(craft=ROSTER[1].id)]


@pytest.fixture(scope="module")
def faults_alone(replays):
    return faults(replays, ALONE, random.Random(0))


def faults(replays, rules, stream):
    """They join at different times, and take turns at random."""
    verifications = [Verification(replay, rules, LEVELS) for replay in replays]
    company, late = verifications[::2], verifications[1::2]
    while unfinished := [each for each in company if not each.done] or late:
        stream.choice(unfinished).advance(stream.randrange(1, 90), company)
        company += [late.pop()] if late else []
    return [each.fault for each in verifications]


def test_the_sample_has_true_and_false_runs_that_end_in_different_ways(replays, faults_alone):
    legs = [leg for replay in replays[:8] for leg in replay.legs]
    assert {leg.result.outcome for leg in legs} >= {"flying", "gate", "consumed", "impact"}
    assert any(leg.result.score for leg in legs)
    assert [bool(fault) for fault in faults_alone] == [False] * 8 + [True] * 9


@pytest.mark.parametrize("most", [3, verify.MAX_FLEET])
def test_a_fleet_finds_exactly_the_faults_that_flying_alone_finds(replays, faults_alone, most, monkeypatch):
    monkeypatch.setattr(verify, "MAX_FLEET", most)
    assert faults(replays, VOYAGE, random.Random(most)) == faults_alone


def test_a_level_is_flown_once_for_all(replays, monkeypatch):
    step, steps = World.step, []
    monkeypatch.setattr(World, "step", lambda world: steps.append(world.level.id) or step(world))
    company = [Verification(replay, VOYAGE, LEVELS) for replay in replays[:8]]
    for each in company:
        while not each.done:
            each.advance(50, company)
    legs = [leg for replay in replays[:8] for leg in replay.legs]
    for name in ("busy", "hop"):
        assert steps.count(name) == max(len(leg.commands) for leg in legs if leg.level == name)
