import json

import pygame
import pytest

from game.input.events import Focus, Phase, Shortcut, Typed, Wheel
from game.library import Library
from game.sim.levels.loader import load_level
from tests.cabinet.legibility import faults, words
from tests.editor.hands import Maker

DOWN, LEFT, RIGHT, A, B = 13, 14, 15, 0, 1  # a pad's buttons


@pytest.mark.parametrize("finger", [None, 1])
def test_a_thing_is_dragged_from_the_palette_moved_weighed_and_undone(maker, finger):
    blank = maker["hash"]
    maker.drag(maker["widgets"]["Hole"].centre, (500, 300), finger)
    assert (maker["things"]["body 0"], maker["focus"]) == (pytest.approx((500, 300), abs=0.5), "Test")
    maker.drag((505, 305), (605, 355), finger)
    assert maker["things"]["body 0"] == pytest.approx((600, 350), abs=0.5)
    x, y = maker["handles"]["Mass"]
    maker.drag((x, y), (x, y - 30), finger)
    assert maker.level.document.black_holes[0].solar_masses == 8
    edited = maker["hash"]
    maker.choose("Undo", "Undo", "Undo", finger=finger)
    assert (maker["hash"], "Undo" in maker["widgets"]) == (blank, False)
    maker.choose("Redo", "Redo", "Redo", finger=finger)
    assert maker["hash"] == edited


def test_tracks_and_the_coasting_path_are_live_during_a_drag(maker):
    maker.place("Hole", (640, 300))
    desk, before = maker.app.scenes.top.desk, maker.app.scenes.top.desk.outlook.coast[100]
    maker.drag((640, 300), (400, 200), lift=False)
    assert abs(desk.outlook.coast[100] - before) > 1
    maker.point(Phase.UP, 400, 200)
    maker.drag(maker["handles"]["Orbit"], (760, 200), lift=False)
    assert len(desk.forecast.track(1)) > 100
    assert maker["problems"] == ["This orbit leaves the board"]
    assert "This orbit leaves the board" in words(maker)


@pytest.mark.parametrize(("thing", "handle"), [("spawn 0", "Launch"), ("pair 0", "Spread")])
def test_a_knob_that_swings_stays_under_the_pointer(maker, thing, handle):
    maker.place("Merger", (640, 300))
    maker.click(*maker["things"][thing])
    x, y = maker["things"][thing]
    maker.drag(maker["handles"][handle], (x - 60, y - 150))
    assert maker["handles"][handle] == pytest.approx((x - 60, y - 150), abs=1)


@pytest.mark.parametrize("upset", ["focus", "cancel", "escape", "second finger"])
def test_an_interrupted_drag_changes_nothing(maker, upset):
    blank = maker["hash"]
    maker.drag(maker["things"]["hoop 0"], (640, 300), 1, lift=False)
    assert maker["hash"] != blank
    {
        "focus": lambda: maker.send(Focus(False), Focus(True)),
        "cancel": lambda: maker.point(Phase.CANCEL, 640, 300, 1),
        "escape": lambda: maker.key("Escape"),
        "second finger": lambda: maker.click(800, 400, 2),
    }[upset]()
    maker.point(Phase.UP, 640, 300, 1)
    assert (maker["scene"], maker["hash"]) == ("editor", blank)


def test_pinch_and_wheel_zoom_about_their_place_and_a_drag_on_the_sky_pans(maker):
    (x, y), zoom = maker["things"]["hoop 0"], maker["zoom"]
    maker.point(Phase.MOVE, x, y)
    maker.send(Wheel(0, -2))
    assert maker["zoom"] == pytest.approx(zoom * 2**0.5)
    assert maker["things"]["hoop 0"] == pytest.approx((x, y))
    maker.drag((640, 400), (540, 450))
    assert maker["things"]["hoop 0"] == pytest.approx((x - 100, y + 50))
    maker.point(Phase.DOWN, 500, 500, 1)
    maker.drag((600, 500), (700, 500), 2)
    assert maker["zoom"] == pytest.approx(zoom * 2**1.5)
    assert "Undo" not in maker["widgets"]


