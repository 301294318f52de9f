"""The editing screen: a board between three toolbars."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.editing.actions import DELETE, actions_on
from game.editing.kit import Start, Trail
from game.editing.moving import moved
from game.editing.things import Sort, discs
from game.editing.tools import Tool
from game.input.bindings import DIRECTIONS, Modifier
from game.input.events import Edit, Input, Phase, Pointer, Press, Shortcut, Wheel
from game.input.needs import Needs
from game.render import theme
from game.scenes.context import Context
from game.scenes.declaration import TestFlight, Workshop
from game.scenes.editor.board import Board
from game.scenes.editor.clipping import Clipping
from game.scenes.editor.crosshair import Crosshair
from game.scenes.editor.desk import GRID, Desk, Remark
from game.scenes.editor.gestures import Gestures
from game.scenes.editor.readouts import CROSSHAIR_HELP, draw_readouts, status_of
from game.scenes.editor.setup import Setup, save_file
from game.scenes.editor.viewport import AREA, COLUMN, MIDDLE, STRIP, Viewport
from game.scenes.editor.widgets import SCRUB_STEP, BoardButton, IconButton, Scrubber
from game.scenes.menu import Box, MenuScene, Widget
from game.settings import Action
from game.sim.levels.level import Level
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.store.kept_levels import Draft

TALL, WIDE = VIEW_HEIGHT / 7, AREA.width / 10  # a button at the side, and one along the bottom
BARS = (0, 0, COLUMN, VIEW_HEIGHT), (AREA.right, 0, COLUMN, VIEW_HEIGHT), (0, AREA.bottom, VIEW_WIDTH, STRIP)
MOST_ACTIONS = 5
ZOOM_STEP = 2**0.5
NUDGE = 2  # px

UNCLEARED = "To share it, press Test and clear it yourself"


class Editor(MenuScene):
    name = "editor"
    covers_screen = True
    has_back_button = False

    def __init__(self, context: Context, workshop: Workshop, draft: Draft, level: Level) -> None:
        super().__init__(context, "Editor")
        self.desk = desk = Desk(context, workshop.kit, draft, level)
        self._workshop = workshop
        self._viewport = Viewport(level)
        self._gestures = Gestures(desk, self._viewport)
        self._crosshair = Crosshair(desk, self._viewport, self._gestures)
        self._clipping = Clipping(desk, context.clipboard)
        self._board = Board(context, desk)
        self._actions: list[IconButton] = []
        self._built_for: object = None
        self._followed = 0  # the tick that the viewport last kept up with
        self._from_palette: tuple[int | None, Tool] | None = None  # a pointer that may drag a tool out
        self._nudging = False  # the selection was made by a pointer, so the arrows move it

    @property
    def needs(self) -> Needs:
        return Needs(wheel=True, shortcuts="zyxcvds")

    def build(self) -> Sequence[Widget]:
        desk, history = self.desk, self.desk.history
        palette = [
            IconButton(tool.name, partial(self._take, tool), lit=self._in_hand(tool))
            for tool in desk.kit.tools
        ]
        commands = [
            IconButton("Test", self._test, lit=True),
            IconButton("Route" if desk.progress is None else "Cancel", desk.toggle_search),
            IconButton("Undo", desk.undo, enabled=bool(history.past)),
            IconButton("Redo", desk.redo, enabled=bool(history.future)),
            IconButton("Setup", self._open_setup),
            IconButton("Share", self._share, lit=desk.clear is not None),
            IconButton("Done", self.context.scenes.pop),
        ]
        for left, buttons in ((0, palette), (AREA.right, commands)):
            for row, button in enumerate(buttons):
                button.box = Box(left, row * TALL, COLUMN, TALL)
        board, scrubber = BoardButton("Board", self._step_onto_board), Scrubber(desk)
        run = IconButton("Pause" if desk.playing else "Run", self._toggle_time)
        self._actions = actions = self._action_buttons()
        board.box, run.box = AREA, Box(AREA.x, AREA.bottom, WIDE, STRIP)
        scrubber.box = Box(AREA.x + WIDE, AREA.bottom, AREA.width - (MOST_ACTIONS + 1) * WIDE, STRIP)
        for from_right, button in enumerate(reversed(actions), 1):
            button.box = Box(AREA.right - from_right * WIDE, AREA.bottom, WIDE, STRIP)
        self.menu.main = commands[0]
        return [*commands, *palette, board, run, scrubber, *actions]

    def leave(self) -> None:
        super().leave()
        self.desk.tool, self.in_play = None, False
        self._gestures.cancel()

    def interrupt(self) -> None:
        self._gestures.cancel()

    def back(self) -> None:
        """One layer at a time."""
        desk = self.desk
        if desk.progress is not None:
            desk.toggle_search()
        elif desk.tool or desk.selection:
            desk.tool = None
            desk.history.select(None)
        else:
            super().back()

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer):
            self._point(event)
        elif shortcut := self._key_shortcut(event):
            self._gestures.cancel()
            shortcut()
        elif self._crosshair.active:
            self._crosshair.handle(event)
            if not self._crosshair.active:  # to what can be done with the selection
                self.menu.pick(next(each for each in self._actions if each.enabled))
        elif self._gestures.pointers:
            if event.means(Action.BACK):
                self._gestures.cancel()
        else:
            super().handle(event)
        self._keep_up()

    def edit(self, event: Edit) -> None:
        if isinstance(event, Wheel):
            self._gestures.roll(event, self.context.controls)
        elif isinstance(event, Shortcut):
            self._gestures.cancel()
            self._chord(event)()
        self._keep_up()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._gestures.update()
        self.in_play = self._gestures.holding  # a drag needs the time that menus give to music and chores
        self.desk.update(seconds)
        self._viewport.heed_length(self.desk.level)
        if self.desk.watched != self._followed:
            self._followed = self.desk.watched
            self._viewport.follow(self.desk.level, self.desk.tick)
        self._keep_up()

    def draw(self) -> None:
        canvas = self.context.canvas
        self._board.draw(self._viewport.camera)
        draw_readouts(canvas, self.desk, self._status())
        for handle, knob in self._gestures.knobs():
            self._board.draw_knob(handle, knob)
        self._crosshair.draw(canvas)
        canvas.fill_opaque(theme.PANEL, ([ceil(side * canvas.scale) for side in bar] for bar in BARS))
        self.menu.draw()

    def state(self) -> dict[str, object]:
        desk, camera = self.desk, self._viewport.camera

        def on_screen(place: complex) -> tuple[float, float]:
            return place.real, place.imag

        things = {thing: on_screen(camera.to_screen(disc.centre)) for thing, disc in desk.discs().items()}
        return super().state() | {
            "name": desk.level.name,
            "hash": desk.level.hash,
            "tick": desk.tick,
            "zoom": camera.zoom,
            "text": self._status().text,
            "things": {f"{sort} {number}": place for (sort, number), place in things.items()},
            "selection": desk.selection and f"{desk.selection.sort} {desk.selection.number}",
            "handles": {handle.name: on_screen(knob) for handle, knob in self._gestures.knobs()},
            "problems": list(desk.outlook.problems.values()),
            "trail": len(desk.trail.poses) if desk.trail else 0,
            "clearedMs": desk.cleared_ms,
            "routeMs": desk.route_ms,
        }

    def _keep_up(self) -> None:
        """The toolbars are built again only when what they show has changed."""
        desk, history = self.desk, self.desk.history
        switches = desk.snaps, desk.playing, desk.progress is None, desk.tick > 0
        shows = history.now, len(history.past), desk.tool, desk.cleared_ms, switches
        if shows != self._built_for and self.context.scenes.top is self:
            self._built_for = shows
            self.refresh()

    def _action_buttons(self) -> list[IconButton]:
        desk, (level, thing) = self.desk, self.desk.history.now
        actions = actions_on(level, thing) if thing else {}
        buttons = [IconButton(label, partial(self._act, label)) for label in actions]
        if actions:
            buttons.insert(-1, IconButton("Copy", self._copy_in_hand))
        at_hoop = thing is not None and thing.sort is Sort.HOOP
        if at_hoop or not buttons:
            buttons.insert(0, IconButton("Jump in", self._jump_in, enabled=at_hoop or desk.tick > 0))
        if not actions:
            if clip := self._clipping.held:
                buttons.insert(
                    0, IconButton("Paste", partial(self._take, clip.tool), lit=self._in_hand(clip.tool))
                )
            buttons += [
                IconButton("Snap", self._toggle_snap, lit=desk.snaps),
                IconButton("Zoom -", partial(self._zoom, 1 / ZOOM_STEP)),
                IconButton("Zoom +", partial(self._zoom, ZOOM_STEP)),
            ]
        return buttons

    def _chord(self, shortcut: Shortcut) -> Callable[[], object]:
        desk, clipping = self.desk, self._clipping
        commands: dict[str, Callable[[], object]] = {
            "z": desk.redo if shortcut.shift else desk.undo,
            "y": desk.redo,
            "x": clipping.cut,
            "c": clipping.copy,
            "v": partial(clipping.paste, self._pointed_at()),
            "d": clipping.duplicate,
            "s": partial(save_file, self.context, desk),
        }
        return commands[shortcut.letter]

    def _pointed_at(self) -> complex | None:
        """The place in the level under the crosshair, or else under the mouse."""
        mouse = self.context.controls.pointer
        if self._crosshair.active:
            return self._viewport.camera.to_world(self._crosshair.place)
        return self._viewport.camera.to_world(complex(*mouse)) if mouse and not AREA.gap_to(*mouse) else None

    def _key_shortcut(self, press: Press) -> Callable[[], object] | None:
        """A key that the player has bound to something else keeps that meaning."""
        desk = self.desk
        way = next((complex(*way) for action, way in DIRECTIONS.items() if press.means(action)), 0j)
        if way and press.key and desk.selection and self._nudging:
            return partial(self._nudge, way)
        if press.means(Action.RETRY):
            return self._test
        keys: dict[str, Callable[[], object]] = {
            "KeyT": self._test,
            "KeyG": self._toggle_snap,
            "Delete": partial(self._act, DELETE),
            "Backspace": partial(self._act, DELETE),
            "Equal": partial(self._zoom, ZOOM_STEP),
            "Minus": partial(self._zoom, 1 / ZOOM_STEP),
            "Comma": partial(desk.seek, desk.tick - SCRUB_STEP),
            "Period": partial(desk.seek, desk.tick + SCRUB_STEP),
            **{f"Digit{number}": partial(self._take, tool) for number, tool in enumerate(desk.kit.tools, 1)},
        }
        return None if press.actions else keys.get(press.key)

    def _point(self, event: Pointer) -> None:
        gestures, on_board = self._gestures, not AREA.gap_to(event.x, event.y)
        if event.phase is Phase.DOWN:
            if self._crosshair.active or not on_board:
                gestures.cancel()
            self._crosshair.active, self._nudging = False, True
            under = self.menu.under(event)
            tool = next((tool for tool in self.desk.kit.tools if under and tool.name == under.label), None)
            self._from_palette = (event.finger, tool) if tool else None
        elif self._from_palette and self._from_palette[0] == event.finger:
            if event.phase is Phase.MOVE and on_board:
                self.menu.let_go()
                gestures.carry_in(self._from_palette[1], event)
            if event.phase is not Phase.MOVE or on_board:
                self._from_palette = None
        if event.finger in gestures.pointers or (on_board and event.phase is Phase.DOWN):
            self.menu.focus = self.menu.main  # or a tool that was just used would look to be still in hand
            gestures.point(event)
        elif not on_board or event.phase is not Phase.MOVE:
            self.menu.handle(event)

    def _take(self, tool: Tool) -> None:
        self.desk.tool, self.desk.remark = None if self._in_hand(tool) else tool, None
        if self.desk.tool and self.context.controls.device in CROSSHAIR_HELP:
            self._step_onto_board()

    def _in_hand(self, tool: Tool) -> bool:
        return self.desk.tool is not None and self.desk.tool.name == tool.name

    def _copy_in_hand(self) -> None:
        if clip := self._clipping.copy():
            self._take(clip.tool)

    def _step_onto_board(self) -> None:
        self._crosshair.active, self._nudging = True, False

    def _act(self, label: str) -> None:
        level, thing = self.desk.history.now
        if thing and (action := actions_on(level, thing).get(label)):
            self.desk.perform(action)

    def _nudge(self, way: complex) -> None:
        desk, (level, thing) = self.desk, self.desk.history.now
        step = GRID if desk.snaps or self.context.controls.holding(Modifier.SHIFT) else NUDGE
        if thing:
            desk.perform(partial(moved, level, thing, discs(level)[thing].centre + way * step))

    def _zoom(self, factor: float) -> None:
        self._viewport.zoom(
            self.desk.level, factor, self._crosshair.place if self._crosshair.active else MIDDLE
        )

    def _toggle_snap(self) -> None:
        self.desk.snaps = not self.desk.snaps

    def _toggle_time(self) -> None:
        self.desk.playing = not self.desk.playing

    def _jump_in(self) -> None:
        """From the selected hoop, or else from where the last flight or the route was at this moment."""
        desk, thing = self.desk, self.desk.selection
        if thing and thing.sort is Sort.HOOP:
            self._test(Start(tick=desk.tick, hoop=thing.number + 1))
        else:
            poses = (flight.at(desk.tick) for flight in (desk.trail, desk.route) if flight)
            self._test(Start(tick=desk.tick, pose=next(filter(None, poses), None)))

    def _test(self, start: Start | None = None) -> None:
        desk = self.desk
        desk.remark, desk.playing = None, False
        rival = desk.route.clear if desk.route and not start else None
        level = self.context.library.remember(desk.level)
        self._workshop.fly(
            self.context, TestFlight(level=level, start=start, rival=rival, editor=self, done=self._flown)
        )

    def _flown(self, trail: Trail) -> None:
        self.desk.note_flight(trail)
        self._keep_up()

    def _open_setup(self) -> None:
        self.context.scenes.push(Setup(self.context, self._workshop, self.desk, self))

    def _share(self) -> None:
        if clear := self.desk.clear:
            self.context.router.share_level(self.context.library.remember(self.desk.level), clear)
        else:
            self.desk.say(UNCLEARED, theme.ACCENT)

    def _status(self) -> Remark:
        return status_of(self.desk, self.context.controls.device, by_crosshair=self._crosshair.active)
