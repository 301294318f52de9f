"""Each way of forging a run, and the verdict that it earns."""

import asyncio
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.library import Library
from game.online import referee
from game.online.inspection import SLICE_TICKS, Inspection, Verdict
from game.online.names import NAME_LENGTH, clean
from game.online.scores import PostedScore
from game.sim.arena.mode import Mode
from game.sim.replay import Recorder, encode, to_text
from game.sim.voyage.flight import Flight
from game.sim.voyage.world import World
from tests.online.builders import (
    HOP,
    Player,
    arena,
    campaign,
    claim_of,
    listed,
    path_of,
    plant_run,
    voyage,
    with_result,
)
from tests.sim.builders import SUPERBUG


def inspect(library, replay, *, claim=(), path="", owner="ada", packed=None, honest=None):
    """The score is what the game would post for `honest`, or else the replay, but for these changes."""
    claim = {**claim_of(honest or replay), **dict(claim)}
    score = PostedScore(path=path or path_of(replay), uid="ada", name="Ada", created="2027", claim=claim)
    packed = packed or to_text(replay._replace(owner=owner))
    inspection = Inspection(score, packed, listed(library, replay.mode), library)
    while inspection.verdict is None:
        inspection.advance()
    return inspection


@pytest.fixture(scope="module")
def run(library):
    return voyage(library, "GxG")


def test_an_honest_run_is_flown_to_its_end(library, run):
    inspection = inspect(library, run)
    assert inspection.verdict is Verdict.TRUE
    assert inspection.ticks_flown == run.ticks


@pytest.mark.parametrize(
    ("lie", "reason"),
    [
        ({"claim": {"levelsCleared": 15}}, "claims levelsCleared 15"),
        ({"claim": {"craftRemaining": 3}}, "claims craftRemaining 3"),
        ({"claim": {"craftId": "compiler"}}, "claims craftId"),
        ({"owner": "bob"}, "another player"),
        ({"owner": ""}, "another player"),
        ({"path": "scores/anything"}, "copy"),
        ({"packed": "garbage"}, "damaged"),
    ],
)
def test_a_crude_forgery_is_exposed_without_flying(library, run, lie, reason):
    inspection = inspect(library, run, **lie)
    assert (inspection.verdict, inspection.ticks_flown) == (Verdict.FALSE, 0)
    assert reason in inspection.reason


def test_a_consistent_forgery_is_exposed_by_flying(library):
    inspection = inspect(library, with_result(voyage(library, "Gx"), outcome="gate"))
    assert inspection.verdict is Verdict.FALSE
    assert "claims the outcome 'gate'" in inspection.reason


def test_one_level_flown_twice_is_not_two_levels(library, run):
    twice = run._replace(legs=run.legs[:1] * 2)
    assert inspect(library, twice, honest=run).verdict is Verdict.FALSE


def test_a_craft_that_does_not_exist(library, run):
    assert inspect(library, run._replace(craft="ufo"), honest=run).verdict is Verdict.FALSE


def test_cutting_off_a_runs_deaths_earns_no_rank(library):
    assert inspect(library, voyage(library, "G")).verdict is Verdict.FOREIGN


def test_headers_that_flying_ignores_cannot_disguise_a_copy(run):
    assert path_of(run._replace(seed=5, owner="eve")) == path_of(run)
    rocks = arena(Mode.VOIDROCK, 1, ticks=1)
    disguised = rocks._replace(craft="x", legs=(rocks.legs[0]._replace(level="x", level_hash="x"),))
    assert path_of(disguised) == path_of(rocks)


def test_a_run_made_of_the_shipped_proofs_is_a_copy(tmp_path):
    library = campaign(tmp_path)
    run = voyage(library, "GG")
    library.proof_path("two", run.craft).parent.mkdir()
    library.proof_path("two", run.craft).write_bytes(encode(run._replace(legs=run.legs[1:])))
    assert "proof" in inspect(library, run).reason
    assert inspect(library, voyage(library, "GG", style=9)).verdict is Verdict.TRUE

    level, proof = library.by_id("two"), run.legs[1]
    recorder = Recorder(Flight(level, SUPERBUG), level.id, level.hash)
    for command in (*proof.commands[:-1], proof.commands[-1] + 1):
        recorder.step(command)
    assert recorder.leg().result.state != proof.result.state
    assert "proof" in inspect(library, run._replace(legs=(run.legs[0], recorder.leg()))).reason


@pytest.mark.parametrize("order", [("two", "one"), ("one", "new", "two"), ("new", "one", "two")])
def test_a_run_from_before_the_campaign_was_rearranged_is_not_called_false(library, run, tmp_path, order):
    assert inspect(campaign(tmp_path, order), run).verdict is Verdict.FOREIGN


def test_other_rules_cannot_be_checked(library, run):
    assert inspect(library, run._replace(rules=run.rules + 1)).verdict is Verdict.FOREIGN


def test_an_easier_level_of_the_same_name_proves_nothing_even_if_the_viewer_has_it(library, tmp_path):
    easy = voyage(campaign(tmp_path, stars=[]), "GG")
    viewer = Library(library.folder)
    for name in library.order:
        viewer.add(json.dumps({**HOP, "id": name, "stars": []}).encode(), f"{name}.json")
    assert inspect(viewer, easy).verdict is Verdict.FOREIGN


@pytest.mark.parametrize("lie", [{"score": 9999}, {"seed": 2}, {"mode": "accretion"}])
def test_an_arena_run_backs_only_its_own_score_seed_and_game(library, lie):
    rocks = arena(Mode.VOIDROCK, 1)
    assert inspect(library, rocks).verdict is Verdict.TRUE
    assert inspect(library, rocks, claim=lie).verdict is Verdict.FALSE


def test_an_arena_score_raised_in_both_documents(library):
    assert inspect(library, with_result(arena(Mode.ACCRETION, 1), score=9999)).verdict is Verdict.FALSE


def test_a_frames_checking_ends_within_a_slice_of_its_budget(stub, library, run, monkeypatch):
    """On a clock where each tick costs a second."""
    plant_run(stub.config, run, "Ada")
    listing, step, flown, budget, spent = (
        Player(stub.config, library).online.listing(listed(library)),
        World.step,
        [],
        9,
        [],
    )
    monkeypatch.setattr(World, "step", lambda *arguments: flown.append(1) or step(*arguments))
    monkeypatch.setattr(referee, "perf_counter", lambda: len(flown))
    while not listing.rows or listing.rows[0].verdict is None:
        before = len(flown)
        listing.update(asyncio.run, budget)
        spent.append(len(flown) - before)
    assert sum(spent) == max(len(leg.commands) for leg in run.legs), "its two levels are alike"
    assert budget <= max(spent) < budget + SLICE_TICKS


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from("🚀\u202e\0\n \ud800"), max_size=60))
def test_a_cleaned_name_is_one_printable_line_that_the_rules_allow(text):
    name = clean(text)
    assert name.isprintable()
    assert len(name.encode("utf-16-le")) <= 2 * NAME_LENGTH
    assert clean(name) == name == name.strip()


def test_cleaning_keeps_what_can_be_read():
    assert clean("  Zoë \n\u202e黒\0 ") == "Zoë 黒"
