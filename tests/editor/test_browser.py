"""The whole journey in the built site: make, clear, share, open, race and remix."""

import pytest

from tests.cabinet.pages import FRAME_CLOCK, Player
from tests.cabinet.test_browser_devices import SMALL_PHONE

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async (data) => { window.sent = data };
"""
SMALL_LAPTOP = {"viewport": {"width": 640, "height": 360}}


class Mouse(Player):
    def press(self, place):
        self.move(*place)
        self.page.mouse.down()
        self.frames()

    def slide(self, place):
        self.move(*place)

    def lift(self):
        self.page.mouse.up()
        self.frames()

    def poke(self, place):
        self.press(place)
        self.lift()

    def choose(self, label):
        self.until("state.settled")
        self.poke(self.centre_of(label))

    def drag(self, start, end):
        self.press(start)
        self.slide(end)
        self.lift()

    def fly_to_the_finish(self):
        """The course is laid out so that one long burn threads it."""
        self.until("state.scene == 'playing' && state.settled")
        self.burn()
        self.until("state.scene != 'playing'")
        self.lift()

    def burn(self):
        self.press((1043, 209))


class Thumb(Mouse):
    def __init__(self, page):
        super().__init__(page)
        self._screen = page.context.new_cdp_session(page)

    def press(self, place):
        self._touch("touchStart", place)

    def slide(self, place):
        self._touch("touchMove", place)

    def lift(self):
        self._touch("touchEnd")

    def burn(self):
        self.press((400, 500))
        self.slide((560, 440))

    def _touch(self, kind, *places):
        points = [dict(zip("xy", self.on_page(*place), strict=True)) for place in places]
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.settle()


@pytest.mark.parametrize(
    ("hand", "script", "device"),
    [(Mouse, "", SMALL_LAPTOP), (Thumb, SHARE_SHEET, SMALL_PHONE)],
    ids=["mouse", "touch"],
)
def test_a_course_is_made_cleared_shared_raced_and_remixed(open_game, hand, script, device):
    author = hand(open_game("edit=new", init_script=FRAME_CLOCK + script, **device))
    assert author["scene"] == "editor"
    author.choose("Hoop")
    for place in (520, 356), (760, 266):
        author.poke(place)
    author.drag(author.centre_of("Hole"), (900, 500))
    x, y = author["handles"]["Mass"]
    author.drag((x, y), (x, y + 26))
    x, y = author["handles"]["Orbit"]
    author.drag((x, y), (x + 30, y))
    assert list(author["things"]) == ["body 0", "body 1", "hoop 0", "hoop 1", "hoop 2", "spawn 0"]
    author.choose("Share")
    assert author["scene"] == "editor"

    author.choose("Test")
    author.fly_to_the_finish()
    time, course = author["clearedMs"], author["hash"]
    assert 2000 < time < 4000
    author.choose("Share")
    link = author.page.get_by_label("Link").input_value()
    assert len(link) < 2000
    if script:
        author.choose("Send")
        author.page.wait_for_function("(link) => window.sent?.url == link", arg=link, polling=50)
    else:
        author.page.get_by_label("Link").click()
        assert author.page.evaluate("selectable.selectionEnd - selectable.selectionStart") == len(link)
    author.page.close()

    friend = hand(open_game(link[link.index("#") :], init_script=FRAME_CLOCK, **device))
    friend.until("state.scene == 'level'")
    assert (friend["hash"], friend["timeMs"]) == (course, time)
    friend.choose("Race")
    assert (friend["scene"], len(friend["ghosts"])) == ("playing", 1)
    friend.fly_to_the_finish()
    assert (friend["scene"], friend["outcome"]) == ("finished", "finish")
    friend.choose("Menu")
    friend.choose("Remix")
    assert (friend["scene"], friend["hash"]) == ("editor", course)
    friend.drag(friend["things"]["hoop 0"], (500, 200))
    assert friend["hash"] != course
    friend.choose("Done")
    friend.choose("Back")
    friend.choose("Editor")
    assert [name.endswith(" remix") for name in friend["rows"]] == [True]
