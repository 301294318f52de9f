"""Typing, shortcuts, the wheel and strangers' scripts, on the shipped runtime."""

import json

import pytest

from game.scenes.menu.name_prompt import FIELD
from tests.cabinet.pages import FRAME_CLOCK, Player
from tests.support.pages import Visits, run_python
from web.page_parts import GLUE

LINK_GLUE = """async (names) => {
    for (const name of names) python.registerJsModule(`page_${name}`, { ...(await glue(name)) });
    python.registerJsModule("page", { config: { firebase: null }, ready() {} });
}"""
STAGE = """
import asyncio, builtins
from game.app import App
from game.host.local import local_host

builtins.app, builtins.heard = App(local_host()), []
builtins.running = asyncio.ensure_future(app.host.run(app))
await asyncio.sleep(0)
"""
ASK_NAME = """
from game.scenes.menu import NamePrompt
heard.clear()
app.scenes.home(NamePrompt(app.context, "Your name", "", heard.append, 12))
"""
ASK_FOR_MORE = """
from game.input.needs import Needs
from game.scenes.menu import MenuScene

class Workbench(MenuScene):
    needs = Needs(wheel=True, shortcuts="z")
    edit = staticmethod(heard.append)

heard.clear()
app.scenes.home(Workbench(app.context, "Workbench"))
"""
INK = """
import pygame
from game.render.lettering import paint_text, text_width

def ink(text):
    line = paint_text(1, text, 40, (255, 255, 255), 0)
    return [pygame.image.tobytes(line, "RGBA").hex(), line.get_bounding_rect().width / text_width(text, 40)]

[ink(text) for text in TEXTS]
"""


@pytest.fixture(scope="module")
def player(browser, site):
    with Visits(browser, site) as pages:
        page = pages.open_python()
        page.set_viewport_size({"width": 750, "height": 342})
        page.evaluate(FRAME_CLOCK)
        page.evaluate(LINK_GLUE, GLUE)
        run_python(page, STAGE)
        yield Player(page)


@pytest.fixture
def naming(player):
    run_python(player.page, ASK_NAME)
    player.wait(0.6)
    return player


def test_a_name_is_typed_in_a_real_field_that_takes_every_key(naming):
    field = naming.page.get_by_role("textbox", name="Your name")
    box = field.bounding_box()
    assert (box["x"], box["y"]) == pytest.approx(naming.on_page(FIELD.x, FIELD.y), abs=1)
    assert box["height"] >= 44
    naming.page.keyboard.type("Mf px")
    naming.key("ArrowLeft", "Backspace", "Enter")
    assert (run_python(naming.page, "heard"), naming["settings"]["mute"], field.count()) == (
        ["Mf x"],
        False,
        0,
    )


def test_the_enter_that_ends_a_composition_does_not_end_the_name(naming):
    keys = naming.page.context.new_cdp_session(naming.page)
    keys.send("Input.imeSetComposition", {"text": "zhong", "selectionStart": 5, "selectionEnd": 5})
    naming.frames()
    enter = {"type": "rawKeyDown", "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229}
    keys.send("Input.dispatchKeyEvent", enter)
    keys.send("Input.insertText", {"text": "中文"})
    naming.frames()
    assert (naming["scene"], naming["text"]) == ("name", "中文")


def test_a_name_can_be_pasted_and_the_drawn_keys_add_to_it(naming):
    naming.page.keyboard.insert_text("Şule Юля")
    naming.key("ControlOrMeta+a", "ControlOrMeta+x")
    assert naming["text"] == ""
    naming.key("ControlOrMeta+v")
    naming.click(*naming.centre_of("7"))
    naming.key("8")
    assert naming["text"] == naming.page.input_value("#field") == "Şule Юля78"
    naming.key("Escape")
    assert (naming["scene"], run_python(naming.page, "heard")) == ("title", [])


def test_letters_that_the_font_lacks_are_drawn_by_the_browser(player):
    """Boxes would be all alike. Only alphabets are tried, since a test machine may have no more fonts."""
    texts = ["ŞŞŞ", "ЖЖЖ", "ЯЯЯ", "ששש"]
    pictures, shares = zip(*run_python(player.page, INK.replace("TEXTS", json.dumps(texts))), strict=True)
    assert len(set(pictures)) == len(texts)
    assert shares == pytest.approx([1] * len(texts), abs=0.15), "each is as wide as is stated"


def test_a_scene_that_asks_gets_the_wheel_and_its_shortcuts(player):
    run_python(player.page, ASK_FOR_MORE)
    player.move(600, 400)
    player.page.mouse.wheel(0, 200)
    player.settle()
    player.key("Control+Shift+Z", "Control+y")
    assert run_python(player.page, "heard") == [[0, 2, False], ["z", True]]