def test_a_new_length_shows_the_gate_and_a_thing_out_of_sight_has_no_handles(maker):
    maker.choose("Done", "New level")
    maker.place("Star", (250, 300))
    maker.drag((900, 60), (300, 60))
    assert (maker["selection"], maker["handles"]) == ("body 0", {})
    maker.choose("Setup", *["Length"] * 3, "Back")
    maker.wait(0.4)
    assert maker.level.document.width == 3.5
    assert 1000 < maker["things"]["gate 0"][0] < 1160
    assert "Mass" in maker["handles"]


def test_snapping_lays_hoops_on_one_another_and_a_tap_takes_each_in_turn(maker):
    maker.choose("Snap")
    maker.place("Hoop", (503, 297), (700, 400))
    maker.choose("Hoop")
    maker.drag(maker["things"]["hoop 1"], (511, 298))
    first, second, _ = maker.level.hoops
    assert (first, first.x % 20) == (second, pytest.approx(0, abs=0.1))
    taken = [maker.click(503, 297) or maker["selection"] for _ in range(2)]
    assert taken == ["hoop 0", "hoop 1"]


def test_the_hoop_tool_stays_in_hand_until_the_player_turns_to_something_else(maker):
    maker.place("Hoop", (500, 200), (700, 400))
    maker.drag((700, 400), (700, 450))
    maker.click(900, 450)
    maker.click(*maker["things"]["spawn 0"])
    assert (len(maker.level.hoops), maker["selection"]) == (4, "spawn 0")
    maker.click(640, 100)
    assert (len(maker.level.hoops), maker["selection"]) == (4, None)


@pytest.mark.parametrize("meshes", [False, True], ids=["stamps", "meshes"])
def test_a_thread_leads_from_each_hoop_to_the_next(tmp_path, meshes):
    maker = Maker(tmp_path, size=(640, 360))
    maker.app.settings.high_contrast, maker.app.canvas.draws_meshes = True, meshes  # on a black sky
    maker.place("Hoop", (300, 500), (900, 500))
    maker.wait(0.4)
    green = pygame.surfarray.array_green(maker.screenshot())
    assert green[250:400, 248:253].max(axis=1).min() > 20
    assert not green[250:400, 240:246].any()


def test_the_usual_shortcuts(maker):
    maker.place("Star", (640, 300))
    maker.send(Shortcut("d"))
    x = maker.level.bodies[1].position.x
    maker.key("ArrowLeft")
    assert maker.level.bodies[1].position.x == pytest.approx(x - 2, abs=0.1)
    counts = []
    for press in "Delete", Shortcut("z"), Shortcut("z", shift=True), Shortcut("z"), Shortcut("y"):
        maker.key(press) if isinstance(press, str) else maker.send(press)
        counts.append(len(maker.level.bodies))
    assert counts == [1, 2, 1, 2, 1]


def test_cut_copy_and_paste_work_at_the_pointer_and_between_levels(maker):
    maker.place("Ring", (640, 300))
    maker.send(Shortcut("x"))
    assert not maker.level.bodies
    maker.point(Phase.MOVE, 500, 320)
    maker.send(Shortcut("v"))
    assert (len(maker.level.bodies), maker["things"]["body 0"]) == (5, pytest.approx((500, 320), abs=0.5))
    maker.click(*maker["things"]["spawn 0"])
    maker.send(Shortcut("x"))
    maker.choose("Done", "New level", "Paste")
    maker.click(700, 300, 1)
    assert (len(maker.level.bodies), maker["things"]["body 0"]) == (5, pytest.approx((700, 300), abs=0.5))

    maker.place("Spare", (400, 100))
    maker.send(Shortcut("c"))
    maker.choose("Done", "New course")
    maker.send(Shortcut("v"))
    assert (maker["text"], {"Paste", "Undo"} & set(maker["widgets"])) == ("That belongs in Voyage.", set())


