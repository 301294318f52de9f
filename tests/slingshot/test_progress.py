"""Times, medals, ghosts, the map and the daily course."""

import pytest

from game.input.events import Dropped
from game.library import Library
from game.scenes.slingshot import daily, pace
from game.scenes.slingshot.standing import FINISHED, Standing
from game.sim.replay import encode
from game.sim.slingshot.medals import Galaxy, Medal, points_to_open
from game.sim.slingshot.rules import SLINGSHOT
from game.sim.verify import verify
from game.words import race_time, time_gap
from tests.cabinet.legibility import faults
from tests.cabinet.rig import Rig
from tests.slingshot.flying import FIRST, LIBRARY, SECOND, STRAIGHT, commands_of, dawdle, drop, fly
from tests.store.builders import exported, take_in

TODAY = 20270301


def test_times_read_to_the_millisecond():
    assert [race_time(ms) for ms in (0, 9042, 69_042)] == ["0.000", "9.042", "1:09.042"]
    assert [time_gap(ms) for ms in (-120, 0, 2000)] == ["-0.120", "0.000", "+2.000"]


def test_a_finish_earns_its_medal_and_says_how_far_off_the_next_is(start):
    rig = start(level=FIRST)
    fly(rig, commands_of(FIRST, Medal.SILVER))
    gold = LIBRARY.listings[FIRST].times.gold
    assert (rig["medal"], rig["newBest"], rig["focus"]) == ("silver", True, "Next course")
    assert f"Gold is {race_time(rig['timeMs'] - gold)} s away" in rig["text"]
    assert faults(rig) == []
    rig.choose("Retry")
    assert rig["ghosts"] == ["Your best", "Gold"]
    fly(rig, commands_of(FIRST, Medal.SILVER))
    assert (rig["newBest"], rig["splitMs"], rig["focus"]) == (False, 0, "Retry")
    rig.choose("Next course")
    assert (rig["scene"], rig["level"]) == ("playing", SECOND)


def test_the_last_split_is_the_margin_over_the_best_and_only_the_best_is_kept(start):
    rig, times = drop(start(), STRAIGHT), []
    for coasting in (40, 0, 80):
        fly(rig, dawdle(coasting))
        assert rig["splitMs"] == (rig["timeMs"] - min(times) if times else None)
        times.append(rig["timeMs"])
        rig.key("KeyR")
    (kept,) = rig.app.profile.scores[SLINGSHOT.id].summaries()
    assert kept.points == min(times) == times[1]
    verify(rig.app.profile.replays.load(kept), SLINGSHOT, Library())  # it carries its course


def test_medals_follow_the_stored_flights_to_another_device_and_into_records(start, tmp_path):
    rig = start(level=FIRST)
    fly(rig, commands_of(FIRST))
    time_ms, other = rig["timeMs"], Rig(tmp_path / "other", library=LIBRARY)
    take_in(other.app.profile, exported(rig.app.profile))
    other.choose("Slingshot")
    other.wait(0.6)
    assert (other["scene"], other["medals"], other["points"]) == ("galaxies", {FIRST: "photon"}, 4)
    assert (other["focus"], faults(other)) == (SECOND, [])
    other.choose("Back", "Records", "Slingshot")
    (row,) = other["rows"]
    assert (row.title, row.value) == (LIBRARY.listings[FIRST].name, f"{race_time(time_ms)} s")


def test_points_open_the_next_galaxy(start):
    library, courses = Library(), LIBRARY.galaxies[0].courses
    library.galaxies = first, second = Galaxy("Near", courses[:5]), Galaxy("Far", courses[5:])
    rig = start(library=library)
    for number, course in enumerate(first.courses[: points_to_open(1)], 1):
        rig.app.profile.progress.mark(course.id, [FINISHED])
        rig.choose("Slingshot", second.name)
        assert (second.courses[0].id in rig["widgets"]) == (number == points_to_open(1))
        assert faults(rig) == []
        rig.choose("Back")


