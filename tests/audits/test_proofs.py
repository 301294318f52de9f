import json
from itertools import groupby

import pytest

from audits import fairness, proofs, solve
from audits.search import search
from game.editing.voyage_search import Quest
from game.library import Library
from game.sim.verify import verify
from game.sim.voyage.command import NO_INPUT, aim
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.flight import Flight
from game.sim.voyage.pacing import HOLD
from game.sim.voyage.rules import VOYAGE
from tests.audits.builders import SHORT, STILL, failures, star, wall
from tests.sim.builders import LevelSet, level, record

DIVE = {
    **SHORT,
    "id": "dive",
    "blackHoles": [{"x": 0.55, "solarMasses": 6}],
    "spares": [{"x": 0.55, "y": 0.33}],
    "asteroids": {"count": 25},
}


@pytest.fixture(scope="module")
def found():
    return proofs.find(level(DIVE))


def test_each_craft_dives_for_the_spare_and_wins_as_a_person_could(found):
    assert [proof.craft for proof in found] == [craft.id for craft in ROSTER]
    for proof in found:
        verify(proof, VOYAGE, LevelSet(level(DIVE)))
        assert proof.legs[0].result[:2] == ("gate", 1)
        holds = [len(list(run)) for _, run in groupby(proof.legs[0].commands)]
        assert min(holds[:-1]) >= 120 / 8
    assert not failures(proofs.checks(level(DIVE), found))


def test_a_search_is_repeatable():
    quests = [Quest(ROSTER[0])]
    first = search(level(STILL), quests, 4)
    assert first
    assert first == search(level(STILL), quests, 4)


def test_a_proof_keeps_off_the_walls_and_flies_forward(found):
    flight = Flight(level(DIVE), ROSTER[0])
    for command in found[0].legs[0].commands:
        flight.step(command)
        assert 40 < flight.position.y < 680
        assert flight.velocity.x > -100


def test_a_gap_is_passed_only_with_clearance():
    def passable(gap):
        return bool(search(level(STILL, sail=0, stars=wall(0.5, 0.3, gap / 720)), [Quest(ROSTER[0])], 12))

    assert passable(50)
    assert not passable(14)


def test_a_spare_past_saving_is_named_and_the_level_is_still_won(monkeypatch):
    monkeypatch.setattr(proofs, "WIDTHS", (6,))
    spares = [{"x": 0.3, "y": 0.2}, {"x": 0.6, "y": 0.8}]
    trap = level(STILL, stars=[star(0.6, 0.8, 0.1)], spares=spares)
    found = proofs.find(trap)
    assert failures(proofs.checks(trap, found)) == ["none takes spares[1]"]


@pytest.mark.parametrize("keys", [{"width": 2}, {"gate": {"x": 0.5, "y": 1.5, "width": 0.1, "height": 0.5}}])
def test_a_gate_that_never_comes_into_view_is_named(keys):
    hopeless = level(STILL, **keys)
    assert failures(proofs.checks(hopeless, proofs.find(hopeless))) == [
        "the gate lies outside all that the view ever shows"
    ]


@pytest.mark.parametrize(
    ("commands", "fault"),
    [
        ([aim(1280, 360)] * 400, None),
        ([aim(1280, 360)] * 30, "is not one flight to the gate"),
        ([aim(1280, 360 + tick // (HOLD - 1) % 2) for tick in range(400)], "re-aims off the beat"),
        ([aim(1400, 360)] * 400, "does not keep the pointer in the view"),
        ([NO_INPUT] * HOLD + [aim(1280, 360)] * 400, "does not keep the pointer in the view"),
    ],
)
def test_a_proof_must_keep_to_human_limits(commands, fault):
    (found,) = failures(proofs.checks(level(STILL), [record(level(STILL), commands)]))
    assert found.startswith(f"superbug: {fault}" if fault else "psych-bike: none")


def test_a_proof_that_shaves_a_hazard_is_refused():
    shave = level(STILL, stars=[star(0.5, 0.4, 0.095)])
    flights = [
        record(shave, [aim(1280, 360)] * 400, Flight(shave, craft))._replace(craft=craft.id)
        for craft in ROSTER
    ]
    (found,) = failures(proofs.checks(shave, flights))
    assert found.count("passes within 8 px") == len(ROSTER)


def test_a_campaign_level_needs_its_proofs_written_and_current(found, tmp_path):
    def faults(document):
        (tmp_path / "dive.json").write_text(json.dumps(document))
        library = Library(tmp_path)
        return "".join(failures(fairness._proofs(library.by_id("dive"), library)[1]))

    (tmp_path / "manifest.json").write_text('{"order": ["dive"]}')
    assert "superbug: none" in faults(DIVE)
    assert solve.write(level(DIVE), found, Library(tmp_path)) == len(ROSTER)
    assert not faults(DIVE)
    assert "another version of the level" in faults({**DIVE, "seed": 2})
    (tmp_path / "proofs" / "dive-compiler.replay").write_text("{")
    assert "dive-compiler.replay" in faults(DIVE)
    assert "run `audit solve dive --write`" in faults(DIVE)
