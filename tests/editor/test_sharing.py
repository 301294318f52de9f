import random
import subprocess
import sys

import pytest

from game.input.events import Link, Phase
from game.library import ROOT, Library
from game.sim.errors import GameError
from game.sim.simulation import Result
from game.store.links import PUBLIC_ADDRESS, from_level_link, to_level_link
from tests.cabinet.legibility import faults, words
from tests.editor.edits import COURSE
from tests.editor.hands import Maker, follow
from tests.store.test_links import by_hand, flight_of

LIBRARY = Library()


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """A course's link, and its author's time."""
    author = Maker(tmp_path_factory.mktemp("author"))
    author.place("Planet", (900, 560))
    author.clear_course()
    time = author["clearedMs"]
    author.choose("Share")
    assert faults(author) == []
    return author["link"], time


def test_sharing_needs_a_clear_of_that_very_version(maker, tmp_path):
    maker.choose("Share")
    assert (maker["scene"], maker["text"]) == ("editor", "To share it, press Test and clear it yourself")
    maker.clear_course()
    time = maker["clearedMs"]
    maker.place("Star", (640, 100))
    maker.choose("Share")
    assert (maker["scene"], maker["clearedMs"]) == ("editor", None)
    maker.choose("Undo")
    later = Maker(tmp_path)
    later.choose("Done", "Level 1")
    assert later["clearedMs"] == time > 0
    later.choose("Share")
    assert later["scene"] == "share"


def test_a_slowed_flight_is_no_clear(maker):
    maker.app.settings.game_speed = 0.75
    maker.clear_course()
    assert (maker["clearedMs"], maker["text"]) == (
        None,
        "To count as a clear, it must be flown at full speed",
    )


def test_a_voyage_level_is_cleared_shared_and_raced(maker, tmp_path):
    maker.choose("Done", "New level", "Setup")
    maker.key("ArrowDown", "ArrowDown", "ArrowRight")  # a brisker pace
    rocks = maker["widgets"]["Rocks"]
    for _ in range(2):
        maker.click(rocks.x + 30, rocks.centre[1])
    maker.choose("Back")
    maker.clear_level()
    time = maker["clearedMs"]
    maker.choose("Share")
    friend = follow(tmp_path / "friend", maker["link"])
    assert friend["timeMs"] == time > 5000
    friend.key("Enter")
    assert (friend["scene"], friend["ghosts"]) == ("playing", 1)


def test_a_friend_races_the_author_and_sends_a_ghost_back(shared, tmp_path):
    link, time = shared
    friend = follow(tmp_path / "friend", link)
    assert (friend["scene"], friend["timeMs"], faults(friend)) == ("level", time, [])
    friend.key("Enter")
    assert (friend["scene"], len(friend["ghosts"])) == ("playing", 1)
    friend.wait(0.6)
    friend.point(Phase.DOWN, 1043, 215)
    friend.until("finished")
    friend.point(Phase.UP, 1043, 215)
    friend.choose("Share")
    third = follow(tmp_path / "third", friend["link"])
    third.choose("Race")
    assert (third["scene"], len(third["ghosts"])) == ("playing", 1)
    later = Maker(tmp_path / "third")
    later.choose("Done", "Received")
    assert len(later["rows"]) == 1


def test_a_received_level_is_shelved_with_its_time_remixed_and_deleted(shared, tmp_path):
    link, time = shared
    card = follow(tmp_path, link).app.state()
    friend = Maker(tmp_path)
    friend.choose("Done", "Received", "Level 1")
    assert (friend["hash"], friend["timeMs"]) == (card["hash"], time)
    friend.choose("Remix")
    assert (friend["hash"], friend["name"], friend["clearedMs"]) == (
        card["hash"],
        f"{card['name']} remix",
        None,
    )
    friend.place("Hole", (640, 100))
    friend.choose("Done", "Delete", "Delete")
    assert friend["rows"] == []
    friend.choose("My levels")
    assert friend["rows"] == [f"{card['name']} remix"]


def test_a_false_time_is_left_out_and_the_level_still_opens(shared, tmp_path):
    document, clear = from_level_link(shared[0].partition("#level=")[2])
    [leg] = clear.legs
    for lie in leg._replace(result=Result("finish", 1000, leg.result.state)), leg._replace(level="level1"):
        friend = follow(tmp_path, f"#level={to_level_link(document, clear._replace(legs=(lie,)))}")
        assert (friend["scene"], friend["timeMs"]) == ("level", None)
        assert "flight is left out" in friend["notice"]


def test_a_stranger_s_words_stay_text_and_on_the_screen(tmp_path):
    document = COURSE.blank._replace(id="../x", name="<img src=x>{0}" + "W" * 114, subtitle="%s " * 170)
    friend = follow(tmp_path, f"#level={to_level_link(document)}")
    friend.wait(0.7)
    assert "<img src=x>{0}WWW" in words(friend)
    for label in "Share", "Back", "Remix":
        assert faults(friend) == []
        friend.choose(label)
    assert (friend["scene"], faults(friend)) == ("editor", [])


def test_a_damaged_link_is_refused_by_name(shared, tmp_path):
    dice = random.Random(1)
    for text in shared[0].partition("#level=")[2], to_level_link(COURSE.blank):
        for _ in range(100):
            at = dice.randrange(len(text) - 1)
            with pytest.raises(GameError, match="The link"):
                from_level_link(dice.choice([text[:at], text[:at] + "AAAAA" + text[at:]]))
    friend = follow(tmp_path, shared[0][:-20])
    assert (friend["scene"], "cut short" in friend["text"]) == ("dialog", True)
    friend.send(Link(f"level={to_level_link(COURSE.blank._replace(hoops=()))}"))
    assert "hoops" in friend["text"]


def test_any_of_our_levels_with_a_hand_s_flight_fits_a_chat_message():
    dice, lengths = random.Random(2), {}
    for level_id in LIBRARY.order[-4:]:  # the longest and fullest
        leg = LIBRARY.proof(level_id, "superbug").legs[0]
        flight = flight_of(by_hand(len(leg.commands) + 120, 60, dice, with_level=True), leg)
        lengths[level_id] = len(
            f"{PUBLIC_ADDRESS}#level={to_level_link(LIBRARY.by_id(level_id).document, flight)}"
        )
    assert max(lengths.values()) < 2000, lengths


def test_level_link_prints_a_link_from_which_enter_flies(tmp_path):
    command = [sys.executable, "-m", "cli", "level", "link", "levels/level2.json"]
    link = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.strip()
    friend = follow(tmp_path, link)
    assert (link.partition("#")[0], friend["hash"]) == (PUBLIC_ADDRESS, LIBRARY.by_id("level2").hash)
    friend.key("Enter")
    assert friend["scene"] == "playing"
