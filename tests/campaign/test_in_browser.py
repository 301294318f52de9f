from audits.routes import read
from game.library import Library
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.medals import DARING

FLY = """
from game.library import Library
from game.sim.voyage.rules import VOYAGE

def flown(level_id, flown_by):
    library = Library()
    proof = library.proof(level_id, flown_by)
    flight = VOYAGE.start(proof, 0, library)
    for command in proof.legs[0].commands:
        flight.step(command)
    return flight
"""


def test_a_proof_of_every_level_reaches_its_native_hash_in_the_browser(run_in_browser):
    library = Library()
    flights = [(level_id, ROSTER[index % len(ROSTER)].id) for index, level_id in enumerate(library.order)]
    recorded = [list(library.proof(*flight).legs[0].result) for flight in flights]
    assert run_in_browser(f"{FLY}\n[list(flown(*flight).result()) for flight in {flights}]") == recorded


def test_a_dive_loses_the_same_time_in_the_browser(run_in_browser):
    library = Library()
    native = read(library.by_id("level2"), library.proof("level2", DARING)).dilation_ms
    assert run_in_browser(f"{FLY}\nflown('level2', {DARING!r}).scored_dilation") == native > 0
