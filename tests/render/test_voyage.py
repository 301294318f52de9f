"""What a flight looks like, read back from the pixels."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.render.galaxies import GALAXIES
from game.render.voyage.hulls import PALETTES, rasterise_hull
from game.render.voyage.rocks import SHAPES, Rocks
from game.render.voyage.view import VoyageView
from game.settings import Motion, Settings
from game.sim.levels.document import GalaxyName
from game.sim.voyage.command import NO_INPUT, aim
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight, Ghost
from tests.render.pictures import (
    Show,
    X,
    Y,
    brightest_nebula,
    centre_of,
    contrast,
    distance_from,
    level,
    luminance,
    pixels,
)

HOLE = {"blackHoles": [{"solarMasses": 14}]}
STAR = {"stars": [{"solarMasses": 0.01, "radius": 0.1}]}
ENDINGS = {
    Outcome.CONSUMED: (HOLE, aim(640, 360)),
    Outcome.BURN: (STAR, aim(640, 360)),
    Outcome.IMPACT: ({"asteroids": {"count": 600}}, aim(900, 360)),
    Outcome.GATE: ({}, aim(1280, 360)),
}
FROM_MIDDLE = distance_from(640, 360)


def ended(canvas, outcome, backdrop="", **settings):
    keys, command = ENDINGS[outcome]
    show = Show(canvas, level(backdrop, **keys), **settings).fly_to_the_end(command)
    assert show.flight.outcome is outcome
    return show


def test_a_hole_is_true_black_out_to_a_white_rim_at_its_shadow(canvas):
    show = Show(canvas, level(**HOLE))
    picture, shadow = show.picture(), show.flight.level.bodies[0].well.shadow
    assert not picture[shadow - 1 > FROM_MIDDLE].any()
    assert picture[np.abs(FROM_MIDDLE - shadow - 1) < 0.3].mean() > 220


@pytest.mark.parametrize("kind", ["main-sequence", "red-giant", "white-dwarf"])
def test_a_star_ends_where_it_kills_and_has_no_seams(canvas, kind, monkeypatch):
    monkeypatch.setattr("game.render.bodies.MOST_RESTLESS", 0)  # loops of gas would pass in front
    light = Show(canvas, level("", stars=[{"solarMasses": 1, "radius": 0.4, "kind": kind}])).picture().max(2)
    assert light[FROM_MIDDLE < 287].min() > light[(FROM_MIDDLE > 290) & (FROM_MIDDLE < 340)].max()


@pytest.mark.parametrize("radius", [0.05, 0.2])
def test_a_planet_is_lit_from_its_sun_and_rimmed_all_round(canvas, radius):
    sun = {"solarMasses": 1, "radius": 0.02, "x": 0.5, "y": 1.4}
    picture = Show(canvas, level("", stars=[sun], planets=[{"solarMasses": 0.1, "radius": radius}])).picture()
    x, y = centre_of(picture.sum(2) * (720 * radius > FROM_MIDDLE)) - (640, 360)
    assert y > 720 * radius / 4 > abs(x) * 2
    rim = (picture.max(2) > 60) & (np.abs(FROM_MIDDLE - 720 * radius) < 1.5)
    assert len(set(np.degrees(np.arctan2(Y - 360, X - 640))[rim] // 10)) == 36


@pytest.mark.parametrize(
    "keys",
    [
        {"blackHoles": [{"solarMasses": 1e-9}]},
        {"blackHoles": [{"solarMasses": 1000, "y": 3}]},
        {"blackHoles": [{"solarMasses": 61}]},
        {"stars": [{"solarMasses": 1, "radius": radius} for radius in (20, 0.0001)]},
        {"planets": [{"solarMasses": 1, "radius": radius} for radius in (20, 0.0001)]},
        {"gate": {"x": 0.5, "y": 0.5, "width": 1, "height": 2}},
    ],
)
def test_the_largest_and_smallest_bodies_bake_only_a_few_screenfuls(canvas, keys):
    Show(canvas, level()).picture()
    before = {*canvas._cache._young, *canvas._cache._old}
    assert Show(canvas, level(**keys)).picture().any()
    baked = sum(art.pixels for key, art in canvas._cache._young.items() if key not in before)
    assert 0 < baked < 5 * 1280 * 720


@pytest.mark.parametrize("content", [None, b"", b"not a picture", b"\xff\xd8\xff\xe0 cut short"])
def test_a_backdrop_that_cannot_be_read_gives_a_black_sky(canvas, tmp_path, content):
    if content is not None:
        (tmp_path / "sky.jpg").write_bytes(content)
    assert not Show(canvas, level(str(tmp_path / "sky.jpg"))).picture()[FROM_MIDDLE < 300].any()


@pytest.mark.parametrize(("size", "depth"), [((40, 400), 32), ((3000, 100), 24), ((2, 2), 8)])
def test_any_backdrop_covers_the_screen(canvas, tmp_path, size, depth):
    image = pygame.Surface(size, depth=depth)
    image.fill("blue")
    pygame.image.save(image, tmp_path / "sky.png")
    assert Show(canvas, level(str(tmp_path / "sky.png"))).picture()[300:, :1000, 2].min() > 240


def draw_rock(canvas, path, serial=0, galaxy=GalaxyName.ANDROMEDA):
    """One rock that has flown through these points, a tick apart."""
    opening = Flight(level(asteroids={"count": 1}), ROSTER[0]).moment._replace(rock_serial=np.array([serial]))
    points, rocks = np.array(path, float)[:, :, None], None
    for tick, point in enumerate(points):
        velocity = (point - points[max(0, tick - 1)]) * 120
        moment = opening._replace(tick=tick, rocks=point, rock_velocity=velocity, entered=[])
        rocks = rocks or Rocks(moment, galaxy)
        rocks.record(moment)
    canvas.begin()
    rocks.draw(canvas, 0j, 0.0, np.zeros(1, bool), 1.0)
    return pixels(canvas)


@pytest.mark.parametrize("galaxy", GalaxyName)
def test_a_rock_at_rest_is_faceted_and_stands_out_from_the_brightest_sky(canvas, galaxy):
    sky = brightest_nebula(GALAXIES[galaxy].sky)
    for shape in range(SHAPES):
        picture = draw_rock(canvas, [(640, 360)], shape, galaxy)
        body = luminance(picture[FROM_MIDDLE < 3])
        assert contrast(body.mean(), sky) >= 3
        assert body.max() > 1.8 * body.min()
        assert not picture[FROM_MIDDLE > 13].any()  # no halo


def test_a_tail_follows_the_curve_that_its_rock_flew(canvas):
    angles = np.linspace(-2, 0, 50)
    picture = draw_rock(canvas, np.column_stack([640 + 50 * np.cos(angles), 360 + 50 * np.sin(angles)]))
    tail = (picture[..., 0] > 12) & (distance_from(690, 360) > 14)
    assert distance_from(690, 360)[tail].max() > 45  # where the tangent is 17 px off the curve
    assert np.abs(FROM_MIDDLE[tail] - 50).max() < 5


def test_the_hulls_differ_in_outline_and_wear_their_colours():
    hulls = {craft.id: rasterise_hull(craft, 2) for craft in ROSTER}
    masks = {id_: pygame.surfarray.array_alpha(hull) > 127 for id_, hull in hulls.items()}
    for one, other in combinations(masks.values(), 2):
        assert (one & other).sum() / (one | other).sum() < 0.6
    for id_, hull in hulls.items():
        assert 38 <= max(hull.get_bounding_rect(128).size) / 2 <= 57
        assert hull.get_rect().inflate(-2, -2).contains(hull.get_bounding_rect(128))
        mean = pygame.surfarray.array3d(hull)[masks[id_]].mean(axis=0)
        assert min(PALETTES, key=lambda each: np.linalg.norm(PALETTES[each].main - mean)) == id_


def test_motion_is_drawn_between_ticks(canvas):
    show = Show(canvas, level("")).fly(60, aim(1200, 72))
    antennae = [np.nonzero(show.picture(alpha)[:150, :900, 1] > 150)[1].max() for alpha in (0, 0.5, 1)]
    assert np.diff(antennae) == pytest.approx(show.flight.velocity.x / 240, abs=1)


def test_a_ghost_is_drawn_faintly_and_a_spare_until_it_is_taken(canvas):
    ghost = Ghost(ROSTER[0], [aim(128, 600)] * 400)
    show = Show(canvas, level("", spares=[{"x": 0.5, "y": 0.1}]), [ghost]).fly(300)
    picture, spare = show.picture(), distance_from(640, 72) < 30
    assert 40 < picture[distance_from(*show.flight.ghosts[0].position) < 20].max() < 130
    assert picture[spare].max() > 200
    assert not show.fly(400, aim(1000, 72)).picture()[spare].any()


def test_each_death_scatters_in_its_own_way(canvas):
    def debris(outcome):
        show = ended(canvas, outcome, motion=Motion.REDUCED).fly(80)
        lit = np.abs(show.picture() - show.fly(200).picture()).max(2)
        return (lit > 40) & (FROM_MIDDLE < 500), show.flight

    shards, flight = debris(Outcome.CONSUMED)
    assert shards.sum() > 500
    assert FROM_MIDDLE[shards].max() < flight.level.bodies[0].well.shadow

    plume, flight = debris(Outcome.BURN)
    outward = np.subtract(flight.position, (640, 360)) / 72
    assert (centre_of(plume) - flight.position) @ outward > 25

    pieces, flight = debris(Outcome.IMPACT)
    rows, columns = np.nonzero(pieces)
    assert len(set(np.arctan2(rows - rows.mean(), columns - columns.mean()) // (np.pi / 4))) == 8


@pytest.mark.parametrize("outcome", ENDINGS)
def test_drawing_a_flight_does_not_change_it_and_no_ending_floods_the_screen(canvas, outcome):
    keys, command = ENDINGS[outcome]
    show, unseen = Show(canvas, level(**keys)), Flight(level(**keys), ROSTER[0])
    while not show.flight.over:
        show.fly(1, command)
        unseen.step(command)
        if show.flight.tick % 30 == 0:
            show.view.draw(0.5)
    assert show.flight.result() == unseen.result()
    frames = np.array([luminance(show.fly(8).picture()[::4, ::4]) for _ in range(8)])
    assert 0 < (np.ptp(frames, axis=0) > 0.1).mean() < 0.1


def test_the_vignette_cannot_flash_however_fast_danger_comes_and_goes(canvas, monkeypatch):
    monkeypatch.setattr(Flight, "danger", property(lambda flight: float(flight.tick // 15 % 2)))  # 4 Hz
    show = Show(canvas, level(""))
    edge = [show.fly(5).picture()[690:, 300:900, 0].mean() for _ in range(24)]
    assert min(edge[12:]) > 0.6 * max(edge) > 20


def test_reduced_motion_stills_the_screen_shake_the_lens_and_the_gate(canvas):
    for motion, still in (Motion.REDUCED, True), (Motion.FULL, False):
        show = ended(canvas, Outcome.BURN, motion=motion).fly(2)
        before, after = show.picture(), show.fly(3).picture()
        assert (before == after)[:, 1240:].all() == still  # the gate's slit
        assert (before == after)[:, 1100:1240].all() == still  # its chevrons
        bent = Show(canvas, level(**HOLE), motion=motion).picture() != Show(canvas, level()).picture()
        assert (not bent[np.abs(FROM_MIDDLE - 250) < 10].any()) == still


def test_high_contrast_blacks_the_sky_and_thickens_the_rim(canvas):
    usual = Show(canvas, level(**HOLE)).picture()
    canvas.high_contrast = True
    bold = Show(canvas, level(**HOLE)).picture()
    assert not bold[np.abs(FROM_MIDDLE - 280) < 30].any()
    rims = [(picture[FROM_MIDDLE < 155] > 200).sum() for picture in (usual, bold)]
    assert rims[1] > 2 * rims[0]


def test_after_its_opening_frames_a_level_bakes_nothing_large(canvas, monkeypatch):
    canvas.restore()
    far = [{"solarMasses": 0.01, "x": x, "y": 0.6, "radius": 0.21} for x in (0.5, 0.7, 0.9)]
    show = Show(canvas, level(width=3, sail=2, stars=far[:2], planets=far[2:]))
    for _ in range(20):
        canvas.begin()
        show.view.draw(1.0)
    baked, put = [], canvas._cache.put
    monkeypatch.setattr(canvas._cache, "put", lambda key, art: (baked.append(art.pixels), put(key, art)))
    for _ in range(12):
        show.fly(20, aim(300, 40)).picture()
    assert show.flight.moment.camera == 2560
    assert max(baked) < 12_000  # the turned copies of the craft and its wake


def test_a_view_can_begin_in_mid_flight(canvas):
    show = Show(canvas, level(asteroids={"count": 20}, width=3, sail=10)).fly(200, aim(500, 100))
    late = VoyageView(canvas, show.flight, Settings())
    for _ in range(80):
        events = show.flight.step(NO_INPUT)
        show.view.tick(events)
        late.tick(events)
    watched, show.view = show.picture(), late
    assert (np.abs(show.picture() - watched) > 8).mean() < 1e-3
