"""The post and board screens, in the whole game, natively."""

import asyncio
import time

import pygame
import pytest

from game.host.http_desktop import DesktopHttp
from game.input.events import Link, Typed
from game.library import Library
from game.online.config import settings_from
from game.online.inspection import Verdict
from game.online.listing import PAGE_ROWS
from game.scenes.boards.rows import NAME_LEFT, NAME_WIDTH
from game.scenes.records.details import open_details
from game.scenes.sharing import replay_buttons
from game.store.links import to_level_link
from game.words import race_time
from tests.cabinet.legibility import faults, words
from tests.cabinet.rig import Rig
from tests.online.builders import (
    ORIGINAL,
    Player,
    campaign,
    dash,
    plant,
    plant_run,
    revised,
    sprint,
    stored,
    voyage,
)
from tests.online.stub import COMMIT, error
from web import emulators

PATIENCE = 60  # s
PAD = {"confirm": 0, "up": 12, "down": 13, "left": 14, "right": 15}
KEYS = {"confirm": "Enter", "up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}


def online_rig(folder, stub, library, **options):
    rig = Rig(folder, library=library, **options)
    rig.app.host.firebase = settings_from(emulators.environment(stub.origin, stub.origin))
    rig.app.host.http = DesktopHttp
    rig.app.scenes.top.enter()
    return rig


async def until(rig, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, rig.app.state()
        rig.send(seconds=0.1)
        await asyncio.sleep(0.001)


async def open_post(rig, replay):
    rig.app.context.router.post(replay)
    await until(rig, lambda: rig["scene"] == "post")


def delivering(rig):
    """With a name, and its outbox at work."""
    rig.app.online.save.name = "Ada"
    rig.app.spawn(rig.app.online.outbox.run(rig.app.notify, lambda: False))
    return rig


def checked(rig):
    return rig["rows"] and all(row["verdict"] for row in rig["rows"])


def choose(rig, device, label):
    """With keys or a gamepad, walks the focus there as a player would: toward where it is on screen."""
    if device in ("mouse", "touch"):
        rig.choose(label, finger=1 if device == "touch" else None)
        return
    for _ in range(20):
        here, there = rig["widgets"][rig["focus"]], rig["widgets"][label]
        ways = {"down": (0, 1), "up": (0, -1), "right": (1, 0), "left": (-1, 0)}
        way = next((name for name, step in ways.items() if there.is_past(here, *step)), "confirm")
        rig.key(KEYS[way]) if device == "keys" else rig.button(PAD[way])
        if way == "confirm":
            return
    raise AssertionError(f"{label} cannot be reached")


@pytest.mark.parametrize("device", ["mouse", "touch", "keys", "gamepad"])
def test_one_device_alone_names_posts_pages_and_watches(tmp_path, stub, library, device):
    for number in range(PAGE_ROWS):
        plant_run(stub.config, voyage(library, "GG", number + 1), f"Pilot {number}")
    stub.requests.clear()

    async def play():
        rig = online_rig(tmp_path, stub, library)
        rig.app.spawn(rig.app.online.outbox.run(rig.app.notify, lambda: False))
        await open_post(rig, voyage(library, "GG"))
        assert "Post" not in rig["widgets"]
        choose(rig, device, "Name")
        if device == "keys":
            rig.send(Typed("AL"))
        for label in ["Done"] if device == "keys" else ["A", "L", "Done"]:
            choose(rig, device, label)
        await asyncio.sleep(0)
        assert (rig["focus"], stub.requests) == ("Post", [])
        choose(rig, device, "Post")
        await until(rig, lambda: "See the board" in rig["widgets"])
        choose(rig, device, "See the board")
        await until(rig, lambda: checked(rig))
        choose(rig, device, "Next")
        await until(rig, lambda: checked(rig))
        assert rig["rows"] == [{"name": "AL", "rank": PAGE_ROWS + 1, "verdict": "true"}]
        choose(rig, device, "Accretion")
        await until(rig, lambda: "Daily" in rig["widgets"])
        choose(rig, device, "Daily")
        assert rig["title"] == "Daily"
        await until(rig, lambda: rig["status"].startswith("No scores yet"))
        choose(rig, device, "Voyage")
        await until(rig, lambda: checked(rig))
        choose(rig, device, "Row 1")
        await until(rig, lambda: rig["scene"] == "watching")

    asyncio.run(play())


def test_an_outage_is_told_on_both_screens_and_each_can_try_again(tmp_path, stub, library):
    async def play():
        rig = delivering(online_rig(tmp_path, stub, library))
        stub.canned = {"documents:runQuery": (503, b""), "documents:commit": (503, b"")}
        rig.choose("Boards")
        await until(rig, lambda: "Try again" in rig["widgets"])
        assert "out of service" in rig["status"]
        del stub.canned["documents:runQuery"]
        rig.choose("Try again")
        await until(rig, lambda: rig["status"].startswith("No scores yet"))
        await open_post(rig, voyage(library, "GG"))
        rig.choose("Post")
        await until(rig, lambda: "Try again" in rig["widgets"])
        assert rig["delivery"] == "waiting"
        stub.canned.clear()
        rig.choose("Try again")
        await until(rig, lambda: rig["delivery"] == "stored")
        rig.choose("Back")
        await until(rig, lambda: checked(rig))

    asyncio.run(play())
    assert len(stored(stub.config, "scores")) == 1


def test_a_refusal_after_the_screen_is_left_is_a_notice(tmp_path, stub, library):
    async def play():
        rig = delivering(online_rig(tmp_path, stub, library))
        stub.canned[COMMIT] = error(403, "PERMISSION_DENIED")
        await open_post(rig, voyage(library, "GG"))
        rig.choose("Post")
        await until(rig, lambda: "Try again" in rig["widgets"])
        assert (rig["notice"], faults(rig)) == ("", [])
        rig.choose("Try again", "Back")
        await until(rig, lambda: rig["notice"])
        assert "Your score was not posted" in rig["notice"]

    asyncio.run(play())


def test_a_post_that_arrives_shows_on_the_open_board(tmp_path, stub, library):
    async def play():
        rig = delivering(online_rig(tmp_path, stub, library))
        stub.canned[COMMIT] = error(503, "UNAVAILABLE")
        await open_post(rig, voyage(library, "GG"))
        rig.choose("Post")
        await until(rig, lambda: rig["delivery"] == "waiting")
        rig.choose("Back", "Boards")
        await until(rig, lambda: rig["status"] == "No scores yet.")
        stub.canned.clear()
        rig.app.online.outbox.hurry()
        await until(rig, lambda: checked(rig))
        assert rig["rows"] == [{"name": "Ada", "rank": 1, "verdict": "true"}]
        assert ("reached the leaderboard" in rig["notice"], "Your best" in rig["widgets"]) == (True, True)

    asyncio.run(play())


def test_the_fullest_screens_suit_a_phone_and_earlier_scores_are_one_press_away(tmp_path, stub):
    before = campaign(tmp_path / "levels")
    for number in range(2 * PAGE_ROWS):
        plant_run(stub.config, voyage(before, "GG", number + 1), f"{number}" + "W" * 31)
    plant(stub.config, "scores/forged", ORIGINAL, "no replay")
    run = voyage(before, "GG")

    async def play():
        rig = delivering(online_rig(tmp_path, stub, revised(before)))
        rig.app.online.google = object()
        await open_post(rig, run)
        assert (rig["for"], faults(rig)) == ("Voyage: Earlier levels", [])
        rig.choose("Post")
        await until(rig, lambda: rig["delivery"] == "stored")
        rig.choose("Back", "Boards")
        await until(rig, lambda: rig["status"] == "No scores yet.")
        rig.choose("Earlier levels")
        await until(rig, lambda: checked(rig))
        rig.choose("Next")
        await until(rig, lambda: checked(rig) and "Next" in rig["widgets"])
        assert rig["widgets"].keys() >= {"Link Google", "Previous", "Campaign", "Your best", "Row 5"}
        assert faults(rig) == []

    asyncio.run(play())


def test_a_row_of_a_shared_courses_board_is_raced_and_watched(tmp_path, stub):
    for number in range(PAGE_ROWS):
        plant_run(stub.config, dash(sprint(id="theirs"), 10 * number), "W" * (32 - number))

    async def play():
        rig = online_rig(tmp_path, stub, Library())
        rig.app.context.router.course_board(sprint(name="W" * 60))
        await until(rig, lambda: rig["scene"] == "boards" and checked(rig))
        assert ([row["verdict"] for row in rig["rows"]], faults(rig)) == (["true"] * PAGE_ROWS, [])
        rig.choose("Slingshot", "Row 1")
        await until(rig, lambda: rig["scene"] == "watching")
        rig.choose("Back", "Race 2")
        await until(rig, lambda: rig["scene"] == "playing")
        assert (rig["level"], rig["ghosts"]) == ("sprint", ["Rival"])
        assert f"Rival {race_time(dash(sprint(), 10).legs[0].result.score)}" in words(rig)

    asyncio.run(play())


def test_the_daily_course_and_every_shipped_one_are_reached_from_the_title(tmp_path, stub):
    library = Library()

    async def play():
        rig, offered = online_rig(tmp_path, stub, library), set()
        rig.choose("Boards", "Slingshot")
        await until(rig, lambda: rig["status"] == "No scores yet.")
        assert rig["title"] == "Daily"
        rig.choose("Other boards")
        while (last := list(library.listings.values())[-1].name) not in offered:
            rig.choose(*["Next"] if offered else [])
            offered |= rig["widgets"].keys()
            assert faults(rig) == []
        assert offered >= {"Daily", *(each.name for each in library.listings.values())}
        rig.choose(last)
        await until(rig, lambda: rig["status"] == "No scores yet.")
        assert rig["title"] == last

    asyncio.run(play())


def test_a_hostile_name_is_drawn_within_its_column(tmp_path, stub, library):
    names = ["x", "\0\u202e\n" + "\u0301" * 32, "黒🚀" * 10, "\ufdfd" * 32, "W" * 500]
    for number, name in enumerate(names):
        plant(
            stub.config, f"scores/{number}", {**ORIGINAL, "uid": name, "displayName": name, "craftId": name}
        )

    async def look():
        rig = online_rig(tmp_path, stub, library, size=(1280, 720))
        rig.choose("Boards")
        await until(rig, lambda: checked(rig) and rig.app.scenes.top.age > 1)
        return rig.screenshot(), [rig["widgets"][f"Row {number + 1}"] for number in range(len(names))]

    picture, boxes = asyncio.run(look())
    ink = pygame.surfarray.array3d(picture).min(axis=2) > 120
    past_the_name = [
        ink[
            int(box.x) + NAME_LEFT + NAME_WIDTH + 2 : int(box.right) - 4, int(box.y) + 8 : int(box.bottom) - 8
        ]
        for box in boxes
    ]
    assert past_the_name[0].any()
    assert all((each != past_the_name[0]).mean() < 0.002 for each in past_the_name)


@pytest.mark.parametrize(("story", "offered"), [("GG", True), ("Gxxx", True), ("Gx", False)])
def test_records_offers_to_post_only_a_run_that_a_board_would_rank(tmp_path, stub, library, story, offered):
    rig, run = online_rig(tmp_path, stub, library), voyage(library, story)
    table = rig.app.profile.scores["voyage"]
    table.add(run)
    open_details(rig.app.context, rig.app.cabinet, table, table.top()[0])
    while rig["scene"] == "working":
        rig.send()
    assert ("Watch" in rig["widgets"], "Post" in rig["widgets"]) == (True, offered)


def test_without_a_key_nothing_online_is_offered(tmp_path, library):
    rig = Rig(tmp_path, library=library)
    labels = [button.label for button in replay_buttons(rig.app.context, voyage(library, "GG"), ranked=True)]
    assert (rig.app.online, "Boards" in rig["widgets"], "Post" in labels) == (None, False, False)


def test_a_linked_course_s_card_leads_to_its_own_board(tmp_path, stub):
    course, author = sprint(), Library()
    author.remember(course)
    Player(stub.config, author).post(dash(course), "Ada")
    rig = online_rig(tmp_path, stub, Library())

    async def look():
        rig.send(Link(f"level={to_level_link(course.document)}"))
        rig.until("level")
        rig.choose("Board")
        await until(rig, lambda: checked(rig))

    asyncio.run(look())
    assert [(row["name"], row["verdict"]) for row in rig["rows"]] == [("Ada", Verdict.TRUE)]
