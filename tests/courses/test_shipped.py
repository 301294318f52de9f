"""The shipped courses, by their stored ghosts. `audit course` does the full search."""

from copy import deepcopy

import pytest

from audits.course.verdict import LONGEST, SHORTEST, ghost_checks, stored_ghosts
from game.library import ROOT, Library
from game.sim.errors import ForeignReplayError, ReplayError
from game.sim.replay import Recorder, decode, encode
from game.sim.slingshot.command import COAST, GO_ON, burn
from game.sim.slingshot.flight import Flight, Outcome
from game.sim.slingshot.medals import SHARES, TIMED_MEDALS, Medal, MedalTimes, open_galaxies
from game.sim.slingshot.refuge import SAFE_TICKS, refuge
from game.sim.slingshot.rules import SLINGSHOT
from game.sim.units import ticks
from game.sim.verify import verify
from tests.sim.courses import coasting, hold
from web import contents

LIBRARY = Library()
FIRST = LIBRARY.by_id(next(iter(LIBRARY.listings)))


@pytest.mark.parametrize("listing", LIBRARY.listings.values(), ids=LIBRARY.listings)
def test_a_course_is_as_listed_and_its_ghosts_prove_its_medals(listing):
    course = LIBRARY.by_id(listing.id)
    assert (course.name, course.hash, course.warnings) == (listing.name, listing.hash, ())
    assert 0 < len(course.subtitle) <= 70
    assert SHORTEST <= listing.times.photon / SHARES[Medal.PHOTON] / 1000 <= LONGEST
    ghosts = stored_ghosts(course, LIBRARY)
    assert [check for check in ghost_checks(ghosts, listing.times) if not check.passed] == []
    assert not any(ghost.touches for ghost in ghosts.values())
    verify(LIBRARY.ghost(course, Medal.GOLD), SLINGSHOT, LIBRARY)


@pytest.mark.parametrize("course_id", LIBRARY.listings)
def test_the_start_and_every_going_on_leave_time_to_act(course_id):
    course = LIBRARY.by_id(course_id)
    assert coasting(course, ticks(1.3))[0].outcome is Outcome.FLYING
    for hoop in range(len(course.hoops)):
        flight = Flight(course, refuge(course, ticks(1.7 * hoop), hoop))
        flight.waiting = False
        hold(flight, COAST, SAFE_TICKS)
        assert not flight.crashed
        assert not flight.touches


def test_there_are_five_galaxies_of_six_and_each_course_wears_its_own():
    assert [len(galaxy.courses) for galaxy in LIBRARY.galaxies] == [6] * 5
    for galaxy in LIBRARY.galaxies:
        assert {LIBRARY.by_id(course.id).galaxy for course in galaxy.courses} == {galaxy.name.lower()}


def test_in_the_last_galaxy_every_pair_merges_before_a_top_flight_ends():
    for listing in LIBRARY.galaxies[-1].courses:
        mergers = [1000 * pair.merger_time for pair in LIBRARY.by_id(listing.id).pairs]
        assert 2000 < min(mergers) <= max(mergers) < listing.times.photon / SHARES[Medal.PHOTON]


def test_the_list_of_courses_loads_none_of_them(tmp_path):
    (tmp_path / "medals").mkdir()
    Library(tmp_path).galaxies_path.write_bytes(LIBRARY.galaxies_path.read_bytes())
    assert Library(tmp_path).galaxies == LIBRARY.galaxies


def test_the_site_has_every_course_and_ghost():
    files = {path for folder in ("courses", "medals") for path in (ROOT / "levels" / folder).iterdir()}
    assert files <= set(contents.game_files(ROOT))


def test_an_edited_course_has_no_medals():
    edited = LIBRARY.visit(FIRST.document._replace(thrust=900))
    assert (LIBRARY.medal_times(edited), LIBRARY.ghost(edited, Medal.GOLD)) == (None, None)


def test_a_medal_is_earned_up_to_its_very_time():
    times = MedalTimes.from_best(9_990)
    assert times == (17_000, 12_500, 10_800)
    assert [times.earned(times.of(medal)) for medal in TIMED_MEDALS] == list(TIMED_MEDALS)
    assert [times.earned(times.of(medal) + 1) for medal in TIMED_MEDALS] == [Medal.BRONZE, *TIMED_MEDALS[:2]]
    assert times.earned(None) is Medal.BRONZE


def test_medals_open_the_galaxies_and_no_course_blocks_the_way():
    galaxies = LIBRARY.galaxies
    assert open_galaxies(galaxies, {"not-shipped": Medal.PHOTON}) == [galaxies[0]]
    for never_finished in LIBRARY.listings:
        medals, reached = {}, []
        for _ in galaxies:
            reached.append(len(opened := open_galaxies(galaxies, medals)))
            medals = {c.id: Medal.BRONZE for each in opened for c in each.courses if c.id != never_finished}
        assert reached == list(range(1, len(galaxies) + 1))


def test_a_flight_that_goes_on_replays_and_ranks_below_any_time():
    recorder = Recorder(Flight(FIRST), FIRST.id, FIRST.hash)
    timed = [LIBRARY.ghost(FIRST, medal) for medal in TIMED_MEDALS]
    for command in (burn(0), GO_ON, *timed[0].legs[0].commands):
        recorder.step(command)
    cleared = decode(encode(SLINGSHOT.replay([recorder.leg()])))
    verify(cleared, SLINGSHOT, LIBRARY)
    assert cleared.legs[0].result.outcome == "cleared"
    merits = [SLINGSHOT.ranking.merit(SLINGSHOT.summary(replay)) for replay in (cleared, *timed)]
    assert merits == sorted(set(merits))


def test_a_false_replay_is_refused():
    ghost = LIBRARY.ghost(FIRST, Medal.GOLD)
    (leg,) = ghost.legs
    quicker = leg._replace(result=leg.result._replace(score=leg.result.score - 1))
    voyage = leg._replace(level="level1", level_hash=LIBRARY.by_id("level1").hash)
    for legs, message in (((quicker,), "score"), ((leg, leg), "one leg"), ((voyage,), "another game")):
        with pytest.raises(ReplayError, match=message):
            verify(ghost._replace(legs=legs), SLINGSHOT, LIBRARY)
    with pytest.raises(ForeignReplayError, match="seed 20270314"):
        verify(ghost._replace(seed=20270314), SLINGSHOT, LIBRARY)


def test_a_copy_of_a_flight_goes_its_own_way():
    flight, commands = Flight(FIRST), LIBRARY.ghost(FIRST, Medal.GOLD).legs[0].commands
    before, twin = flight.result(), deepcopy(flight)
    for command in commands:
        twin.step(command)
    assert (flight.result(), twin.outcome) == (before, Outcome.FINISH)
    assert twin.ephemeris is flight.ephemeris
