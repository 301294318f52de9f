"""What every declared game owes the cabinet. A toy game, declared in this folder, is held to it too."""

import random
import subprocess
import sys
from copy import deepcopy

import pytest

from game.games import CABINET
from game.input.events import Dropped, Key
from game.library import ROOT, Library
from game.scenes.declaration import cabinet_of
from game.sim.errors import ForeignReplayError, ReplayError
from game.sim.replay import Leg, Recorder, decode, encode
from game.sim.verify import verify
from game.store.kinds import kind_of
from game.store.links import from_link, to_link
from tests.cabinet.rig import Rig
from tests.games.toy import TOY
from tests.store.builders import exported, take_in

WITH_TOY = cabinet_of([*CABINET.values(), TOY])
LIBRARY = Library()

each_game = pytest.mark.parametrize("game", WITH_TOY.values(), ids=WITH_TOY)


def first_level(game):
    levels = (LIBRARY.by_id(level_id) for level_id in LIBRARY.ids)
    return next(level for level in levels if level.game == game.rules.id) if game.play_level else None


def flown(game, ticks=150):
    """On seeded commands from all over the range, which every game must take."""
    level, stream = first_level(game), random.Random(1)
    place = (level.id, level.hash) if level else ("", "")
    header = game.rules.replay([Leg(*place, (), None)], craft="superbug", seed=0 if level else 7)
    recorder = Recorder(game.rules.start(header, 0, LIBRARY), *place)
    for _ in range(ticks // 10):
        for command in [stream.randrange(1 << stream.choice([8, 31]))] * 10:
            recorder.step(command)
    return header._replace(legs=(recorder.leg(),))


@pytest.fixture
def rig(tmp_path):
    return Rig(tmp_path, library=LIBRARY, cabinet=WITH_TOY)


@each_game
def test_a_replay_travels_and_is_verified(game):
    replay = flown(game)
    assert decode(encode(replay)) == from_link(to_link(replay)) == replay
    verify(replay, game.rules, LIBRARY)
    (leg,) = replay.legs
    with pytest.raises(ReplayError, match="claims"):
        verify(replay._replace(legs=(leg._replace(commands=leg.commands[:5]),)), game.rules, LIBRARY)
    with pytest.raises(ForeignReplayError, match=game.rules.name):
        verify(replay._replace(rules=game.rules.version + 1), game.rules, LIBRARY)


@each_game
def test_every_version_of_the_rules_still_has_its_engine(game):
    assert sorted(game.rules.engines) == list(range(1, game.rules.version + 1))


@each_game
def test_a_copy_of_a_simulation_flies_on_by_itself(game):
    replay = flown(game)
    simulation = game.rules.start(replay, 0, LIBRARY)
    twin, opening = deepcopy(simulation), simulation.result()
    for command in replay.legs[0].commands:
        twin.step(command)
    assert (simulation.result(), twin.result()) == (opening, replay.legs[0].result)


@each_game
def test_the_title_and_a_link_lead_into_it(game, rig, tmp_path):
    rig.choose(game.offer(rig.app.context).label if game.offer else game.rules.name)
    assert rig["scene"] != "title"
    query = {"level": first_level(game).id} if game.play_level else {"mode": game.rules.id, "seed": "7"}
    Rig(tmp_path, library=LIBRARY, cabinet=WITH_TOY, **query).until("playing")


@each_game
def test_a_stored_run_is_listed_watched_and_heard(game, rig, monkeypatch):
    replay, heard = flown(game), []
    rig.app.profile.received.keep(replay)
    assert kind_of(f"scores/{game.rules.id}/{'0' * 16}")
    rig.choose("Records", game.rules.name, "Received")
    assert rig["rows"][0].title == game.caption(game.rules.summary(replay), LIBRARY, False).title
    rig.choose("Entry 1")
    rig.until("entry")
    assert ("Race" in rig["widgets"]) == bool(game.race)
    rig.choose("Watch")
    rig.until("watching")
    monkeypatch.setattr(rig.app.scenes.top._stage, "sound", lambda: heard.append(True))
    while rig["position"] < rig["length"]:
        rig.send(seconds=0.1)
    assert (rig["mode"], rig["strayed"], bool(heard)) == (game.rules.id, False, True)


def test_a_toy_game_is_played_saved_watched_and_verified(rig, tmp_path):
    for seconds, place in ((1.0, 1), (0.6, 1), (2.0, 3)):  # the lowest wins
        rig.choose("Drop")
        rig.until("playing")
        rig.wait(seconds)
        rig.send(Key("Space", True))
        rig.until("dialog")
        rig.send(Key("Space", False))
        assert rig["text"] == f"Number {place}"
        rig.app.scenes.home()
    other = Rig(tmp_path / "other", library=LIBRARY, cabinet=WITH_TOY)
    take_in(other.app.profile, exported(rig.app.profile))
    table = other.app.profile.scores["drop"]
    lateness = [summary.points for summary in table.top()]
    assert (len(lateness), lateness) == (3, sorted(lateness))
    verify(other.app.profile.replays.load(table.best()), TOY.rules, LIBRARY)
    other.choose("Records", "Drop", "Entry 1")
    other.until("entry")
    other.choose("Watch")
    other.wait(3)
    assert (other["scene"], other["tick"], other["strayed"]) == ("watching", table.best().ticks, False)


def test_a_cabinet_without_a_game_keeps_its_scores_and_never_takes_it_for_another(rig, tmp_path):
    rig.app.profile.scores["drop"].add(flown(TOY))
    plain = Rig(tmp_path / "plain")
    take_in(plain.app.profile, exported(rig.app.profile))
    assert b"scores/drop/" in exported(plain.app.profile)
    plain.send(Dropped("drop.replay", encode(flown(TOY))))
    plain.until("dialog")
    assert "a run of 'drop'" in plain["text"]


def test_the_declarations_load_no_screen_and_no_other_games_simulation():
    script = "import sys, game.games; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=True
    ).stdout.split()
    assert b"game.games.arenas" in loaded
    assert {b"pygame", b"game.sim.arena.game", b"game.online.service"}.isdisjoint(loaded)
