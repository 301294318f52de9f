"""Ways into the game that pass the title by: the page's address, and files."""

from collections.abc import Iterator, Mapping
from pathlib import PurePath

from game.scenes.context import Context
from game.scenes.declaration import Cabinet
from game.sim.errors import GameError
from game.sim.levels.level import Level
from game.sim.schema import suggestion

SEEDS = 1 << 32


def open_query(context: Context, cabinet: Cabinet, query: Mapping[str, str]) -> None:
    """`level` with an optional `craft`, `mode` with an optional `seed`, or `edit`."""
    if "level" in query:
        _play_level(context, cabinet, context.library.by_id(query["level"]), query.get("craft", ""))
    elif "edit" in query:
        if query["edit"] != "new":
            raise GameError(f'edit must be "new", not {query["edit"][:64]!r}')
        context.router.new_level()
    elif "mode" in query:
        mode, seeded = (
            query["mode"],
            {mode: game.play_seed for mode, game in cabinet.items() if game.play_seed},
        )
        if mode not in seeded:
            raise GameError(f"there is no mode {mode[:64]!r}; {suggestion(mode, seeded)}")
        seeded[mode](context, _seed(query["seed"]) if "seed" in query else None)


def open_file(context: Context, cabinet: Cabinet, name: str, data: bytes) -> None:
    """A level is flown at once. If the file is broken, whatever was on screen carries on."""
    from game.scenes.long_job import run_job
    from game.scenes.records.files import is_shared, open_shared

    if is_shared(name, data):
        context.scenes.top.interrupt()
        open_shared(context, PurePath(name).name, data)
        return
    level: Level

    def load() -> Iterator[None]:
        nonlocal level
        level = yield from context.library.adding(data, name)

    def play() -> None:
        _play_level(context, cabinet, level)
        for warning in level.warnings:
            context.notify(warning)

    steps = load()
    next(steps, None)  # which checks the file, and is all that most levels need
    context.scenes.top.interrupt()
    run_job(context, "open", steps, play)


def open_fragment(context: Context, fragment: str) -> None:
    from game.scenes.records.files import open_link

    open_link(context, fragment)


def _play_level(context: Context, cabinet: Cabinet, level: Level, craft_id: str = "") -> None:
    game = cabinet.get(level.game)
    if not (game and game.play_level):
        raise GameError(
            f"{level.name} is a level for {level.game}, which this copy of the game does not have."
        )
    game.play_level(context, level, craft_id)


def _seed(text: str) -> int:
    if text.isascii() and text.isdigit() and len(text) <= len(str(SEEDS)) and int(text) < SEEDS:
        return int(text)
    raise GameError(f"the seed must be a whole number from 0 to {SEEDS - 1}, not {text[:64]!r}")
