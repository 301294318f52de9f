"""Shared links: whole, short, and safe to open."""

import base64
import json
import random
import zlib
from math import sin

import pytest

from game.games import RULEBOOK
from game.library import Library
from game.sim.errors import ForeignReplayError, ReplayError
from game.sim.replay import Leg, decode, encode
from game.sim.simulation import Result
from game.sim.verify import verify
from game.sim.voyage.command import aim, aim_by_hand
from game.store import links
from game.store.links import from_link, to_link
from tests.store.builders import arena_run, campaign, practice

ADDRESS = "https://wesleyarcade.com/singularity/#replay="
VOYAGE = RULEBOOK["voyage"]


def flight_of(commands, like=None):
    leg = like or Leg("level1", "0123456789abcdef", (), Result("gate", 0, "f1e2d3c4b5a69788"))
    return VOYAGE.replay([leg._replace(commands=tuple(commands))], craft="psych-bike")


def by_hand(ticks, frame_rate, stream, tremor=2.0, **options):
    """Sweeps across the view, with corrections, a 9 Hz shake and sensor noise: a new place every frame."""
    waves = [(stream.uniform(0.6, 1.4) * rate, stream.uniform(0, 6), reach) for rate, reach in WAVES * 2]
    commands, frame, place = [], None, None
    for tick in range(ticks):
        if frame != (frame := tick * frame_rate // 120):
            moves = [reach * sin(rate * frame / frame_rate + phase) for rate, phase, reach in waves]
            place = [sum(part) + stream.gauss(0, tremor) for part in (moves[:4], moves[4:])]
        commands.append(aim_by_hand(640 + place[0], 360 + place[1], commands, **options) if tick > 40 else 0)
    return commands


WAVES = [(0.7, 180), (2.3, 90), (7.0, 25), (56.0, 1.5)]  # rad/s and px


@pytest.mark.parametrize("frame_rate", [60, 75, 144, 240])
def test_a_hands_flight_of_any_level_fits_a_chat_message(frame_rate):
    library, stream = Library(), random.Random(frame_rate)
    for level_id in library.order[frame_rate % 4 :: 4] + library.order[-1:]:
        leg = library.proof(level_id, "superbug").legs[0]
        replay = flight_of(by_hand(len(leg.commands) + 120, frame_rate, stream), leg)
        link = to_link(replay)
        assert len(ADDRESS + link) < 2000
        assert from_link(link) == replay


def test_any_commands_come_back_exactly():
    stream = random.Random(4)
    shapes = [
        lambda: 0,
        lambda: stream.choice([0, 1, 2**31 - 1]),
        lambda: stream.randrange(2**31),
        lambda: aim(stream.gauss(600, 3), stream.gauss(300, 30)),
        lambda: 6 * stream.randrange(9),
    ]
    for _ in range(60):
        commands = []
        for shape in stream.choices(shapes, k=stream.randrange(3)):
            hold = stream.choice([1, 2, 15])
            commands += [command for _ in range(stream.randrange(200)) for command in [shape()] * hold]
        assert from_link(to_link(flight_of(commands))) == flight_of(commands)


def test_an_arena_run_and_a_run_of_several_flights_are_linked_too(library):
    legs = [practice(library.by_id(level_id)).legs[0] for level_id in library.order]
    for replay in (arena_run(), VOYAGE.replay(legs, craft="superbug")):
        assert from_link(to_link(replay)) == replay


def test_a_flight_of_ones_own_level_carries_that_level(library, tmp_path):
    mine = library.visit(
        campaign(tmp_path / "mine", level1={"seed": 9, "name": "Mine"}).by_id("level1").document
    )
    shipped, own = (library.carrying(practice(level)) for level in (library.by_id("level1"), mine))
    assert [json.loads(encode(each))["singularityReplay"] for each in (shipped, own)] == [1, 2]
    for arrived in (from_link(to_link(own)), decode(encode(own))):
        friend = campaign(tmp_path / "friend")
        verify(arrived, VOYAGE, friend)
        assert friend.by_id("level1").name == "Level1"
    forged = own._replace(levels=(mine.document._replace(seed=10),))
    with pytest.raises(ForeignReplayError, match="does not have"):
        verify(forged, VOYAGE, campaign(tmp_path / "friend"))


def test_a_link_cut_anywhere_says_so():
    link = to_link(flight_of(by_hand(600, 60, random.Random(1))))
    for length in range(0, len(link) - 1, 5):
        with pytest.raises(ReplayError, match=r"^The link is cut short"):
            from_link(link[:length])


def test_a_link_from_a_later_release_says_so():
    with pytest.raises(ForeignReplayError, match="newer version"):
        from_link("3abc")


def relinked(data):
    return "2" + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_a_forged_link_is_refused_cleanly_or_gives_sound_commands():
    stream, refused = random.Random(2), 0
    link = to_link(flight_of(by_hand(400, 60, stream)))
    inside = links.inflate(link[1:], links.MAX_BYTES, links._DICTIONARY)
    for _ in range(300):
        data = bytearray(inside)
        for _ in range(stream.randrange(1, 4)):
            data[stream.randrange(inside.index(b"\n") + 1, len(data))] = stream.randrange(256)
        try:
            (leg,) = from_link(relinked(data)).legs
        except ReplayError:
            refused += 1
        else:
            assert len(leg.commands) == 400
            assert 0 <= min(leg.commands) <= max(leg.commands) < 2**31
    assert 30 < refused < 300


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (bytes(9_000_000), "larger than the limit"),
        (json.dumps(json.loads(encode(flight_of([0] * 21601)))).encode() + b"\n", "at most 180 seconds"),
    ],
    ids=["size", "length"],
)
def test_a_link_past_a_limit_is_refused(data, reason):
    with pytest.raises(ReplayError, match=reason):
        from_link(relinked(data))
