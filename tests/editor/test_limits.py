"""A stranger's level can be shown, remixed and pulled about, whatever is in it."""

import random
from contextlib import suppress

import pytest

from game.input.events import Wheel
from game.sim.errors import LevelError
from game.sim.levels.format import COURSE, LEVEL, document_text, read_document
from game.sim.levels.loader import build_level, load_level
from game.store.links import to_level_link
from tests.editor.hands import follow
from tests.sim.mutation import extreme


def extreme_document(dice, spec, game):
    while True:
        with suppress(LevelError):
            document = read_document(extreme(spec, dice) | {"game": game}, "extreme")
            if all(not body.orbit or body.orbit.lead < 5 for body in document.bodies().values()):
                return build_level(document).document


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("spec", "game"), [(COURSE, "slingshot"), (LEVEL, "voyage")], ids=["course", "level"]
)
def test_a_level_with_values_at_the_limits_is_remixed(tmp_path, spec, game, seed):
    dice = random.Random(seed)
    maker = follow(tmp_path, f"#level={to_level_link(extreme_document(dice, spec, game))}")
    maker.choose("Remix")
    maker.finish_jobs()
    maker.choose("Snap", "Time")
    desk = maker.app.scenes.top.desk
    for _ in range(6):
        desk.history.select(dice.choice(list(desk.discs())))
        desk.bring_back_selection()
        for knob in maker["handles"].values():
            maker.drag(knob, (dice.uniform(130, 1150), dice.uniform(10, 610)))
            maker.finish_jobs()
        maker.send(Wheel(0, dice.uniform(-9, 9)))
    assert load_level(document_text(maker.level.document).encode(), "file").hash == maker["hash"]
