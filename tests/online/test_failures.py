"""What the emulators cannot show, against the stub."""

import asyncio
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.games import BOARDS
from game.host import http_desktop
from game.online import outbox
from game.online.board_format import Board
from game.online.config import Config
from game.online.delivery import Delivery
from game.online.firestore import Firestore
from game.online.http import MAX_REPLY_BYTES, OnlineError, Response
from game.online.inspection import Verdict
from game.online.scores import best_first, score_of
from tests.online.builders import (
    Player,
    campaign,
    listed,
    plant_run,
    settle,
    stored,
    voyage,
    with_result,
)
from tests.online.stub import COMMIT, QUERY, SIGN_UP, RefusalError, error


@pytest.fixture
def player(stub, library):
    return Player(stub.config, library)


@pytest.fixture(scope="module")
def run(library):
    return voyage(library, "GG")


def test_nothing_is_sent_unasked_and_reading_makes_no_account(stub, player):
    assert player.flush()
    assert stub.requests == []
    player.read()
    assert stub.requests == [QUERY]


@pytest.mark.parametrize("repeat", [(409, "ALREADY_EXISTS"), (403, "PERMISSION_DENIED")])
def test_a_post_whose_reply_is_lost_is_stored_exactly_once(stub, player, run, repeat):
    stub.replies_to_lose, stub.repeat_refusal = 1, RefusalError(*repeat)
    assert player.post(run).delivery is Delivery.WAITING
    [first] = stored(stub.config, "scores")
    assert player.flush()
    assert player.online.outbox.statuses[first.path].delivery is Delivery.STORED
    assert (stored(stub.config, "scores"), player.online.save.waiting) == ([first], [])


@pytest.mark.parametrize(
    "reply",
    [
        error(503, "UNAVAILABLE"),
        error(429, "RESOURCE_EXHAUSTED"),
        error(409, "ABORTED"),
        (409, b"[%s]" % error(409, "ABORTED")[1]),
        (200, b"<html>Sign in to the hotel's Wi-Fi</html>"),
        (403, b"<html>Blocked</html>"),
        (200, b"{}"),
        (200, b"[" * 100_000),
        (200, b'"%s"' % (b"x" * MAX_REPLY_BYTES)),
    ],
    ids=lambda reply: f"{reply[0]}-{len(reply[1])}",
)
@pytest.mark.parametrize("step", [SIGN_UP, COMMIT])
def test_a_post_waits_out_a_failure_and_a_restart(stub, library, player, run, reply, step):
    stub.canned[step] = reply
    assert player.post(run).delivery is Delivery.WAITING
    stub.canned.clear()
    restarted = Player(stub.config, library, player.storage)
    assert restarted.flush()
    assert len(stored(stub.config, "scores")) == 1
    assert restarted.notices == ["Your score has reached the leaderboard, which shows each player's best."]


def test_a_post_made_offline_is_kept(stub, library, player, run):
    stub.__exit__()
    assert player.post(run).delivery is Delivery.WAITING
    assert len(Player(stub.config, library, player.storage).online.save.waiting) == 1


def test_a_post_meant_for_one_project_never_goes_to_another(stub, library, player, run):
    player.queue(run, "Ada")
    assert Player(stub.config._replace(project="demo-other"), library, player.storage).flush()
    assert stub.requests == []


@pytest.mark.parametrize(
    ("step", "reply", "reason"),
    [
        (COMMIT, error(403, "PERMISSION_DENIED"), "PERMISSION_DENIED"),
        (SIGN_UP, error(400, "INVALID_ARGUMENT", "OPERATION_NOT_ALLOWED : Off."), "OPERATION_NOT_ALLOWED"),
    ],
)
def test_a_refused_post_is_kept_but_not_repeated_until_the_next_start(
    stub, library, player, run, step, reply, reason
):
    stub.canned[step] = reply
    status = player.post(run)
    assert status.delivery is Delivery.REFUSED
    assert reason in status.problem
    stub.canned.clear()
    player.flush()
    assert stored(stub.config, "scores") == []
    Player(stub.config, library, player.storage).flush()
    assert len(stored(stub.config, "scores")) == 1


def test_two_tabs_that_share_an_outbox_store_each_post_once(stub, library, player, run):
    other = Player(stub.config, library, player.storage)
    player.queue(run, "Ada")
    other.queue(voyage(library, "xGG"), "Ada")

    async def both():
        await asyncio.gather(*(tab.online.outbox.flush(print, lambda: False) for tab in (player, other)))

    asyncio.run(both())
    assert len(stored(stub.config, "scores")) == 2
    assert Player(stub.config, library, player.storage).online.save.waiting == []


def test_a_token_that_the_service_turns_down_is_refreshed(stub, library, player, run):
    player.post(run)
    stub.tokens.clear()
    stub.requests.clear()
    assert player.post(voyage(library, "xGG")).delivery is Delivery.STORED
    assert stub.requests[:3] == [COMMIT, "token", COMMIT]
    assert len({score.fields["uid"] for score in stored(stub.config, "scores")}) == 1


