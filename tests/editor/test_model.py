import random
from collections import Counter

import numpy as np
import pytest

from game.editing.actions import actions_on, cut
from game.editing.clipboard import Clip
from game.editing.dials import FUEL, LENGTH
from game.editing.forecast import SAMPLE, Forecast
from game.editing.handles import handles_of
from game.editing.kit import Start
from game.editing.moving import moved
from game.editing.problems import problems_of
from game.editing.things import Edit, EditError, Sort, Thing, discs
from game.editing.voyage_kit import flight_from
from game.library import Library
from game.sim.levels.bodies import Bodies
from game.sim.levels.format import document_text
from game.sim.levels.level import Kind
from game.sim.levels.loader import load_level
from game.sim.slingshot.ephemeris import ephemeris_of
from game.sim.slingshot.path import Craft, Path
from game.sim.slingshot.rules import SLINGSHOT
from game.sim.steps import finish
from game.sim.verify import verify
from game.sim.voyage import rules
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.world import World
from tests.editor.edits import COURSE, VOYAGE, Sketch

LIBRARY = Library()
MIDDLE = 640 + 360j


def sketch_of(level_id):
    level = LIBRARY.by_id(level_id)
    return Sketch(COURSE if level.hoops else VOYAGE, level)


def random_edit(sketch, dice):
    def anywhere():
        reach = dice.choice([1, 1, 1, 8])
        return (
            complex(dice.uniform(0, sketch.level.width), dice.uniform(0, 720)) * reach - (reach - 1) * MIDDLE
        )

    level, thing = sketch.level, dice.choice(list(discs(sketch.level)))
    kinds = {
        "place": [lambda tool=tool: tool.place(level, anywhere(), thing) for tool in sketch.kit.tools],
        "move": [lambda: moved(level, thing, anywhere())],
        "act": list(actions_on(level, thing).values()),
        "clip": [lambda: cut(level, thing), lambda: Clip(level, thing).tool.place(level, anywhere(), thing)]
        * bool(actions_on(level, thing)),
        "pull": [
            lambda each=each: each.drag(
                dice.choice([anywhere(), each.at + dice.gauss(0, 30), discs(level)[thing].centre])
            )
            for each in handles_of(level, thing)
        ],
        "turn": [
            lambda dial=dial: Edit(dial.turned(level.document, dice.choice([1, -1])))
            for dial in sketch.kit.dials
        ],
    }
    kind = dice.choice([kind for kind, edits in kinds.items() if edits])
    return kind, dice.choice(kinds[kind])


@pytest.mark.parametrize(
    "origin", [COURSE, VOYAGE, "level2", "level6", "level10", next(iter(LIBRARY.listings))]
)
def test_random_edits_always_load_and_undo_to_where_they_began(origin):
    dice = random.Random(origin if isinstance(origin, str) else origin.noun)
    sketch = sketch_of(origin) if isinstance(origin, str) else Sketch(origin)
    first, made = sketch.level, Counter()
    for _ in range(100):
        kind, edit = random_edit(sketch, dice)
        try:
            sketch.apply(edit())
        except EditError:
            continue
        made[kind] += 1
        loaded = load_level(document_text(sketch.level.document).encode(), "file")
        assert (loaded.hash, loaded.warnings) == (sketch.level.hash, ())
        assert sketch.now.selection in (None, *discs(sketch.level))
    assert min(made[kind] for kind in ("place", "move", "act", "clip", "pull", "turn")) > 5
    last, steps = sketch.level, len(sketch.past)
    assert problems_of(Forecast(last, 8)).keys() <= discs(last).keys()
    for _ in range(steps):
        sketch.undo()
    assert sketch.level == first
    for _ in range(steps):
        sketch.redo()
    assert sketch.level == last


def test_every_shipped_level_keeps_its_hash_through_an_added_and_deleted_hole():
    for level_id in LIBRARY.ids:
        sketch = sketch_of(level_id).place("Hole", MIDDLE).act("Delete")
        assert (
            load_level(document_text(sketch.level.document).encode(), "file").hash
            == LIBRARY.by_id(level_id).hash
        )


def after_two_seconds(level):
    bodies = Bodies(level.bodies)
    for _ in range(240):
        bodies.step()
    return {(mover.x, mover.y) for mover in bodies.movers}


@pytest.mark.parametrize("tool", ["Hole", "Star", "Planet", "Binary", "Ring"])
@pytest.mark.parametrize("level_id", ["level2", "level6", "level13"])
def test_adding_a_body_moves_nothing_else(level_id, tool):
    sketch = sketch_of(level_id)
    before = after_two_seconds(sketch.level)
    assert before < after_two_seconds(sketch.place(tool, 900 + 300j).level)


