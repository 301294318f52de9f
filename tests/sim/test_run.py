import pytest

from game.sim.errors import ReplayError
from game.sim.replay import Leg
from game.sim.simulation import Result
from game.sim.voyage.run import Run
from tests.sim.builders import SUPERBUG, fly, level


def run(*attempts):
    legs = [Leg(name, "", (), Result(outcome, spares, "")) for name, outcome, spares in attempts]
    return Run(["a", "b"], SUPERBUG, legs)


def test_lives_carry_between_levels():
    halfway = run(("a", "burn", 0), ("a", "gate", 0))
    assert (halfway.level_id, halfway.levels_cleared, halfway.lives, halfway.over) == ("b", 1, 2, False)


def test_the_third_death_ends_the_run():
    lost = run(("a", "burn", 0), ("a", "impact", 0), ("a", "consumed", 0))
    assert (lost.over, lost.won, lost.lives) == (True, False, 0)


def test_the_last_gate_wins_it():
    won = run(("a", "gate", 0), ("b", "gate", 0))
    assert (won.over, won.won, won.lives) == (True, True, 3)


def test_an_abandoned_flight_costs_a_craft():
    assert run(("a", "flying", 0)).lives == 2


def test_a_spare_restores_a_life_up_to_three():
    assert run(("a", "gate", 1)).lives == 3
    assert run(("a", "burn", 0), ("a", "gate", 1)).lives == 3


def test_dying_does_not_bring_a_spare_back():
    farmed = run(("a", "burn", 0), ("a", "burn", 1))
    assert farmed.lives == 2
    flight = farmed.launch(level(spares=[{"x": 0.3, "y": 0.5}]))
    assert fly(flight, 600, 360, 200) == []
    assert (flight.result().score, farmed.lives_with(flight.spares_taken)) == (1, 2)


def test_each_level_has_its_own_spares():
    assert run(("a", "burn", 1), ("a", "gate", 0), ("b", "gate", 1)).lives == 3


@pytest.mark.parametrize("attempts", [[("b", "gate", 0)], [("a", "burn", 0)] * 4, [("a", "gate", 0)] * 2])
def test_flights_out_of_order_are_refused(attempts):
    with pytest.raises(ReplayError, match="out of the campaign's order"):
        run(*attempts)
