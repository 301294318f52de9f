"""What belongs to the whole level: its name, sky and dials, and its file."""

from collections.abc import Callable, Sequence
from functools import partial

from game.editing.dials import Dial
from game.editing.things import Edit
from game.render import theme
from game.render.galaxies import sky_of
from game.render.lettering import shortened
from game.render.sky import draw_sky
from game.scenes.context import Context
from game.scenes.declaration import Workshop
from game.scenes.editor.desk import Desk
from game.scenes.editor.widgets import Stepper
from game.scenes.menu import BODY, Button, Dialog, MenuScene, NamePrompt, Widget, grid, look, row
from game.scenes.menu.screen import SKY_DIM
from game.scenes.records.share import level_file
from game.scenes.scene import Scene
from game.sim.levels.document import GalaxyName, LevelDocument
from game.sim.levels.level import Level
from game.sim.schema import printable
from game.store.kept_levels import KeptLevel, Shelves

LONGEST_NAME, LONGEST_HINT = 32, 64
DETAIL_WIDTH = 400


def save_file(context: Context, desk: Desk) -> None:
    context.notify(context.host.files.save(level_file(desk.level.document)))


def board_buttons(context: Context, workshop: Workshop, level: Level) -> list[Button]:
    """One, if the level has a board."""
    if not (context.router.has_boards and (open_board := workshop.open_board)):
        return []
    return [Button("Board", lambda: open_board(context, context.library.remember(level)))]


def confirm_deletion(context: Context, kept: KeptLevel, then: Callable[[], None]) -> None:
    def delete() -> None:
        Shelves(context.profile.database).discard(kept)
        then()

    answers = [Button("Keep", lambda: None, primary=True), Button("Delete", delete)]
    context.scenes.push(
        Dialog(context, "Delete", f"Delete {kept.document.name or kept.document.id} for good?", answers)
    )


class Setup(MenuScene):
    name = "setup"

    def __init__(self, context: Context, workshop: Workshop, desk: Desk, editor: Scene) -> None:
        super().__init__(context, "Setup")
        self._workshop, self._desk, self._editor = workshop, desk, editor

    @property
    def _document(self) -> LevelDocument:
        return self._desk.level.document

    def build(self) -> Sequence[Widget]:
        document = self._document
        name, hint = (
            shortened(text, DETAIL_WIDTH, theme.BODY) for text in (self._desk.level.name, document.subtitle)
        )
        settings: list[Widget] = [
            Button("Name", self._rename, detail=name),
            Button("Hint", self._reword, detail=hint or "None"),
            Button("Sky", self._next_sky, detail=(document.galaxy or "black").title()),
            *(
                Stepper(dial.name, dial.words(dial.read(document)), partial(self._turn, dial))
                for dial in self._desk.kit.dials
            ),
        ]
        kept, close = self._desk.draft.kept, partial(self.context.scenes.close, self._editor)
        footer = [
            *board_buttons(self.context, self._workshop, self._desk.level),
            Button("Save file", partial(save_file, self.context, self._desk)),
            Button("Delete", partial(confirm_deletion, self.context, kept, close), enabled=bool(kept.id)),
        ]
        return [*grid(settings, BODY._replace(y=160), 2), *row(footer)]

    def draw_backdrop(self) -> None:
        """The level's own sky, so that it is not chosen blind."""
        draw_sky(self.context.canvas, sky_of(self._desk.level))
        look.dim(self.context.canvas, SKY_DIM)

    def _change(self, document: LevelDocument) -> None:
        self._desk.perform(lambda: Edit(document, self._desk.selection), then=self.refresh)
        if self._desk.remark:
            self.context.notify(self._desk.remark.text)

    def _turn(self, dial: Dial, step: int) -> None:
        self._change(dial.turned(self._document, step))

    def _next_sky(self) -> None:
        """A file's own backdrop would hide it, and so goes."""
        skies = [*GalaxyName, None]
        following = skies[(skies.index(self._document.galaxy) + 1) % len(skies)]
        self._change(self._document._replace(galaxy=following, backdrop=""))

    def _rename(self) -> None:
        def named(name: str) -> None:
            self._change(self._document._replace(name=printable(name)))

        self.context.scenes.push(NamePrompt(self.context, "Name", self._desk.level.name, named, LONGEST_NAME))

    def _reword(self) -> None:
        def worded(hint: str) -> None:
            self._change(self._document._replace(subtitle=printable(hint)))

        prompt = NamePrompt(
            self.context, "Hint", self._document.subtitle, worded, LONGEST_HINT, optional=True
        )
        self.context.scenes.push(prompt)
