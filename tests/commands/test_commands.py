import json
import subprocess
import sys

import pytest

from game.library import ROOT
from game.sim.replay import encode
from game.sim.voyage.command import aim
from game.sim.voyage.world import World
from tests.sim.builders import BUSY, EMPTY, level, record


def command(*args):
    done = subprocess.run(
        [sys.executable, "-m", "cli", *map(str, args)], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert "Traceback" not in done.stderr
    return done


@pytest.fixture
def busy(tmp_path):
    path = tmp_path / "my level.json"
    path.write_text(json.dumps(BUSY))
    return path


def test_level_check_reports_every_file_and_fails_if_any_does(busy, tmp_path):
    (tmp_path / "bad.json").write_text(json.dumps({**EMPTY, "sale": 3}))
    assert command("level", "check", "level1", busy).returncode == 0
    done = command("level", "check", tmp_path / "bad.json", tmp_path / "absent.json", busy)
    assert done.returncode == 1
    assert 'bad.json: sale: unknown key; did you mean "sail"?' in done.stderr
    assert "absent.json: No such file" in done.stderr
    assert "my level.json: ok" in done.stdout


def test_trace_prints_the_bodies_of_the_real_world(busy):
    world = World(level(BUSY))
    for _ in range(180):
        world.step()
    printed = json.loads(command("trace", busy, "--seconds", 1.5).stdout)
    assert printed == {"tick": 180, "bodies": world.moment.bodies.T.tolist()}


def test_trace_stops_on_the_tick_that_ends_the_flight(busy):
    (leg,) = record(level(BUSY), [aim(1100, 360)] * 1200).legs
    printed = json.loads(
        command("trace", busy, "--seconds", 10, "--craft", "superbug", "--pointer", "1100,360").stdout
    )
    assert printed["tick"] == len(leg.commands) < 1200
    assert printed["outcome"] == leg.result.outcome
    assert len(printed["craft"]) == 2


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--seconds", "nan"], "give a number from 0 to 7200"),
        (["--seconds", 1, "--craft", "superbog"], 'did you mean "superbug"'),
        (["--seconds", 1, "--craft", "superbug", "--pointer", "640"], "give two numbers"),
        (["--seconds", 1, "--pointer", "1,2"], "add --craft"),
    ],
)
def test_trace_refuses_bad_arguments(args, message):
    done = command("trace", "level1", *args)
    assert done.returncode
    assert message in done.stderr


def test_replay_verify_fails_unless_every_file_is_true(busy, tmp_path):
    replay = record(level(BUSY), [aim(300, 200)] * 100)
    (tmp_path / "true.replay").write_bytes(encode(replay))
    (tmp_path / "false.replay").write_bytes(encode(replay).replace(b'"flying"', b'"gate"'))
    assert command("replay", "verify", tmp_path / "true.replay", "--level", busy).returncode == 0
    done = command("replay", "verify", tmp_path / "false.replay", tmp_path / "true.replay", "--level", busy)
    assert done.returncode == 1
    assert "false.replay: It claims the outcome 'gate'" in done.stderr
    assert "true.replay: true" in done.stdout
    assert "--level FILE" in command("replay", "verify", tmp_path / "true.replay").stderr
