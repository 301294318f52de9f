"""Each mark, count and best on screen follows from what is stored, and each game explains itself."""

from datetime import UTC, datetime, timedelta

import pytest

from game import clock
from game.input.events import Focus, Key, Phase
from game.render.arena import wells
from game.render.arena.effects import Aftermath
from game.scenes.arena.hints import DANGERS
from game.scenes.voyage import hints
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.arena.power_ups import Capsule
from game.sim.arena.tuning import POWER_UPS
from tests.cabinet.legibility import faults, texts, words
from tests.cabinet.rig import Rig
from tests.store.builders import campaign, scoring

GATE, STAR, SPARE = (1200, 360), (384, 360), (640, 216)
EFFECTS = [
    "faster ship",
    "2 times",
    "3 times",
    "5 times",
    "slower rocks",
    "faster fire",
    "3 bolts",
    "ram rocks",
    "ship back",
]
NOON = datetime(2027, 3, 14, 12, 0, tzinfo=UTC)


@pytest.fixture
def start(tmp_path):
    """Each call is a reload."""
    library = campaign(tmp_path / "levels", [f"level{number}" for number in range(1, 7)])
    return lambda **query: Rig(tmp_path, library=library, **query)


@pytest.fixture
def set_time(monkeypatch):
    def set_time(moment):
        monkeypatch.setattr(clock, "utc_now", lambda: moment)

    set_time(NOON)
    return set_time


def head_for(game, place, until=None):
    game.until("playing")
    for nudge in (60, 0):
        game.point(Phase.MOVE, place[0] + nudge, place[1])
    game.until(until) if until else game.wait(1.5)


def marks(game, level_id="level1"):
    return game.app.profile.progress.of([level_id])[level_id]


def test_a_clear_after_wrecks_is_not_clean_however_the_level_was_reopened(start):
    head_for(start(level="level1"), STAR, "wreck")
    game = start(level="level1")
    head_for(game, GATE, "clear")
    assert (marks(game).cleared, marks(game).clean) == (True, False)


def test_a_first_clear_after_a_restart_is_clean(start):
    game = start(level="level1")
    game.key("KeyR")
    head_for(game, GATE, "clear")
    assert marks(game).clean


def test_a_spare_taken_in_practice_is_found_at_once(start):
    game = start(level="level1")
    head_for(game, SPARE)
    assert (game["scene"], marks(start()).spares) == ("playing", 1)


def test_the_title_counts_a_spare_taken_before_quitting(start):
    game = start()
    game.choose("Play", "superbug")
    head_for(game, STAR, "wreck")
    head_for(game, SPARE)
    game.key("Escape")
    game.choose("Quit")
    assert game["text"] == start()["text"] == "Level 1, 3 craft left"


def test_practice_counts_the_levels_that_are_cleared(start):
    for level_id, count in (("level1", "1 of 6"), ("level6", "2 of 6"), ("level6", "2 of 6")):
        game = start(level=level_id)
        head_for(game, GATE, "clear")
        assert game["text"] == count
    game.wait(1)
    assert faults(game) == []


def test_voyage_names_its_dangers_and_spares_until_they_are_known(start):
    game, said = start(level="level2"), []
    for _ in range(2):
        game.point(Phase.MOVE, 660, 500)
        game.wait(3)
        said.append(words(game))
        game.wait(2)
    assert hints.DANGERS in said[0]
    assert hints.SPARE in said[1]
    head_for(game, SPARE)
    head_for(game, GATE, "clear")
    game = start(level="level2")
    game.wait(1)
    assert "craft" not in words(game)


def stored(game, mode="voidrock"):
    return [summary.points for summary in game.app.profile.scores[mode].top()]


@pytest.mark.parametrize("way_out", ["Quit", "Restart", "closed tab", "kill"])
def test_an_arena_run_cut_short_is_entered_even_in_eighth_place(start, way_out):
    table = start().app.profile.scores["voidrock"]
    for points in range(100, 107):
        table.add(scoring(points))
    game = start(mode="voidrock", seed="1")
    game.wait(2.5)
    if way_out == "closed tab":
        game.send(Focus(False))
    elif way_out != "kill":
        game.key("Escape")
        game.choose("Resume")
        game.key("Escape")
        game.choose(way_out)
    assert stored(start())[7:] == [2]
    assert table.top()[7].parts == (way_out != "kill")


