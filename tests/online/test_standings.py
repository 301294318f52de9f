"""Who stands on a board, whatever else has been stored there, and what it costs to find out."""

import pytest

from game.games.boards.voyage import EARLIER_ORDERS
from game.host.http_desktop import DesktopHttp
from game.library import ROOT, read_replay
from game.online import listing as listings
from game.online.firestore import Firestore, Write
from game.online.inspection import Verdict
from game.online.listing import FIRST_BATCH, LARGEST_BATCH, PAGE_ROWS
from game.sim.replay import encode, to_text
from game.sim.voyage.world import World
from tests.online.builders import (
    ORIGINAL,
    Player,
    campaign,
    complete,
    listed,
    names,
    path_of,
    plant,
    plant_run,
    revised,
    settle,
    stored,
    voyage,
)
from tests.online.stub import error


def shown(listing):
    return [(row.score.name, row.rank, row.verdict) for row in listing.rows]


def flood(config, count):
    """Each from an account of its own, and above any true score."""
    writes = []
    for number in range(count):
        fields = {**ORIGINAL, "uid": f"forger{number}"}
        writes += [Write(f"scores/f{number}", fields), Write(f"replays/f{number}", {"replay": "no replay"})]
    complete(Firestore(config, DesktopHttp()).commit(writes, "owner"))


def test_after_a_level_changes_the_new_win_leads_and_the_old_stand_apart_verified(config, tmp_path):
    before = campaign(tmp_path)
    for number in range(30):
        plant_run(config, voyage(before, "GG", number), f"Old {number}")
    returning = Player(config, before)
    assert shown(returning.read())[0] == ("Old 0", 1, Verdict.TRUE)
    after = revised(before)
    Player(config, after).post(voyage(after, "GxG"), "New")
    returning = Player(config, after, returning.storage)
    current = returning.read()
    assert (shown(current), current.reads) == ([("New", 1, Verdict.TRUE)], 2)
    earlier = returning.read(listed(after, number=1))
    assert shown(earlier) == [(f"Old {number}", number + 1, Verdict.TRUE) for number in range(PAGE_ROWS)]


def test_each_revision_moves_the_last_ones_scores_to_the_earlier_board(stub, tmp_path):
    second = revised(campaign(tmp_path))
    Player(stub.config, second).post(voyage(second, "GG"), "Second")
    third = revised(second, seed=6)
    Player(stub.config, third).post(voyage(third, "GG"), "Third")
    boards = [Player(stub.config, third).read(listed(third, number=number)) for number in (0, 1)]
    assert list(map(shown, boards)) == [[("Third", 1, Verdict.TRUE)], [("Second", 1, Verdict.TRUE)]]


def test_a_win_in_the_first_order_stays_verified_when_the_levels_are_moved(stub, tmp_path):
    first = EARLIER_ORDERS[0]
    plant_run(stub.config, voyage(campaign(tmp_path, first), "G" * len(first)), "Old")
    moved = campaign(tmp_path, first[::-1])
    boards = [Player(stub.config, moved).read(listed(moved, number=number)) for number in (0, 1)]
    assert list(map(shown, boards)) == [[], [("Old", 1, Verdict.TRUE)]]


def test_a_run_on_earlier_levels_cannot_pass_for_todays(stub, tmp_path):
    old = voyage(before := campaign(tmp_path), "GG")
    after = revised(before)
    plant_run(stub.config, old, "Forger", **listed(after).where)
    listing = Player(stub.config, after).read()
    assert (listing.rows, listing.false_scores) == ([], 1)


def test_scores_on_a_level_that_is_gone_come_last_and_are_no_longer_called_verified(stub, tmp_path):
    before = campaign(tmp_path)
    for number in range(FIRST_BATCH + 1):
        plant_run(stub.config, voyage(before, "GG", number), f"Old {number}")
    returning = Player(stub.config, before)
    returning.read()
    after = campaign(tmp_path, seed=5)
    Player(stub.config, after).post(voyage(after, "GG"), "New")
    listing = Player(stub.config, after, returning.storage).read()
    assert shown(listing)[:2] == [("New", 1, Verdict.TRUE), ("Old 0", None, Verdict.FOREIGN)]


def test_a_run_has_the_id_that_the_first_release_gave_it():
    run = read_replay(ROOT / "tests/released/voyage-run.replay")
    assert path_of(run) == "scores/fa439a422886347ad5bbf8f338a4e379"


def test_a_true_score_shows_under_200_false_ones_and_a_second_look_fetches_none_of_them(stub, library):
    flood(stub.config, 200)
    Player(stub.config, library).post(voyage(library, "xxx"))
    reader, stub.reads = Player(stub.config, library), 0
    listing = reader.read()
    assert (shown(listing), listing.false_scores, stub.reads) == ([("Ada", 1, Verdict.TRUE)], 200, 2 * 201)
    stub.reads = 0
    assert (names(Player(stub.config, library, reader.storage).read()), stub.reads) == (["Ada"], 201)


