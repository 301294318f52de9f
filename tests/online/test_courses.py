"""A board for every course: shipped, generated or shared."""

import pytest

from game.games.boards.slingshot import COURSE_BOARDS, course_board, daily_board
from game.library import Library
from game.online.http import OnlineError
from game.online.inspection import Verdict
from game.online.scores import replay_path
from game.sim.replay import from_text
from game.sim.slingshot.command import COAST, GO_ON
from game.sim.slingshot.generator import generated
from game.sim.slingshot.medals import TIMED_MEDALS, Medal
from game.sim.slingshot.solver.solve import quick_solver
from game.sim.steps import finish
from tests.online.builders import (
    Player,
    complete,
    course_flight,
    dash,
    fetch,
    names,
    path_of,
    plant_run,
    sprint,
    with_result,
)

SHIPPED = Library()
FIRST = SHIPPED.by_id(next(iter(SHIPPED.listings)))


def board_of(course):
    return finish(course_board(COURSE_BOARDS, course, 0, SHIPPED))


def holding(course):
    """The library of a player who has been sent the course."""
    library = Library()
    library.visit(course.document)
    return library


def altered(commands):
    """The last burn is a degree off."""
    last = max(tick for tick, command in enumerate(commands) if command)
    return (*commands[:last], commands[last] % 360 + 1, *commands[last + 1 :], *[COAST] * 9)


def test_a_shared_course_has_its_own_board_on_which_the_lowest_time_wins(config):
    course, other = sprint(), sprint(thrust=300)
    for name, coasting in (("Slow", 60), ("Quick", 0), ("Middling", 20)):
        Player(config, holding(course)).post(dash(course, coasting), name)
    Player(config, holding(other)).post(dash(other), "Elsewhere")
    listing = Player(config, SHIPPED).read(board_of(course))
    assert names(listing) == ["Quick", "Middling", "Slow"]
    assert {row.verdict for row in listing.rows} == {Verdict.TRUE}


def test_a_post_leaves_the_course_out_and_its_row_plays_on_a_copy_of_any_name(stub):
    course, renamed = sprint(id="secret", name="Secret"), sprint(id="mine", name="Mine")
    flight = holding(course).carrying(dash(course))
    assert flight.levels
    Player(stub.config, Library()).post(flight)
    assert from_text(fetch(stub.config, replay_path(path_of(flight))).fields["replay"]).levels == ()
    reader = Player(stub.config, SHIPPED)
    [row] = reader.read(board := board_of(renamed)).rows
    assert row.verdict is Verdict.TRUE
    assert complete(reader.online.replay_of(row.score, board)).legs == dash(renamed).legs


@pytest.mark.parametrize(
    "forged",
    [
        with_result(dash(sprint()), score=1),
        dash(sprint(thrust=400)),
        course_flight(sprint(), [COAST, *dash(sprint()).legs[0].commands]),
        course_flight(sprint(), [1, GO_ON, *[1] * 900]),
        course_flight(sprint(), [1] * 9),
    ],
    ids=["a lower time", "an easier course", "a copy that waits", "gone on", "unfinished"],
)
def test_only_a_true_timed_finish_of_that_course_ranks(stub, forged):
    plant_run(stub.config, forged, "Forger", course=sprint().hash)
    listing = Player(stub.config, holding(sprint(thrust=400))).read(board_of(sprint()))
    assert (listing.rows, listing.false_scores) == ([], 1)


@pytest.mark.parametrize("medal", TIMED_MEDALS)
def test_a_copy_of_a_medal_ghost_does_not_rank_even_on_a_renamed_course(stub, medal):
    ghost = SHIPPED.ghost(FIRST, medal)
    copy = course_flight(FIRST, altered(ghost.legs[0].commands))
    assert (copy.legs[0].result.outcome, path_of(copy) == path_of(ghost)) == ("finish", False)
    plant_run(stub.config, ghost, "Copier")
    plant_run(stub.config, copy, "Alterer")
    renamed = Library().visit(FIRST.document._replace(id="mine"))
    for course in (FIRST, renamed):
        listing = Player(stub.config, SHIPPED).read(board_of(course))
        assert (listing.rows, listing.false_scores) == ([], 2)
    with pytest.raises(OnlineError, match="copies a ghost"):
        Player(stub.config, SHIPPED).post(copy)


def test_a_flight_that_is_not_a_ghosts_ranks_on_a_shipped_course(stub, monkeypatch):
    """With its own ghost withdrawn, the gold flight is an honest one, by keys, among two others."""
    gold, ghost = SHIPPED.ghost(FIRST, Medal.GOLD), Library.ghost
    monkeypatch.setattr(Library, "ghost", lambda *asked: None if asked[2] is Medal.GOLD else ghost(*asked))
    player = Player(stub.config, SHIPPED)
    player.post(gold)
    assert [row.verdict for row in player.read(board_of(FIRST)).rows] == [Verdict.TRUE]


def test_on_the_daily_board_a_player_ranks_and_the_generated_flight_does_not(stub):
    seed = 20270314
    course = generated(seed)
    search = quick_solver(course)
    steps = search.steps()
    first_found = next(search.best for _ in steps if search.best)
    own = finish(steps)
    plant_run(stub.config, course_flight(course, altered(own.commands), seed), "Copier")
    plant_run(stub.config, course_flight(course, first_found.commands, seed), "Ada")
    listing = Player(stub.config, SHIPPED).read(finish(daily_board(COURSE_BOARDS, seed, SHIPPED)))
    assert (names(listing), listing.rows[0].verdict, listing.false_scores) == (["Ada"], Verdict.TRUE, 1)