@pytest.mark.parametrize(("lifetime", "first_request"), [(3600, COMMIT), (30, "token")])
def test_a_token_is_refreshed_before_it_expires(stub, library, player, run, lifetime, first_request):
    stub.lifetime = lifetime
    player.post(run)
    stub.requests.clear()
    assert player.post(voyage(library, "xGG")).delivery is Delivery.STORED
    assert stub.requests[0] == first_request
    assert SIGN_UP not in stub.requests


@pytest.mark.parametrize(
    ("reply", "delivery", "accounts"),
    [
        (error(400, "INVALID_ARGUMENT", "USER_NOT_FOUND"), Delivery.STORED, 2),
        (error(400, "INVALID_ARGUMENT", "USER_DISABLED"), Delivery.REFUSED, 1),
        (error(503, "UNAVAILABLE"), Delivery.WAITING, 1),
    ],
)
def test_only_an_account_that_is_gone_is_replaced(stub, library, player, run, reply, delivery, accounts):
    player.post(run)
    stub.canned["token"] = reply
    assert Player(stub.config, library, player.storage).post(voyage(library, "xGG")).delivery is delivery
    assert stub.requests.count(SIGN_UP) == accounts


def test_retries_back_off_wait_for_play_to_end_and_then_stop(stub, player, run, monkeypatch):
    delays, wait_for, playing = [], asyncio.wait_for, [False]

    async def skip_delay(awaitable, seconds):
        if seconds == http_desktop.TIMEOUT:
            return await wait_for(awaitable, seconds)
        delays.append(seconds)
        if len(delays) == 9:
            stub.canned.clear()
            playing.extend([True] * 3)
        return await wait_for(awaitable, 0)

    def in_play():
        assert not stub.documents
        return playing.pop() if len(playing) > 1 else False

    async def deliver():
        delivered = asyncio.Event()
        task = asyncio.create_task(
            player.online.outbox.run(lambda words: "reached" in words and delivered.set(), in_play)
        )
        await asyncio.wait([task, asyncio.create_task(delivered.wait())], return_when=asyncio.FIRST_COMPLETED)
        assert task.cancel()

    monkeypatch.setattr(asyncio, "wait_for", skip_delay)
    monkeypatch.setattr(outbox, "PLAY_POLL", 0)
    stub.canned[COMMIT] = error(503, "UNAVAILABLE")
    player.queue(run, "Ada")
    asyncio.run(deliver())
    assert (delays, playing) == ([4, 8, 16, 32, 64, 128, 256, 300, 300], [False])
    assert len(stored(stub.config, "scores")) == 1


def test_frames_go_on_while_the_service_is_silent_and_the_request_times_out(stub, player, monkeypatch):
    monkeypatch.setattr(http_desktop, "TIMEOUT", 0.3)
    stub.answering.clear()
    listing = player.online.listing(listed(player.library))

    async def count_frames():
        tasks, frames = [], 0
        while not listing.problem:
            listing.update(lambda request: tasks.append(asyncio.create_task(request)), 0)
            frames += 1
            await asyncio.sleep(0)
        return frames, len(tasks)

    frames, requests = asyncio.run(count_frames())
    assert frames > 2
    assert (requests, listing.problem) == (1, "The leaderboard cannot be reached.")


def test_a_replay_that_fails_to_load_earns_no_verdict(stub, library, player, run):
    player.post(run)
    [score] = stored(stub.config, "scores")
    stub.canned[score.path.partition("/")[2]] = error(503, "UNAVAILABLE")
    listing = player.read()
    assert ([row.verdict for row in listing.rows], "503" in listing.problem) == ([None], True)
    stub.canned.clear()
    listing.carry_on()
    assert [row.verdict for row in settle(listing).rows] == [Verdict.TRUE]


def test_verdicts_are_remembered_for_this_campaign_only(stub, library, player, run, tmp_path):
    plant_run(stub.config, run, "Ada")
    plant_run(stub.config, with_result(voyage(library, "Gx"), outcome="gate"), "Forger")
    player.read()
    stub.requests.clear()
    listing = Player(stub.config, library, player.storage).read()
    assert ([row.verdict for row in listing.rows], listing.false_scores) == ([Verdict.TRUE], 1)
    assert stub.requests == [QUERY]
    longer = Player(stub.config, campaign(tmp_path, ("one", "two", "three")), player.storage)
    assert {row.verdict for row in longer.read().rows} == {Verdict.FOREIGN}


KEYS = st.sampled_from(
    ["document", "name", "fields", "error", "message", "status", "uid", "stringValue", "integerValue"]
)
REPLIES = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from([200, 400, 404]), REPLIES)
def test_any_reply_gives_scores_or_a_named_error(status, reply):
    class Canned:
        async def request(self, *_):
            return Response(status, json.dumps(reply).encode())

    try:
        documents = asyncio.run(
            Firestore(Config.of({}), Canned()).query(
                best_first(Board(format=BOARDS["voyage"], title="Any"), 10)
            )
        )
    except OnlineError as problem:
        message = str(problem)
    else:
        message = ""
        assert not any(score_of(document, board) for document in documents for board in BOARDS.values())
    assert message.isprintable()
