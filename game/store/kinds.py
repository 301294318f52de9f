"""Every kind of entry that travels in a save: its keys, its value, and how two saves merge it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.settings import SETTINGS
from game.sim.schema import Flag, Spec
from game.store.format import ENDED_RUN, GHOST, LOG, PART, RUN, SUMMARY, Entries
from game.store.kept_levels import KEPT_LEVEL, every_edit
from game.store.merging import Keys, Merger, all_replays, theirs_win, union, with_owner
from game.store.merging_runs import all_endings, furthest_runs

_ID = "[0-9a-f]{16}"
_NUMBER = "(?:0|[1-9][0-9]{0,3})"
_WORD = "[a-z][a-z0-9-]{0,31}"
_LEVEL = r"[^/\x00-\x1f\ud800-\udfff]{1,128}"


class Kind(NamedTuple):
    pattern: str  # of its keys
    spec: Spec
    merge: Callable[[Merger, Keys, Keys], None]  # given its keys on the device, then in the file

    def keys_in(self, entries: Entries) -> list[str]:
        return list(filter(re.compile(self.pattern).fullmatch, entries))


# Merged in this order. `record/` is not here: it belongs to the device, and stays on it.
KINDS = [
    *(Kind(f"setting/{name}", setting.spec, theirs_win) for name, setting in SETTINGS.keys.items()),
    Kind("ghost", GHOST, theirs_win),
    Kind(f"progress/{_WORD}/{_LEVEL}", Flag(), union),
    Kind(f"(?:scores/{_WORD}|best|received)/{_ID}", SUMMARY, all_replays),
    Kind(f"run/{_ID}", RUN, furthest_runs),
    Kind(f"ended/{_ID}", ENDED_RUN, all_endings),
    Kind(f"level/{_ID}", KEPT_LEVEL, every_edit),
    Kind(f"log/{_ID}/{_NUMBER}/{_NUMBER}", LOG, with_owner),
    Kind(f"replay/{_ID}/{_NUMBER}", PART, with_owner),
]


def kind_of(key: str) -> Kind | None:
    return next((kind for kind in KINDS if re.fullmatch(kind.pattern, key)), None)
