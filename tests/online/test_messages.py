"""What a player is told of a post is what becomes of it."""

import json

import pytest

from game.games import BOARDS
from game.online.delivery import Delivery
from game.online.http import OnlineError
from game.online.inspection import Verdict
from game.online.outbox import MAX_POSTS
from game.sim.replay import to_text
from game.sim.steps import finish
from tests.online.builders import (
    Player,
    campaign,
    claim_of,
    listed,
    names,
    path_of,
    revised,
    stored,
    voyage,
)
from tests.online.stub import COMMIT, error

DOWN, DENIED = error(503, "UNAVAILABLE"), error(403, "PERMISSION_DENIED")


@pytest.fixture
def player(stub, library):
    return Player(stub.config, library)


def after_restart(stub, player):
    """The paths that the service holds, once it is back and the game has started again."""
    stub.canned.clear()
    Player(stub.config, player.library, player.storage).flush()
    return {score.path for score in stored(stub.config, "scores")}


def test_an_outage_is_told_once_and_so_is_the_refusal_that_follows_it(stub, library, player):
    stub.canned[COMMIT] = DOWN
    player.post(voyage(library, "GG"))
    player.flush()
    stub.canned[COMMIT] = DENIED
    player.flush()
    player.flush()
    waiting, refused = player.notices
    assert "is kept" in waiting
    assert "PERMISSION_DENIED). Your score was not posted" in refused


def test_a_repeat_under_a_new_name_says_which_name_stands(config, library):
    ada, run = Player(config, library), voyage(library, "GG")
    ada.post(run, "Ada")
    status = Player(config, library, ada.storage).post(run, "Lovelace")
    assert (status.delivery, 'already posted this run as "Ada"' in status.words) == (Delivery.REPEATED, True)
    assert names(ada.read()) == ["Ada"]


def test_a_run_that_spans_a_level_change_is_posted_to_the_earlier_board(stub, tmp_path):
    begun = voyage(before := campaign(tmp_path), "GG")
    after = revised(before, "one")
    spanning = begun._replace(legs=(begun.legs[0], *voyage(after, "GxG").legs[1:]))
    player = Player(stub.config, after)
    assert finish(player.online.postable(spanning, BOARDS["voyage"])).board.title == "Earlier levels"
    player.post(spanning)
    assert player.read().rows == []
    assert [row.verdict for row in player.read(listed(after, number=1)).rows] == [Verdict.TRUE]


def test_a_run_that_nobody_could_watch_is_not_posted(stub, tmp_path):
    run = voyage(campaign(tmp_path), "GG")
    with pytest.raises(OnlineError, match=r"No board would rank this run\. It was flown on a version"):
        Player(stub.config, campaign(tmp_path, seed=5)).post(run)
    assert stub.requests == []


@pytest.mark.parametrize("reply", [DOWN, DENIED], ids=["down", "denied"])
def test_with_storage_full_a_post_is_not_called_kept(stub, library, player, reply):
    stub.canned[COMMIT], player.storage.quota = reply, 0
    assert "no room to save" in player.post(voyage(library, "GG")).words
    assert after_restart(stub, player) == set()


@pytest.mark.parametrize("reply", [DOWN, DENIED], ids=["down", "denied"])
def test_a_ninth_post_displaces_none_and_is_not_called_kept(stub, library, player, reply):
    stub.canned[COMMIT] = reply
    runs = [voyage(library, "GG", style) for style in range(MAX_POSTS + 1)]
    promised = {path_of(run) for run in runs if "no room" not in player.post(run).words}
    assert promised == set(map(path_of, runs[:MAX_POSTS])) == after_restart(stub, player)


def test_a_post_with_no_room_to_be_saved_is_sent_while_the_game_is_open(stub, library, player):
    paths = {player.queue(voyage(library, "GG", style)) for style in range(MAX_POSTS + 1)}
    assert player.flush()
    assert {score.path for score in stored(stub.config, "scores")} == paths


def test_what_the_first_release_left_on_the_device_is_read(stub, library, player):
    run, home = voyage(library, "GG"), f"v1/record/online/{stub.config.project}"
    post = {"path": path_of(run), "name": "Ada", "claim": claim_of(run), "link": to_text(run)}
    player.storage.entries[f"{home}/post/{path_of(run)}"] = json.dumps(post)
    verdicts = {"edition": "0" * 64, "verdicts": {path_of(run): "no-replay"}}
    player.storage.entries[f"{home}/verdicts"] = json.dumps(verdicts)
    assert after_restart(stub, player) == {path_of(run)}
    assert [row.verdict for row in player.read().rows] == [Verdict.TRUE]
    assert not any(key.startswith("aside/") for key in player.storage.entries)
