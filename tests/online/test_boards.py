"""Posting and listing, against the emulators and again against the stub."""

import asyncio
import json

import pytest

from game.games import BOARDS
from game.games.boards.arenas import daily_board
from game.online.delivery import Delivery
from game.online.inspection import Verdict
from game.online.listing import FIRST_BATCH, PAGE_ROWS
from game.online.save import MAX_PACKED
from game.online.scores import replay_path, score_of
from game.sim.arena.mode import Mode
from game.sim.replay import from_text
from game.sim.steps import finish
from tests.online.builders import (
    GOOGLE_TOKEN,
    ORIGINAL,
    Player,
    arena,
    campaign,
    complete,
    fetch,
    listed,
    names,
    path_of,
    plant,
    plant_run,
    settle,
    stored,
    voyage,
    with_result,
)


def test_a_post_stores_the_originals_fields_and_a_replay_bound_to_the_uid(config, library):
    player, run = Player(config, library), voyage(library, "GxG")
    assert player.post(run).delivery is Delivery.STORED
    [score], uid = stored(config, "scores"), player.online.uid
    assert score.fields.pop("createdAt")
    claim = {"levelsCleared": 2, "craftRemaining": 2, "craftId": "superbug"}
    assert score.fields == {"uid": uid, "displayName": "Ada", **claim}
    replay = fetch(config, replay_path(score.path)).fields
    assert (replay["uid"], from_text(replay["replay"])) == (uid, run._replace(owner=uid))


def test_runs_rank_by_levels_then_craft_then_who_was_first(config, library):
    for style, story in enumerate(["Gxxx", "xGG", "xxx", "GG", "GxG"]):
        Player(config, library).post(voyage(library, story, style), story)
    listing = Player(config, library).read()
    assert names(listing) == ["GG", "xGG", "GxG", "Gxxx", "xxx"]
    assert [(row.rank, row.verdict) for row in listing.rows] == [(n, Verdict.TRUE) for n in range(1, 6)]


def test_dilation_orders_equals_however_late_and_whichever_release_posted_them(config, tmp_path):
    library = campaign(tmp_path / "wells", blackHoles=[{"x": 0.95, "y": 0.72, "solarMasses": 8}])
    for style in range(-FIRST_BATCH - 1, 0):
        plant_run(config, voyage(library, "GG", style - 30), f"Early{style}")
    plant_run(config, voyage(library, "xGG", 40), "Deep, but a craft short")
    plant_run(config, voyage(library, "GG", 30), "Late")
    reader = Player(config, library)
    for listing in (reader.read(), Player(config, library, reader.storage).read()):
        dilations = [listing.referee.tie_break(row.score) for row in listing.rows]
        assert names(listing)[0] == "Late"
        assert dilations[0] > max(dilations[1:])
        assert not any(name.startswith("Deep") for name in names(listing))


def test_the_false_is_dropped_and_the_originals_score_is_shown_without_a_rank(config, library):
    plant(config, "scores/original", ORIGINAL)
    plant_run(config, with_result(voyage(library, "Gx"), outcome="gate"), "Forger")
    Player(config, library).post(voyage(library, "Gxxx"))
    listing = Player(config, library).read()
    shown = [(row.score.name, row.verdict, row.rank) for row in listing.rows]
    assert shown == [("Ada", Verdict.TRUE, 1), ("Old", Verdict.NO_REPLAY, None)]
    assert listing.false_scores == 1


