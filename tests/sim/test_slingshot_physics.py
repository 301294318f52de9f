from math import atan2, hypot, pi, sqrt

import numpy as np
import pytest

from game.sim.events import EventKind
from game.sim.gravity import Well
from game.sim.slingshot.command import COAST, burn
from game.sim.slingshot.ephemeris import ephemeris_of
from game.sim.slingshot.flight import Flight, Outcome
from game.sim.slingshot.swarm import Swarm
from game.sim.units import DT, LIGHT_SPEED, MU_PER_SOLAR_MASS, REAL_SECONDS_PER_GAME_SECOND, ticks
from tests.sim.courses import CROWDED, PAIR, at, coasting, course, hold, hole, wandering


def test_a_coasting_orbit_keeps_its_radius_for_ten_minutes():
    speed = Well.black_hole(8).circular_speed(250)
    flight, _ = coasting(course(spawn=at(890, 360, vy=speed), blackHoles=[hole(640, 360, 8)]), 0)
    for _ in range(600):
        hold(flight, COAST, ticks(1))
        assert hypot(flight.craft.x - 640, flight.craft.y - 360) == pytest.approx(250, rel=0.01)
    assert (flight.tick, flight.outcome) == (ticks(600), Outcome.FLYING)


def test_the_pull_is_the_games_one_law():
    level = course(blackHoles=[hole(300, 500)], stars=[at(200, 100, solarMasses=2, radius=0.05)])
    pulls = [body.well.pull(body.position.x - 100, body.position.y - 360) for body in level.bodies]
    assert coasting(level, 1)[0].craft[3:5] == pytest.approx(np.add(*pulls) * DT, rel=1e-14)


def test_a_fly_by_gives_back_all_its_speed():
    flight, _ = coasting(course(spawn=at(240, 240, vx=250), blackHoles=[hole(640, 360)]), 1)
    fastest = 0
    while hypot(flight.craft.x - 640, flight.craft.y - 360) < hypot(400, 120):
        flight.step(COAST)
        fastest = max(fastest, hypot(*flight.craft[3:5]))
    assert fastest > 450
    assert hypot(*flight.craft[3:5]) == pytest.approx(250, rel=0.005)


def test_the_engine_weakens_toward_light_speed_but_brakes_in_full():
    fast = course(spawn=at(100, 360, vx=0.8 * LIGHT_SPEED))
    for angle, push in ((0, 250 * 0.6**3), (pi, -250)):
        flight = Flight(fast)
        flight.step(burn(angle))
        assert (flight.craft.vx - fast.velocity.x) / DT == pytest.approx(push)
    capped, _ = coasting(course(spawn=at(100, 100, vx=900, vy=900)), 1)
    assert hypot(*capped.craft[3:5]) == pytest.approx(LIGHT_SPEED)


def test_floats_and_arrays_fly_the_same_bits():
    level = course(**CROWDED)
    scripts = [wandering(seed, 40) for seed in range(24)]
    swarm, flights, compared = Swarm(level, len(scripts)), [Flight(level) for _ in scripts], []
    for commands in zip(*scripts, strict=True):
        swarm.fly(np.array(commands), 30)
        for member, (flight, command) in enumerate(zip(flights, commands, strict=True)):
            hold(flight, command, 30)
            if flight.heeds(COAST):
                columns = swarm.x, swarm.y, swarm.vx, swarm.vy, swarm.fuel, swarm.touches
                assert [column[member] for column in columns] == [
                    *flight.craft[1:5],
                    flight.fuel,
                    flight.touches,
                ]
                compared.append((flight.touches > 0, flight.fuel == 0))
    assert (True, True) in compared


@pytest.mark.parametrize(("masses", "separation"), [((3, 3), 120), ((3, 3), 150), ((2, 5), 130)])
def test_a_pair_merges_when_peters_formula_says(masses, separation):
    first, second = (MU_PER_SOLAR_MASS * mass for mass in masses)
    expected = 5 / 256 * LIGHT_SPEED**5 * separation**4 / (first * second * (first + second))
    level = course(mergingPairs=[{**PAIR, "solarMasses": masses, "separation": separation / 720}])
    ephemeris = ephemeris_of(level)
    (merger,) = ephemeris.merger_ticks
    assert merger * DT == pytest.approx(expected, rel=0.003)  # the horizons touch just before the centres
    assert len(ephemeris.at(merger - 1)) == 2
    (remnant,) = ephemeris.at(merger)
    assert (remnant.x, remnant.y, remnant.mu) == pytest.approx((640, 360, first + second))


def test_a_pair_turns_by_keplers_law_about_its_centre_of_mass_and_its_wave_is_twice_as_quick():
    level = course(mergingPairs=[{**PAIR, "solarMasses": [2, 4]}])
    for tick in (0, 600, 1200):
        light, heavy = ephemeris_of(level).at(tick)
        assert (light.x + 2 * heavy.x, light.y + 2 * heavy.y) == pytest.approx((3 * 640, 3 * 360))
        x, y = light.x - 640, light.y - 360
        clockwise = atan2(x * light.dy - y * light.dx, x * (x + light.dx) + y * (y + light.dy)) / DT
        kepler = sqrt(6 * MU_PER_SOLAR_MASS / hypot(light.x - heavy.x, light.y - heavy.y) ** 3)
        assert -clockwise == pytest.approx(kepler, rel=0.002)
        assert level.pairs[0].wave(tick * DT).frequency == pytest.approx(
            kepler / pi / REAL_SECONDS_PER_GAME_SECOND
        )


def test_the_chirp_rises_from_341_hz_to_a_merger_that_the_flight_reports():
    level = course(spawn=at(640, 700, vx=175), mergingPairs=[PAIR])
    waves = [level.pairs[0].wave(seconds) for seconds in (0, 5, 10, 11)]
    assert waves[0].frequency == pytest.approx(341, abs=0.5)
    assert sorted(waves) == waves == sorted(waves, key=lambda wave: wave.amplitude)
    assert waves[-1].amplitude == pytest.approx(1)
    _, events = coasting(level, ticks(10.2))
    assert [event[:3] for event in events] == [(EventKind.MERGER, 640, 360)]


def test_attempts_share_the_bodies_motion_even_when_a_hoop_moves():
    assert Flight(course(**CROWDED)).places is Flight(course(**{**CROWDED, "hoops": [at(9, 9)]})).places
