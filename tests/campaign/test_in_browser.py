from game.library import Library
from game.sim.voyage.craft import ROSTER

FLY = """
from game.library import Library
from game.sim.voyage.rules import VOYAGE

def fly(level_id, craft_id):
    library = Library()
    proof = library.proof(level_id, craft_id)
    flight = VOYAGE.start(proof, 0, library)
    for command in proof.legs[0].commands:
        flight.step(command)
    return list(flight.result())
"""


def test_a_proof_of_every_level_reaches_its_native_hash_in_the_browser(run_in_browser):
    library = Library()
    flights = [(level_id, ROSTER[index % len(ROSTER)].id) for index, level_id in enumerate(library.order)]
    recorded = [list(library.proof(*flight).legs[0].result) for flight in flights]
    assert run_in_browser(f"{FLY}\n[fly(*flight) for flight in {flights}]") == recorded
