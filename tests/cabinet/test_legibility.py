"""Each of the shared screens, Voyage's and the arenas', at its fullest, as a phone needs it."""

import pytest

from game.clock import todays_seed
from game.library import ROOT, Library
from game.render import theme
from game.sim.replay import decode
from game.sim.voyage.craft import ROSTER
from game.store.runs import begin_run
from tests.cabinet.legibility import PHONE_SCALE, faults
from tests.cabinet.rig import Rig
from tests.store.builders import scoring

LIBRARY = Library()
WAYS = [
    (),
    ("New run",),
    ("New run", "New run"),
    ("Continue",),
    ("Continue", "Escape", "Settings"),
    ("Continue", "Escape"),
    ("Practice",),
    ("Practice", "Ghost"),
    ("VoidRock",),
    ("Accretion",),
    ("Accretion", "Today's arena"),
    ("Records",),
    ("Records", "VoidRock"),
    ("Records", "Flights"),
    ("Records", "Received"),
    ("Records", "Received", "Entry 1"),
    ("Records", "Received", "Entry 1", "Delete"),
    ("Records", "Received", "Entry 1", "Share"),
    ("Records", "Received", "Entry 1", "Watch"),
    ("Records", "Import save"),
    ("Settings", "Keys"),
    ("Settings", "Credits"),
]


@pytest.fixture(scope="module")
def veteran(tmp_path_factory):
    """The folder of a player with something in every list."""
    folder = tmp_path_factory.mktemp("veteran")
    rig = Rig(folder, library=LIBRARY)
    profile = rig.app.profile
    for place, level_id in enumerate(LIBRARY.order):
        proof = LIBRARY.proof(level_id, "compiler")
        profile.progress.record(proof.legs[0], craft_lost=bool(place % 2))
        profile.best_flights["voyage"].add(proof)
        profile.received.keep(LIBRARY.proof("level1", ROSTER[place % 4].id))
        for mode in ("voidrock", "accretion"):
            profile.scores[mode].add(scoring(1_234_567 - place, seed=4_000_000_000, mode=mode))
    profile.scores["accretion"].add(scoring(765_432, seed=todays_seed(), mode="accretion"))
    profile.scores["voyage"].add(decode((ROOT / "tests/released/voyage-run.replay").read_bytes()))
    begin_run(profile, ROSTER[0], LIBRARY)
    (folder / "downloads").mkdir(exist_ok=True)
    for number in range(9):
        (folder / f"downloads/singularity-2027-01-0{number}.save").touch()
    return folder


def arrive(folder, way, size=(320, 180)):
    rig = Rig(folder, size, LIBRARY)
    for step in way:
        if step != "Escape":
            rig.choose(step)
        elif rig["scene"] != "paused":
            rig.key(step)
        while rig["scene"] == "working":
            rig.send()
        rig.wait(0.4, frame=0.2)
    for _ in LIBRARY.order:  # the map loads a level a frame
        rig.send(seconds=0.04)
    return rig


def test_the_smallest_text_is_11_css_px():
    assert theme.SMALL * PHONE_SCALE >= 11


@pytest.mark.parametrize("way", WAYS, ids=" > ".join)
def test_no_text_or_target_collides_or_is_too_small(veteran, way):
    assert faults(arrive(veteran, way)) == []