def test_a_replay_that_swells_past_the_reply_limit_does_not_stop_the_board(config, library):
    plant(config, "scores/swollen", ORIGINAL, "\x01" * (MAX_PACKED // 2))  # JSON spends six bytes on each
    Player(config, library).post(voyage(library, "Gxxx"))
    listing = Player(config, library).read()
    assert (listing.problem, listing.false_scores, listing.rows[0].verdict) == ("", 1, Verdict.TRUE)


@pytest.mark.parametrize("document_id", ["\x01", "a b?#%", "x" * 1400], ids=["control", "url", "long"])
def test_an_odd_id_is_neither_fetched_nor_saved(config, library, document_id):
    plant(config, f"scores/{document_id}", ORIGINAL, "not a replay")
    Player(config, library).post(voyage(library, "Gxxx"))
    reader = Player(config, library)
    assert names(reader.read()) == ["Ada"]
    again = Player(config, library, reader.storage).online.listing(listed(library))
    assert again.referee.verdict(reader.read().rows[0].score)
    assert [key for key in reader.storage.entries if key.startswith("aside/")] == []
    assert not any(json.dumps(document_id)[1:-1] in text for text in reader.storage.entries.values())


def test_long_replays_that_are_off_screen_are_not_kept_in_memory(stub, library, monkeypatch):
    for seed in range(3):
        plant_run(stub.config, arena(Mode.VOIDROCK, seed), "Ada")
    monkeypatch.setattr("game.online.referee.MAX_OPEN_TICKS", 700)
    referee = Player(stub.config, library).online.listing(listed(library, "voidrock")).referee
    scores = [score_of(document, BOARDS["voidrock"]) for document in stored(stub.config, "arenaScores")]
    kept = []
    for score in scores:
        complete(referee.fetch([score]))
        while referee.progress(score) < 0.1:
            referee.work([score], [], 0)
        kept.append(sum(not referee.needs_replay(each) for each in scores))
    assert kept == [1, 2, 1]


def test_paging_through_ties_shows_each_player_once_and_the_players_best_throughout(config, library):
    expected = [f"Pilot {number}" for number in range(2 * FIRST_BATCH)]
    for number, name in enumerate(expected):
        plant_run(config, voyage(library, "GG", number), name)
    player = Player(config, library)
    player.post(voyage(library, "xxx"))
    player.post(voyage(library, "Gxxx"))
    listing, seen = player.read(), []
    assert len(listing.rows) == PAGE_ROWS
    assert (listing.best.score.claim["levelsCleared"], listing.best.verdict) == (1, Verdict.TRUE)
    while listing.has_next_page:
        seen += names(listing)
        listing.page += 1
        settle(listing)
    assert seen + names(listing) == [*expected, "Ada"]


def test_each_arena_game_and_each_daily_seed_has_its_own_board(config, library):
    player = Player(config, library)
    player.post(arena(Mode.VOIDROCK, 7), "rock")
    Player(config, library).post(arena(Mode.ACCRETION, 7, ticks=130), "short")
    player.post(arena(Mode.ACCRETION, 8, ticks=370), "long")
    boards = [
        listed(library, Mode.VOIDROCK),
        listed(library, Mode.ACCRETION),
        finish(daily_board(BOARDS[Mode.ACCRETION], 7)),
        listed(library),
    ]
    listings = [player.read(board) for board in boards]
    assert list(map(names, listings)) == [["rock"], ["long", "short"], ["short"], []]
    assert [listing.best and listing.best.score.name for listing in listings] == [
        "rock",
        "long",
        None,
        None,
    ]
    assert {row.verdict for listing in listings for row in listing.rows} == {Verdict.TRUE}


def test_a_run_belongs_to_whoever_posts_it_first(config, library):
    run, ada = voyage(library, "GG"), Player(config, library)
    assert [ada.post(run).delivery, ada.post(run).delivery] == [Delivery.STORED] * 2
    assert Player(config, library).post(run, "Eve").delivery is Delivery.TAKEN
    assert [(each.path, each.fields["displayName"]) for each in stored(config, "scores")] == [
        (path_of(run), "Ada")
    ]


def test_a_name_stays_text(config, library):
    name = '"}]<b>&%s{0}\\ 黒 🚀'
    Player(config, library).post(voyage(library, "GG"), name)
    assert names(Player(config, library).read()) == [name]


def test_the_account_outlives_the_game_and_its_profile_follows_the_name(config, library):
    first = Player(config, library)
    first.post(voyage(library, "GG"))
    again = Player(config, library, first.storage)
    assert again.online.save.name == "Ada"
    again.post(voyage(library, "xGG"), "Lovelace")
    assert {score.fields["uid"] for score in stored(config, "scores")} == {first.online.uid}
    profile = fetch(config, f"users/{first.online.uid}").fields
    assert (profile["displayName"], "updatedAt" in profile) == ("Lovelace", True)


def test_linking_google_keeps_the_uid_and_brings_a_second_device_to_it(config, library):
    laptop, phone = Player(config, library), Player(config, library)
    laptop.post(voyage(library, "GG"))
    uid = laptop.online.uid
    assert asyncio.run(laptop.online.link_google(GOOGLE_TOKEN)) is False
    assert asyncio.run(phone.online.link_google(GOOGLE_TOKEN)) is True
    assert [laptop.online.uid, phone.online.uid, phone.online.save.name] == [uid, uid, "Ada"]
    phone = Player(config, library, phone.storage)
    assert phone.post(voyage(library, "xGG")).delivery is Delivery.STORED
    assert (phone.online.uid, phone.online.save.identity.linked) == (uid, True)