def test_the_best_is_always_the_first_row(start):
    table = start().app.profile.scores["voidrock"]
    table.add(scoring(1))
    start(mode="voidrock", seed="1").wait(4.5)
    for best in (4, 1):
        game = start()
        game.choose("VoidRock")
        assert (game["text"], stored(game)[0]) == (f"Best {best}", best)
        table.discard(table.best())


def test_todays_arena_is_played_against_todays_best_and_says_so(start, set_time):
    table = start().app.profile.scores["accretion"]
    table.add(scoring(900, seed=5, mode="accretion"))
    table.add(scoring(40, seed=20270314, mode="accretion"))
    game = start(mode="accretion")
    game.send()
    assert game["best"] == 40
    assert {"TODAY 40", "TODAY'S ARENA"} <= {text for text, _ in texts(game)}
    assert start(mode="accretion", seed="5")["best"] == 900


def test_an_open_menu_turns_with_the_day_and_says_when(start, set_time):
    game = start()
    game.app.profile.scores["accretion"].add(scoring(40, seed=20270314, mode="accretion"))
    game.choose("Accretion")
    set_time(NOON + timedelta(hours=11, minutes=59, seconds=30))
    assert game["text"] == "Best 40   Today 40   New arena in 0:01"
    set_time(NOON + timedelta(hours=12, minutes=1))
    game.wait(0.5)
    assert game["text"] == "Best 40   New arena in 23:59"


@pytest.mark.parametrize("mode", Mode)
def test_an_arena_explains_its_dangers_and_capsules_in_its_menu_and_in_play(start, mode):
    game = start()
    game.choose(game.app.cabinet[mode].rules.name)
    assert all(text.lower() in words(game).lower() for text in (DANGERS[mode], *EFFECTS))
    game = start(mode=mode, seed="1")
    arena = game.app.scenes.top.arena
    arena.tick = 6 * 120
    assert DANGERS[mode] in words(game)
    arena.tick, arena.drops.capsules = 15 * 120, [Capsule(POWER_UPS[2], 480, 80, 14 * 120)]
    assert "slower rocks" in words(game)


def test_a_slower_speed_is_called_unranked_before_and_during_play(start):
    game = start()
    game.app.settings.game_speed = 0.75
    game.choose("VoidRock")
    assert "Unranked: 75% speed" in game["text"]
    game.choose("Play")
    game.wait(0.5)
    assert "UNRANKED" in words(game)
    game.app.scenes.home()
    game.choose("Play", "superbug")
    assert "Unranked: 75% speed" in words(game)


def test_a_rings_dashes_stay_as_close_as_it_grows():
    small, large = (wells._dashes(wells.RINGS[0], ((0, 0, radius),)).centres for radius in (50, 300))
    assert abs(large[1] - large[0]) == pytest.approx(abs(small[1] - small[0]), rel=0.05)


def test_a_capsule_that_is_withdrawn_fades_and_one_that_is_taken_does_not():
    arena = Arena(Mode.VOIDROCK, 1)
    withdrawn, taken = (
        Capsule(POWER_UPS[0], 100, 100, 0),
        Capsule(POWER_UPS[1], arena.ship.x, arena.ship.y, 0),
    )
    arena.drops.capsules = [withdrawn, taken]
    aftermath, opacities = Aftermath(arena), []
    arena.drops.capsules = [taken]
    for _ in range(120):
        aftermath.tick(arena.step(0))
        opacities += [opacity for capsule, opacity in aftermath.fading_capsules()]
        assert taken not in dict(aftermath.fading_capsules())
    assert 30 < len(opacities) < 120
    assert opacities == sorted(opacities, reverse=True)


def test_nothing_of_the_arena_shows_through_its_results(start):
    game = start(mode="accretion", seed="3")
    game.app.scenes.top.arena.lives = 1
    game.send(Key("ArrowRight", True))
    game.app.scenes.top.arena.ship.x, game.app.scenes.top.arena.ship.y = game["holes"][0][:2]
    game.until("game_over")
    game.wait(1)
    picture = game.screenshot()
    strip = {tuple(picture.get_at((x, y)))[:3] for x in range(52, 268) for y in (24, 57, 110)}
    assert (len(strip), faults(game)) == (1, [])
