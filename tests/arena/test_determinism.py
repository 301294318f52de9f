import copy
from pathlib import Path

import pytest

from game.games import RULEBOOK
from game.library import Library
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.errors import ReplayError
from game.sim.replay import Recorder, decode, encode
from game.sim.rng import Random
from game.sim.verify import verify
from tests.arena import marathon
from tests.arena.builders import FIRE, run

MODES = pytest.mark.parametrize("mode", [Mode.VOIDROCK, Mode.ACCRETION])


@MODES
def test_ten_minutes_give_the_same_hashes_natively_and_in_the_browser(mode, run_in_browser):
    results, kinds = native = marathon.marathon(mode)
    assert len({state for _, _, state in results}) == 10
    assert {"SHOT", "ROCK_BROKEN", "POWER_UP", "IMPACT"} <= set(kinds)
    assert ({"SWALLOWED", "CONSUMED"} <= set(kinds)) == (mode is Mode.ACCRETION)
    assert run_in_browser(f"{Path(marathon.__file__).read_text()}\nmarathon('{mode}')") == native


@MODES
def test_a_run_of_any_commands_verifies_and_a_forged_one_does_not(mode):
    recorder, random = Recorder(Arena(mode, 9)), Random(1)
    while not recorder.simulation.over:
        command = int(random.random() * (1 << 31))
        for _ in range(30):
            recorder.step(command)
    leg = recorder.leg()
    replay = decode(encode(RULEBOOK[mode].replay([leg], seed=9)))
    verify(replay, RULEBOOK[mode], Library())
    inflated = leg._replace(result=leg.result._replace(score=leg.result.score + 1))
    for forged in replay._replace(seed=10), replay._replace(legs=(inflated,)):
        with pytest.raises(ReplayError, match="claims"):
            verify(forged, RULEBOOK[mode], Library())


@MODES
def test_a_copy_flies_on_alike_and_alone(mode):
    arena = Arena(mode, 3)
    run(arena, 600, FIRE)
    twin, before = copy.deepcopy(arena), arena.result()
    run(twin, 1800, FIRE)
    assert arena.result() == before
    run(arena, 1800, FIRE)
    assert arena.result() == twin.result() != before