def test_copy_puts_the_thing_in_hand_for_a_finger_or_a_pad(maker):
    maker.place("Star", (400, 300))
    maker.choose("Copy", finger=1)
    maker.click(800, 200, 1)
    assert maker["things"]["body 1"] == pytest.approx((800, 200), abs=0.5)
    maker.button(LEFT, A, B, RIGHT, RIGHT, A)
    assert maker["text"] == "Press A to place the copy"
    maker.button(A)
    assert len(maker.level.bodies) == 3


def test_a_pad_alone_places_moves_weighs_and_deletes(maker):
    maker.button(LEFT, LEFT)
    maker.button(DOWN, A)
    assert maker["text"] == "Press A to place a black hole"
    maker.button(A)
    x, y = maker["things"]["body 0"]
    maker.button(A, RIGHT, RIGHT, A)
    assert maker["things"]["body 0"] == pytest.approx((x + 20, y), abs=0.5)
    maker.button(*[12] * 9, A, 12, 12, 12, A)
    assert maker.level.document.black_holes[0].solar_masses == 8
    maker.button(B)
    assert maker["focus"] == "Kind"
    maker.button(RIGHT, RIGHT, RIGHT, A)
    assert not maker.level.bodies


def test_the_scrubber_moves_time_and_a_tap_brings_a_body_back_to_where_it_opens(maker):
    maker.place("Binary", (640, 300))
    opening, (x, y) = maker["things"]["body 0"], maker["widgets"]["Time"].centre
    maker.wait(1)
    maker.click(x, y)
    assert (maker["tick"], maker["handles"]) == (15 * 120, {})
    assert maker["things"]["body 0"] != pytest.approx(opening, abs=5)
    maker.click(*maker["things"]["body 0"])
    assert (maker["tick"], maker["things"]["body 0"], set(maker["handles"])) == (
        0,
        opening,
        {"Mass", "Spread"},
    )


@pytest.mark.parametrize("kind", ["New course", "New level"])
def test_one_press_flies_and_one_returns_with_no_fade_and_leaves_a_trail(maker, kind):
    maker.choose("Done", kind)
    maker.wait(0.6)
    maker.key("KeyT")
    assert (maker["scene"], maker.app.scenes._light) == ("playing", 1)
    assert ("goes back to the editor" in words(maker)) == (kind == "New course")
    maker.point(Phase.DOWN, 900, 300)
    maker.wait(0.5)
    flown = maker["tick"]
    maker.key("Escape")
    assert (maker["scene"], maker.app.scenes._light, maker["clearedMs"]) == ("editor", 1, None)
    assert maker["trail"] == flown + 1 > 50


def test_a_test_starts_from_a_hoop_or_a_moment_and_then_is_no_clear(maker):
    maker.place("Hoop", (800, 251))
    hoop = maker.level.hoops[0]
    maker.choose("Jump in")
    assert (maker["craft"], maker["hoop"]) == ([hoop.x, hoop.y], 1)
    maker.settle()
    maker.point(Phase.DOWN, 1043, 209)
    maker.until("editor")
    assert maker["clearedMs"] is None
    maker.point(Phase.UP, 1043, 209)
    maker.key("Escape", "Period", "Period")
    pose = maker.app.scenes.top.desk.trail.at(48)
    maker.choose("Jump in")
    assert (maker["tick"], complex(*maker["craft"]), complex(*maker["velocity"])) == (
        48,
        pose.place,
        pose.velocity,
    )


