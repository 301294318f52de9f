"""The whole journey in the built site: make, clear, share, open, race and remix."""

from functools import partial

from tests.cabinet.pages import FRAME_CLOCK, Player
from tests.cabinet.test_browser_devices import SMALL_PHONE

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async (data) => { window.sent = data };
"""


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


def test_a_course_is_made_cleared_shared_raced_and_remixed_by_mouse_and_by_touch(open_game):
    """Two profiles, which change places for the second journey, since a boot costs more than a journey."""
    visit = partial(open_game, init_script=FRAME_CLOCK + SHARE_SHEET, **SMALL_PHONE)
    one = visit("edit=new")
    fragment, course, time = make_clear_and_share(Mouse(one))
    other = visit(fragment)
    race_and_remix(Mouse(other), course, time)

    author = Thumb(other)
    author.choose("New course")
    fragment, course, time = make_clear_and_share(author)
    friend = Thumb(one)
    friend.choose("Back")
    friend.choose("Done")
    friend.choose("Back")
    one.evaluate(
        "(hash) => new Promise((done) => { onhashchange = () => done(); location.hash = hash })", fragment
    )
    race_and_remix(friend, course, time)


def make_clear_and_share(author):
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
    author.page.get_by_label("Link").click()
    assert author.page.evaluate("selectable.selectionEnd - selectable.selectionStart") == len(link)
    author.choose("Send")
    author.page.wait_for_function("(link) => window.sent?.url == link", arg=link, polling=50)
    return link[link.index("#") :], course, time


def race_and_remix(friend, course, time):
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
    assert friend["rows"][0].endswith(" remix")
