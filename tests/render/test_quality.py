from itertools import pairwise

import pytest

from game.render.quality import GPU_LADDER, Quality


def steps_taken(quality, seconds, frame_time):
    """`frame_time` gives the seconds that a frame takes at each step."""
    steps = [quality.step]
    while seconds > 0:
        quality.observe(elapsed := frame_time(quality.step))
        seconds -= elapsed
        if quality.step != steps[-1]:
            steps.append(quality.step)
    return steps


@pytest.mark.parametrize("rate", [50, 60, 144, 240])
def test_frames_on_time_keep_full_detail(rate):
    assert steps_taken(Quality(True), 60, lambda _: 1 / rate) == [0]


def test_a_stall_or_a_hidden_tab_costs_no_detail():
    quality = Quality(True)
    for stall in (0.2, 60, 0.4):
        quality.observe(stall)
        assert steps_taken(quality, 3, lambda _: 1 / 60) == [0]


def test_it_steps_down_just_until_frames_are_on_time():
    assert steps_taken(Quality(True), 8, lambda step: 1 / 60 if step >= 2 else 1 / 25) == [0, 1, 2]


@pytest.mark.parametrize("accelerated", [True, False])
def test_a_slow_machine_gives_up_resolution_lensing_and_tails(accelerated):
    quality = Quality(accelerated)
    full, size = quality.detail, quality.backing_size(2560, 1440)
    steps_taken(quality, 30, lambda _: 1 / 10)
    assert all(now < before for now, before in zip(quality.detail, full, strict=True))
    assert quality.backing_size(2560, 1440) < size
    assert all(a >= b for pair in pairwise(quality.ladder) for a, b in zip(*pair, strict=True))


def test_detail_returns_once_the_machine_is_free():
    quality = Quality(True)
    steps_taken(quality, 3.2, lambda _: 1 / 20)
    assert steps_taken(quality, 60, lambda _: 1 / 60) == [2, 1, 0]


def test_a_machine_on_the_edge_does_not_see_saw():
    assert len(steps_taken(Quality(True), 600, lambda step: 1 / 60 if step else 1 / 25)) <= 12


def test_a_browser_that_saves_power_at_30_frames_a_second_gets_its_detail_back():
    assert steps_taken(Quality(True), 120, lambda _: 1 / 30) == [*range(len(GPU_LADDER)), 0]


def test_the_backing_size_keeps_the_displays_shape():
    assert Quality(True).backing_size(2532, 1170) == (2532, 1170)
    assert Quality(True).backing_size(5120, 2880) == (2560, 1440)
    assert Quality(False).backing_size(2532, 1170) == (1558, 720)
    assert Quality(False).backing_size(0, 0) == (1, 1)
