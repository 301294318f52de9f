import random
from itertools import pairwise

import pytest

from game.clock import TICKING_TIME, TickClock
from game.input.events import Phase, Pointer


def jittered_frames(rate, seconds=10):
    jitter = random.Random(rate)
    times = [0, *((frame + jitter.uniform(-0.3, 0.3)) / rate for frame in range(1, rate * seconds)), seconds]
    return [after - before for before, after in pairwise(times)]


@pytest.mark.parametrize("rate", [30, 60, 120, 144, 240])
def test_any_frame_rate_gives_120_ticks_a_second_and_even_motion(rate):
    clock, ticks, elapsed = TickClock(), 0, 0.0
    for seconds in jittered_frames(rate):
        ticks += clock.advance(seconds)
        elapsed += seconds
        assert ticks + clock.alpha == pytest.approx(elapsed * 120, abs=1e-6)
    assert ticks in (1199, 1200)


def test_slow_ticks_wait_for_later_frames_and_no_more_than_a_quarter_second_is_owed(monkeypatch):
    clock, spent = TickClock(), []
    monkeypatch.setattr("game.clock.process_time", lambda: sum(spent))

    def frame(seconds, cost):
        return len([spent.append(cost) for _ in clock.ticks(seconds)])

    assert [frame(0.1, 0.4 * TICKING_TIME), frame(0, 0)] == [3, 9]
    assert [frame(0.1, 2 * TICKING_TIME) for _ in range(9)] == [1] * 9
    assert frame(0.1, 0) == 30


def test_a_minute_away_adds_only_a_tenth_of_a_second():
    assert TickClock().advance(60) == 12


def test_a_slow_frame_keeps_real_time_up_to_a_quarter_of_a_second():
    assert [TickClock().advance(seconds) for seconds in (0.2, 0.25, 0.4)] == [24, 30, 30]


def test_a_clock_that_runs_backward_adds_nothing():
    clock = TickClock()
    assert (clock.advance(-1), clock.alpha) == (0, 0)


def flown(game, rate, ticks):
    """The craft's position after each tick, with the pointer held still."""
    scene, track = game.app.scenes.top, []
    scene.ticked = lambda: track.append(scene.flight.position)
    game.send(Pointer(Phase.MOVE, 0.4, 0.14), seconds=0)
    frames = 0
    while len(track) < ticks:
        game.app.scenes.update(1 / rate)
        frames += 1
    return track[:ticks], frames / rate


def test_frame_rate_and_game_speed_never_change_the_flight(start_real):
    def fly(rate, speed=1.0):
        game = start_real(level="level1")
        game.app.settings.game_speed = speed
        return flown(game, rate, 240)

    track, _ = fly(60)
    assert track[0] != track[-1]
    for rate in (30, 144, 240):
        assert fly(rate) == (track, pytest.approx(2, abs=0.04))
    assert fly(60, speed=0.5) == (track, pytest.approx(4, abs=0.04))