def test_a_slower_speed_sets_no_time_but_still_earns_bronze(start):
    rig = start(level=FIRST)
    rig.app.settings.game_speed = 0.5
    fly(rig, commands_of(FIRST))
    assert (rig["medal"], rig["newBest"]) == ("bronze", False)
    assert rig["text"].startswith("Unranked")
    assert rig.app.profile.scores[SLINGSHOT.id].summaries() == []
    assert Standing(rig.app.profile, LIBRARY).medals == {FIRST: Medal.BRONZE}


def test_up_to_three_chosen_ghosts_race_and_the_choice_is_remembered(start):
    rig = start(level=FIRST)
    rig.key("Escape")
    rig.choose("Ghosts", "Next medal", "Silver", "Gold", "Photon")
    assert faults(rig) == []
    rig.choose("Back", "Resume")
    assert rig["ghosts"] == start(level=SECOND)["ghosts"] == ["Silver", "Gold", "Photon"]


def test_ghosts_chosen_in_mid_flight_join_the_next_attempt(start):
    rig = start(level=FIRST)
    rig.wait(0.2)
    rig.key("KeyD", "Escape")
    rig.choose("Ghosts", "Photon", "Back", "Resume")
    assert rig["ghosts"] == ["Silver"]
    rig.key("KeyR")
    assert rig["ghosts"] == ["Silver", "Photon"]


def test_a_friends_flight_of_their_own_course_is_watched_and_raced(start, tmp_path):
    friend = drop(Rig(tmp_path / "friend"), STRAIGHT)
    race = friend.app.scenes.top
    fly(friend, dawdle(40))
    rig = Rig(tmp_path / "me")
    rig.send(Dropped("flight.replay", encode(friend.app.library.carrying(race.replay))))
    rig.until("watching")
    rig.wait(0.2)
    rig.choose("Race")
    assert rig["ghosts"] == ["Rival"]
    fly(rig, dawdle(0))
    assert rig["splitMs"] == rig["timeMs"] - friend["timeMs"] < 0


@pytest.fixture
def today(monkeypatch):
    for module in ("game.scenes.slingshot.daily", "game.games.slingshot"):
        monkeypatch.setattr(f"{module}.todays_seed", lambda: TODAY)


@pytest.mark.usefixtures("today")
@pytest.mark.parametrize(
    ("days", "streak"),
    [((), 0), ((20270301, 20270228, 20270226), 2), ((20270228, 20270227), 2), ((20270227,), 0)],
)
def test_a_streak_runs_to_today_or_to_yesterday(start, days, streak):
    profile = start().app.profile
    for day in days:
        profile.progress.mark(str(day), [daily.ON_THE_DAY])
    daily.mark_if_today(profile, 20270228)  # a day late counts for nothing
    assert daily.streak(profile) == streak


@pytest.mark.usefixtures("today")
def test_the_daily_course_finds_its_medals_while_it_waits_and_gives_a_result_to_paste(start):
    rig = start(mode="slingshot")
    found = pace.pace_of(LIBRARY, rig.app.scenes.top.course, TODAY)
    while found.solving:
        rig.app.scenes.update(0.01)
    assert (rig["seed"], rig["ghosts"]) == (TODAY, ["Photon"])
    fly(rig, found.ghosts[Medal.PHOTON]())
    assert (rig["medal"], faults(rig)) == ("photon", [])
    assert "Copy result" in rig["widgets"]
    card = rig.app.scenes.top
    squares = "\N{LARGE GREEN SQUARE}" * rig["hoop"]
    assert daily.result_text(card._result, daily.streak(rig.app.profile), "link").splitlines() == [
        "Slingshot: Daily 2027-03-01",
        f"{squares} {race_time(rig['timeMs'])} s, photon medal",
        "1 day in a row",
        "link",
    ]
