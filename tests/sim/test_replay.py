import base64
import json
import random
import zlib

import pytest

from game.sim.errors import ForeignReplayError, ReplayError
from game.sim.replay import MAX_BYTES, MAX_TICKS, decode, encode, from_text, to_text
from game.sim.verify import Verification, verify
from game.sim.voyage.command import aim
from game.sim.voyage.rules import VOYAGE
from tests.sim.builders import BUSY, LevelSet, level, record
from tests.sim.mutation import corrupted, mutated

LEVEL = level(BUSY)
LEVELS = LevelSet(LEVEL)
REPLAY = record(LEVEL, [aim(200 + 3 * tick, 300 + tick % 120) for tick in range(600)])
(LEG,) = REPLAY.legs


def with_leg(**changes):
    return REPLAY._replace(legs=(LEG._replace(**changes),))


def edited(**leg_changes):
    document = json.loads(encode(REPLAY))
    document["legs"][0].update(leg_changes)
    return json.dumps(document).encode()


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_a_recording_stops_with_the_flight():
    assert LEG.result.outcome != "flying"
    assert 100 < len(LEG.commands) < 600


def test_files_and_links_round_trip():
    extremes = with_leg(commands=(0, 2**31 - 1, 0, 7))._replace(owner="ünï", seed=2**32 - 1)
    for replay in (REPLAY, extremes, with_leg(commands=())):
        assert decode(encode(replay)) == from_text(to_text(replay)) == replay


def test_a_true_replay_verifies_in_slices():
    verification = Verification(decode(encode(REPLAY)), VOYAGE, LEVELS)
    verification.advance(100)
    assert (verification.done, verification.ticks_flown) == (False, 100)
    verification.advance(10_000)
    assert (verification.done, verification.fault, verification.ticks_flown) == (True, "", REPLAY.ticks)


@pytest.mark.parametrize(
    ("forged", "message"),
    [
        (with_leg(result=LEG.result._replace(outcome="gate")), "claims the outcome 'gate'"),
        (with_leg(result=LEG.result._replace(score=6)), "claims the score '6'"),
        (with_leg(commands=(LEG.commands[0] + 1, *LEG.commands[1:])), "claims the state"),
        (with_leg(commands=LEG.commands[:-1]), "but reaches 'flying'"),
        (with_leg(commands=(*LEG.commands, 1)), "ticks, but ends in"),
        (REPLAY._replace(craft="voidwalker"), "claims"),
        (REPLAY._replace(craft="tardis"), "does not exist"),
    ],
)
def test_a_forged_replay_is_false(forged, message):
    with pytest.raises(ReplayError, match=message) as refusal:
        verify(forged, VOYAGE, LEVELS)
    assert not isinstance(refusal.value, ForeignReplayError)


@pytest.mark.parametrize(
    ("replay", "message"),
    [
        (REPLAY._replace(rules=99), "version 99 of the rules of Voyage"),
        (with_leg(level_hash="0" * 16), "a version of the level 'busy'"),
        (with_leg(level="../elsewhere"), "does not have"),
    ],
)
def test_a_replay_from_elsewhere_opens_but_cannot_be_judged(replay, message):
    with pytest.raises(ForeignReplayError, match=message):
        verify(decode(encode(replay)), VOYAGE, LEVELS)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{"spawn": {}}', "is not a Singularity replay"),
        (b'{"singularityReplay": 3, "new": 1}', "newer version"),
        (encode(REPLAY).ljust(MAX_BYTES + 1), "larger than the limit"),
        (edited(ticks=MAX_TICKS + 1), "longer than the limit of 2 hours"),
        (edited(ticks=5), "damaged"),
        (edited(commands=packed(bytes(10_000_000))), "damaged"),
        (edited(commands=packed(b"\xff" * 4), ticks=1), "negative command"),
        (edited(commands="é"), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name(data, message):
    with pytest.raises(ReplayError, match=f"^a.replay .*{message}"):
        decode(data, "a.replay")


def test_a_cut_or_explosive_link_is_refused():
    for length in range(0, len(to_text(REPLAY)) - 1, 7):
        with pytest.raises(ReplayError, match=r"^The replay is cut short"):
            from_text(to_text(REPLAY)[:length])
    with pytest.raises(ReplayError, match="larger than the limit"):
        from_text(packed(encode(REPLAY).ljust(10_000_000)))


def test_any_damage_is_refused_cleanly_or_leaves_the_commands_whole():
    stream, refused = random.Random(21), 0
    for _ in range(500):
        document = json.dumps(mutated(json.loads(encode(REPLAY)), stream)).encode()
        for data in (document, corrupted(encode(REPLAY), stream)):
            try:
                assert decode(data).legs[0].commands == LEG.commands
            except ReplayError:
                refused += 1
    assert 500 < refused < 1000
