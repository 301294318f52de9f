"""Ways into the editor."""

from game.scenes.context import Context
from game.scenes.declaration import Cabinet, Workshop
from game.scenes.editor.editor import Editor
from game.scenes.editor.setup import LONGEST_NAME
from game.scenes.long_job import run_for
from game.sim.errors import GameError
from game.sim.levels.document import LevelDocument
from game.sim.levels.format import read_document
from game.sim.levels.loader import building
from game.sim.rng import Random
from game.store.database import new_id
from game.store.kept_levels import Draft, KeptLevel, Shelf, Shelves
from game.store.storage import File

# So that nobody has to type before they can share.
_FIRST_WORDS = (
    "Amber",
    "Bitter",
    "Cold",
    "Crooked",
    "Far",
    "Hollow",
    "Idle",
    "Last",
    "Pale",
    "Quiet",
    "Slow",
    "Wild",
)
_LAST_WORDS = (
    "Arc",
    "Bend",
    "Drift",
    "Eddy",
    "Fall",
    "Gyre",
    "Halo",
    "Knot",
    "Reach",
    "Spiral",
    "Tide",
    "Wake",
)
_REMIX = " remix"


def workshop_for(cabinet: Cabinet, document: LevelDocument) -> Workshop:
    game = cabinet.get(document.game)
    if not (game and game.workshop):
        raise GameError(f"That level is for {document.game}, which this copy of the game does not have.")
    return game.workshop()


def edit(context: Context, cabinet: Cabinet, kept: KeptLevel) -> None:
    workshop, draft = workshop_for(cabinet, kept.document), Draft(Shelves(context.profile.database), kept)
    steps = building(kept.document)
    run_for(
        context, "open", steps, lambda level: context.scenes.push(Editor(context, workshop, draft, level))
    )


def edit_new(context: Context, cabinet: Cabinet, workshop: Workshop) -> None:
    random = Random(int(new_id()[:8], 16))
    name = f"{random.choice(_FIRST_WORDS)} {random.choice(_LAST_WORDS)}"
    edit(context, cabinet, _as_mine(context, workshop.kit.blank, name))


def remix(context: Context, cabinet: Cabinet, document: LevelDocument) -> None:
    name = (document.name or document.id).removesuffix(_REMIX)[: LONGEST_NAME - len(_REMIX)]
    edit(context, cabinet, _as_mine(context, document, name + _REMIX))


def edit_file(context: Context, cabinet: Cabinet, file: File) -> None:
    document = read_document(file.data, file.name)
    edit(context, cabinet, _as_mine(context, document, document.name or document.id))


def _as_mine(context: Context, document: LevelDocument, name: str) -> KeptLevel:
    """With an id of its own, so that it is never taken for the level that it came from."""
    Shelves(context.profile.database).check_room(Shelf.MINE)
    return KeptLevel(document=document._replace(schema="", id=f"my-{new_id()[:6]}", name=name))
