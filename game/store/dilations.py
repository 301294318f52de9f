"""Gives its dilation to each stored Voyage replay that came without one."""

from collections.abc import Iterator
from contextlib import suppress

from game.library import Library
from game.sim.errors import ReplayError
from game.sim.voyage.reading import read_dilation
from game.sim.voyage.rules import VOYAGE
from game.store.profile import Profile
from game.store.replay_lists import joined


def read_missing_dilations(profile: Profile, library: Library) -> Iterator[None]:
    """Each step is brief. One that cannot be flown here is left as it is, since an import may mend it."""
    for home in (profile.best_flights[VOYAGE.id], profile.scores[VOYAGE.id], profile.received):
        for replay_id in home.ids():
            summary = home.summary(replay_id)
            yield
            if not summary or summary.mode != VOYAGE.id or summary.dilation is not None:
                continue
            with suppress(ReplayError):
                parts = []
                for part in profile.replays.parts(summary.id, summary.parts):
                    parts.append(part)
                    yield
                dilation = yield from read_dilation(joined(parts), VOYAGE, library)
                home.amend(summary, summary._replace(dilation=dilation))
