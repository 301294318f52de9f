from game.library import Library
from game.sim.slingshot.medals import Medal

FLY = """
from game.library import Library
from game.sim.slingshot.flight import Flight
from game.sim.slingshot.medals import Medal

def fly(course_id):
    course = Library().by_id(course_id)
    flight = Flight(course)
    for command in Library().ghost(course, Medal.PHOTON).legs[0].commands:
        flight.step(command)
    return list(flight.result())
"""

GENERATE = """
from game.sim.slingshot.generator import generated
from game.sim.slingshot.solver.solve import quick_solver
from game.sim.steps import finish

hashes = [generated(seed).hash for seed in range(20270101, 20270121)]
found = [hashes, list(finish(quick_solver(generated(20270314)).steps()).commands)]
found
"""


def test_a_ghost_of_every_course_reaches_its_native_hash_in_the_browser(run_in_browser):
    library = Library()
    ghosts = [library.ghost(library.by_id(course_id), Medal.PHOTON) for course_id in library.listings]
    flown = run_in_browser(f"{FLY}\n[fly(course_id) for course_id in {list(library.listings)}]")
    assert flown == [list(ghost.legs[0].result) for ghost in ghosts]


def test_the_browser_makes_the_same_daily_courses_and_finds_the_same_flight(run_in_browser):
    native = {}
    exec(GENERATE, native)
    assert run_in_browser(GENERATE) == native["found"]