def test_reading_pauses_at_its_allowance_and_goes_on_when_asked(stub, library, monkeypatch):
    monkeypatch.setattr(listings, "READS_UNASKED", 30)
    flood(stub.config, 70)
    Player(stub.config, library).post(voyage(library, "xxx"))
    stub.reads = 0
    listing = Player(stub.config, library).read()
    assert (listing.rows, listing.paused, listing.complete) == ([], True, False)
    while listing.paused:
        assert 30 <= stub.reads <= 30 + 2 * LARGEST_BATCH
        stub.reads = 0
        listing.carry_on()
        settle(listing)
    assert names(listing) == ["Ada"]


def test_a_player_has_one_row_their_best_and_earliest_and_your_best_keeps_its_rank(config, library):
    ada = Player(config, library)
    runs = [voyage(library, story, n) for n, story in enumerate(["Gxxx", *["GG"] * 6, "GxG"])]
    for run in runs:
        ada.post(run)
    Player(config, library).post(voyage(library, "xGG", 9), "Bob")
    listing = ada.read()
    assert shown(listing) == [("Ada", 1, Verdict.TRUE), ("Bob", 2, Verdict.TRUE)]
    assert (listing.best, listing.best.score.path) == (listing.rows[0], path_of(runs[1]))
    assert listing.reads == 9 + 6 + 2  # the scores, then the replays of two ties, which dilation must break


def test_a_false_score_hides_neither_its_players_row_nor_their_best(stub, library):
    for number in range(FIRST_BATCH + 1):
        plant_run(stub.config, voyage(library, "GG", number), f"Pilot {number}")
    ada = Player(stub.config, library)
    for style in range(3):
        ada.post(voyage(library, "Gxxx", style))
    plant(stub.config, "scores/lie", {**ORIGINAL, "uid": ada.online.uid}, "no replay")
    listing, earliest = ada.read(), path_of(voyage(library, "Gxxx"))
    assert (listing.best.score.path, listing.best.rank) == (earliest, FIRST_BATCH + 2)
    while listing.has_next_page:
        listing.page += 1
        settle(listing)
    assert (listing.best.score.path, listing.best.rank) == (earliest, FIRST_BATCH + 2)


def test_seven_wins_are_verified_in_one_flight_of_each_level(stub, tmp_path, monkeypatch):
    library = revised(campaign(tmp_path))  # so that its two levels differ
    runs = [voyage(library, "GG", style) for style in range(7)]
    for number, run in enumerate(runs):
        plant_run(stub.config, run, f"Pilot {number}", **listed(library).where)
    step, steps = World.step, []
    monkeypatch.setattr(World, "step", lambda world: steps.append(1) or step(world))
    listing = Player(stub.config, library).read()
    listing.page += 1
    assert [row.verdict for row in settle(listing).standing] == [Verdict.TRUE] * 7
    assert len(steps) == sum(max(len(run.legs[number].commands) for run in runs) for number in (0, 1))


@pytest.mark.parametrize(
    "reply",
    [error(404, "NOT_FOUND"), (200, b'{"name": "replays/x"}'), (200, b" " * 3_000_000)],
    ids=["404", "no field", "too large"],
)
def test_a_passing_failure_to_fetch_a_replay_is_not_held_against_it(stub, library, reply):
    player, run = Player(stub.config, library), voyage(library, "GG")
    player.post(run)
    stub.canned[path_of(run).partition("/")[2]] = reply
    assert Verdict.TRUE not in [row.verdict for row in player.read().rows]
    stub.canned.clear()
    for reader in (player, Player(stub.config, library, player.storage)):
        assert shown(reader.read()) == [("Ada", 1, Verdict.TRUE)]


def test_a_verdict_does_not_pass_to_another_document_of_the_same_id(stub, library):
    run, reader = voyage(library, "GG"), Player(stub.config, library)
    plant_run(stub.config, run, "Ada")
    assert names(reader.read()) == ["Ada"]
    [score] = stored(stub.config, "scores")
    stub.documents.clear()
    plant(stub.config, score.path, score.fields, to_text(voyage(library, "xxx")._replace(owner="Ada")))
    assert Player(stub.config, library, reader.storage).read().rows == []


def test_a_verdict_does_not_outlive_the_proofs_that_it_was_reached_on(stub, tmp_path):
    library = campaign(tmp_path)
    run, reader = voyage(library, "GG"), Player(stub.config, library)
    plant_run(stub.config, run, "Ada")
    assert names(reader.read()) == ["Ada"]
    library.proof_path("two", run.craft).parent.mkdir()
    library.proof_path("two", run.craft).write_bytes(encode(run._replace(legs=run.legs[1:])))
    assert Player(stub.config, library, reader.storage).read().rows == []