@pytest.mark.parametrize("level_id", ["level1", "level6", "level13"])
def test_a_host_is_cut_with_its_system_and_pasted_whole_into_another_game(level_id):
    source = sketch_of(level_id)
    bodies = source.level.bodies
    [(host, _)] = Counter(body.host for body in bodies if body.host is not None).most_common(1)
    clip, sketch = Clip(source.level, Thing(Sort.BODY, host)), Sketch(COURSE).place("Hole", 90j)
    gone = len(bodies) - len(source.apply(cut(*clip)).level.bodies)
    pasted = sketch.apply(clip.tool.place(sketch.level, MIDDLE, None)).level.bodies[1:]
    assert len(pasted) == gone > 2
    for body in pasted:
        opening = complex(*body.position) - MIDDLE + complex(*bodies[host].position)
        assert any(abs(complex(*old.position) - opening) < 0.5 and old.well == body.well for old in bodies)
        assert body.host != 0


def test_a_pasted_satellite_opens_where_it_is_put_and_goes_round_what_pulls_it_there():
    source = Sketch(COURSE).place("Hole", MIDDLE).pull("Orbit", 160).pull("Shape", 60)
    paste, sketch = Clip(*source.now).tool.place, Sketch(VOYAGE)
    with pytest.raises(EditError, match="for it to go round"):
        paste(sketch.level, MIDDLE, None)
    sketch.place("Hole", 300 + 360j).place("Star", 1800 + 360j)
    old, new = source.level.bodies[1], sketch.apply(paste(sketch.level, 1800 + 60j, None)).level.bodies[2]
    assert (new.host, new.position) == (1, pytest.approx((1800, 60), abs=0.5))
    assert new.orbit.periapsis == pytest.approx(300 * old.orbit.periapsis / old.orbit.apoapsis, abs=0.5)


def test_two_binaries_leave_each_other_alone():
    sketch = Sketch(COURSE).place("Binary", 400 + 300j).pull("Spread", 60)
    alone = after_two_seconds(sketch.level)
    assert alone < after_two_seconds(sketch.place("Binary", 700 + 300j).level)


@pytest.mark.parametrize("level_id", LIBRARY.order)
def test_lengthening_a_level_moves_only_its_gate(level_id):
    sketch = sketch_of(level_id)
    old = sketch.level
    new = sketch.apply(Edit(LENGTH.turned(old.document, 1))).level
    gate = Thing(Sort.GATE)
    for thing, (centre, _) in discs(old).items():
        shift = new.width - old.width if thing == gate else 0
        assert abs(discs(new)[thing].centre - centre - shift) < 0.2
    assert new.width > old.width
    assert new.camera(600) == pytest.approx(old.camera(600), rel=0.01)


def test_an_orbit_is_dragged_out_of_its_host_and_opens_where_it_is_put():
    sketch = Sketch(COURSE).place("Star", 100 + 100j).place("Hole", MIDDLE).pull("Orbit", 160)
    planet = sketch.now.selection
    assert sketch.level.bodies[sketch.level.bodies[planet.number].host].kind is Kind.BLACK_HOLE
    sketch.apply(moved(sketch.level, planet, MIDDLE + 250j)).pull("Shape", 100j)
    body = sketch.level.bodies[planet.number]
    assert body.position == pytest.approx((640, 610), abs=0.5)
    assert body.orbit.periapsis == pytest.approx(150, abs=0.5)


@pytest.mark.parametrize("tool", ["Binary", "Ring"])
def test_reverse_turns_a_whole_ring_the_other_way(tool):
    sketch = Sketch(COURSE).place(tool, MIDDLE)
    sketch.select(Thing(Sort.BODY, 1))
    before = [complex(*body.velocity) for body in sketch.level.bodies]
    assert any(before)
    assert [-complex(*body.velocity) for body in sketch.act("Reverse").level.bodies] == before


def test_the_rim_of_a_hole_follows_its_mass_handle():
    sketch = Sketch(COURSE).place("Hole", MIDDLE)
    before = sketch.level.bodies[0].well.shadow
    assert sketch.pull("Mass", -40j).level.bodies[0].well.shadow == pytest.approx(before + 40, abs=1)


def test_deleting_a_host_halts_its_planets_where_they_stood():
    sketch = Sketch(COURSE).place("Ring", MIDDLE)
    planets = [body.position for body in sketch.level.bodies[1:]]
    left = sketch.act("Delete").level.bodies
    assert np.allclose([body.position for body in left], planets, atol=0.1)
    assert not any(body.feels for body in left)


def test_hoops_come_in_the_order_that_they_are_placed_and_before_the_finish():
    sketch = Sketch(COURSE).place("Hoop", 320 + 90j).place("Hoop", 640 + 90j).place("Hoop", 960 + 90j)
    assert [hoop.x for hoop in sketch.level.hoops] == [320, 640, 960, 1120]
    assert [hoop.x for hoop in sketch.act("Sooner").level.hoops] == [320, 960, 640, 1120]