def test_a_route_is_found_in_slices_can_be_cancelled_and_is_raced_but_is_no_clear(maker, monkeypatch):
    with monkeypatch.context() as slowly:
        slowly.setattr("game.scenes.editor.desk.SEARCH_SLICE", 0)
        maker.choose("Route")
        assert maker["text"].startswith("Finding a route")
        maker.choose("Cancel")
    maker.wait(0.2)
    assert maker["routeMs"] is None
    maker.choose("Route")
    while "Cancel" in maker["widgets"]:
        maker.send()
    assert 2000 < maker["routeMs"] < 4000  # 970 px from rest at 250 px/s² takes 2.8 s
    maker.choose("Share")
    assert (maker["scene"], maker["clearedMs"]) == ("editor", None)
    maker.choose("Test")
    assert maker["ghosts"] == ["Route"]
    maker.key("Escape")
    maker.place("Star", (640, 100))
    assert maker["routeMs"] is None


def test_setup_is_saved_undone_and_written_as_an_ordinary_file(maker, tmp_path):
    maker.place("Ring", (640, 300))
    maker.choose("Setup", "Sky", "Name")
    maker.send(Typed("Île <b>"))
    maker.key("Enter")
    fuel = maker["widgets"]["Fuel"]
    maker.click(fuel.x + 30, fuel.centre[1])
    maker.choose("Save file", "Back")
    written = (tmp_path / "downloads/le-b.json").read_bytes()
    level = load_level(written, "mine.json")
    assert (level.hash, level.id, level.name, level.fuel) == (maker["hash"], "mine", "Île <b>", 15 * 120)
    assert (level.galaxy, len(written.splitlines())) == ("sombrero", 16)
    maker.choose("Undo")

    again = Maker(tmp_path)
    again.choose("Done")
    assert again["rows"] == ["Île <b>"]
    again.choose("Level 1")
    assert again.level.document == maker.level.document
    again.choose("Setup", "Delete", "Delete")
    assert (again["scene"], again["rows"]) == ("shelves", [])
    again.open_file("Open file", "le-b.json")
    assert again["hash"] == level.hash


def test_every_shipped_level_opens_from_its_shelf_and_is_saved_with_its_hash(maker, tmp_path):
    library = Library()
    maker.choose("Done", "Remix")
    for number, level_id in enumerate([*library.listings, *library.order], 1):
        if f"Level {number}" not in maker["widgets"]:
            maker.choose("Next")
        maker.choose(f"Level {number}")
        maker.finish_jobs()
        maker.send(Shortcut("s"))
        [file] = (tmp_path / "downloads").iterdir()
        assert load_level(file.read_bytes(), file.name).hash == maker["hash"] == library.by_id(level_id).hash
        file.unlink()
        maker.key("Escape")


def test_a_level_of_long_leads_opens_and_is_edited_over_many_frames(maker, tmp_path, monkeypatch):
    for budget in "long_job.SLICE", "editor.desk.PATIENCE":
        monkeypatch.setattr(f"game.scenes.{budget}", 0)
    planet = {"solarMasses": 1, "radius": 0.01, "orbit": {"apoapsis": 0.3, "lead": 9}}
    course = {
        "game": "slingshot",
        "spawn": {"x": 0, "y": 0},
        "hoops": [{"x": 1, "y": 1}],
        "planets": [planet] * 2,
    }
    (tmp_path / "downloads").mkdir()
    (tmp_path / "downloads/slow.json").write_text(json.dumps(course | {"blackHoles": [{"solarMasses": 4}]}))
    maker.open_file("Done", "Open file", "slow.json")
    maker.settle()
    maker.drag(maker["things"]["body 0"], (600, 300))
    assert maker["scene"] == "working"
    maker.finish_jobs()
    assert maker["things"]["body 0"] == pytest.approx((600, 300), abs=0.5)


def test_every_screen_suits_a_phone(maker):
    maker.place("Hoop", (640, 340))
    assert faults(maker) == []
    maker.choose("Undo")
    maker.place("Ring", (640, 300))
    maker.click(*maker["things"]["body 1"])
    for labels in [], ["Setup"], ["Back", "Done"], ["Remix"], ["New level"], ["Setup"]:
        maker.choose(*labels)
        maker.wait(0.7)
        assert faults(maker) == []