def test_what_the_loader_would_refuse_is_refused_in_plain_words():
    sketch = Sketch(COURSE).place("Hole", MIDDLE).pull("Orbit", 60)
    with pytest.raises(EditError, match="That would break an orbit"):
        sketch.pull("Shape", 95)
    sketch.select(Thing(Sort.HOOP))
    with pytest.raises(EditError, match="needs its finish"):
        sketch.act("Delete")
    for _ in range(62):
        sketch.place("Planet", 90j)
    with pytest.raises(EditError, match="room for 64"):
        sketch.place("Star", 90j)


def test_a_dial_stops_at_its_ends_and_fuel_ends_in_no_limit():
    limited = FUEL.turned(COURSE.blank, -1)
    assert limited.fuel == 15
    assert FUEL.turned(FUEL.turned(limited, 1), 1) == COURSE.blank


def foreseen(level, ticks=600, earlier=None):
    forecast = Forecast(level, ticks, earlier)
    while forecast.work(10_000):
        pass
    return forecast


@pytest.mark.parametrize("level_id", ["level2", "level6", "level10", "level12"])
def test_the_forecast_is_the_game_s_own_motion(level_id):
    level = LIBRARY.by_id(level_id)
    world = World(level, head_start=100 * SAMPLE)
    assert foreseen(level).places(100 * SAMPLE) == [
        complex(mover.x, mover.y) for mover in world.bodies.movers
    ]


def test_the_forecast_follows_a_merging_pair():
    course = Sketch(COURSE).place("Merger", MIDDLE).level
    assert foreseen(course).places(80) == [complex(each.x, each.y) for each in ephemeris_of(course).at(80)]


def test_a_drag_keeps_the_tracks_that_it_does_not_change():
    sketch = Sketch(COURSE).place("Ring", 400 + 360j).place("Binary", 900 + 360j)
    earlier = foreseen(sketch.level)
    later = Forecast(sketch.apply(moved(sketch.level, sketch.now.selection, 1000 + 300j)).level, 600, earlier)
    assert sorted(len(later.track(number)) for number in later.moving) == [1, 1, 151, 151, 151, 151]


def test_the_coasting_path_is_the_one_that_a_player_is_shown():
    course = Sketch(COURSE).place("Hole", MIDDLE).level
    path = Path(course)
    path.follow(Craft(0, *course.spawn, *course.velocity))
    assert list(COURSE.coast(course))[:200] == list(map(complex, path.xs, path.ys))[:200]


def test_problems_are_told_on_the_things_that_have_them():
    sketch = Sketch(COURSE).place("Hole", MIDDLE).pull("Orbit", 150)
    planet = sketch.now.selection
    assert problems_of(foreseen(sketch.level)) == {}
    sketch.apply(moved(sketch.level, planet, MIDDLE + 450))
    assert problems_of(foreseen(sketch.level)) == {planet: "This orbit leaves the board"}
    sketch.pull("Shape", 400).place("Star", complex(*sketch.level.spawn)).place("Star", -300 + 0j)
    assert problems_of(foreseen(sketch.level)) == {
        Thing(Sort.BODY, 3): "This orbit hits what it goes round",
        Thing(Sort.BODY, 2): "This is off the board",
        Thing(Sort.SPAWN): "The start is inside a body",
    }


def route_on(sketch):
    search, progress = sketch.kit.find_route(sketch.level), []
    try:
        while True:
            progress.append(next(search))
    except StopIteration as end:
        route = end.value
    assert progress == sorted(progress)
    assert 0 <= progress[0] < progress[-1] <= 1.001
    return route


@pytest.mark.parametrize(("kit", "game"), [(COURSE, SLINGSHOT), (VOYAGE, rules.VOYAGE)])
def test_a_route_is_a_true_winning_flight(kit, game):
    sketch = Sketch(kit).place("Hole", MIDDLE + 100)
    route = route_on(sketch)
    verify(route.clear._replace(levels=(sketch.level.document,)), game, Library())
    assert kit.clear_ms(route.clear) == pytest.approx((len(route.poses) - 1) * 1000 / 120, abs=10)


def test_a_voyage_test_can_begin_at_any_moment_clear_of_the_bodies():
    level = Sketch(VOYAGE).place("Hole", 700 + 256 + 360j).level
    flight = finish(flight_from(level, ROSTER[0], Start(tick=600)))
    assert flight.tick == 600
    assert 0 < flight.position.x - level.camera(600) < 640
    assert abs(complex(*flight.position) - (956 + 360j)) > 250
