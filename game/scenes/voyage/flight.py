"""One attempt at a level, as the campaign and practice both fly it."""

from game.input.events import Device, Input, Press, is_press
from game.input.steering import Steering
from game.library import Library
from game.render import theme
from game.render.canvas import Align
from game.render.lettering import shortened
from game.render.voyage import hud
from game.scenes.context import Context
from game.scenes.menu import CENTRE, Box, look
from game.scenes.play import PlayScene
from game.scenes.scene import Scene
from game.scenes.voyage.hints import Hints
from game.scenes.voyage.lessons import Lessons
from game.scenes.voyage.stage import FlightStage
from game.settings import Action
from game.sim.levels.level import Level
from game.sim.replay import Recorder, Replay
from game.sim.units import DT, ticks
from game.sim.voyage.command import NO_INPUT, aim, aim_by_hand
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight
from game.sim.voyage.rules import VOYAGE
from game.sim.voyage.run import LIVES
from game.store.practice import best_dilations, leaves_marks

WRECK_TICKS, TRANSIT_TICKS = ticks(1.6), ticks(0.85)
CAPTION_TIME, CAPTION_FADE = 3.5, 0.6  # s
CAPTION_WIDTH, CAPTION_PITCH = 1120, 33
PROMPT_Y = 630
EPITAPH_BOX = Box(CENTRE - 200, 560, 400, 110)
CURSOR_RADIUS = 9
EPITAPHS = {Outcome.CONSUMED: "Consumed", Outcome.BURN: "Burned up", Outcome.IMPACT: "Struck"}


class FlightScene(PlayScene):
    covers_screen = True
    ranked = False  # its lives count

    def __init__(self, context: Context, flight: Flight, recorder: Recorder) -> None:
        super().__init__(context, recorder, FlightStage(context, flight))
        self.flight = flight
        self._steering = Steering(context.controls)
        self._taken_up = flight.tick > 0  # it is far from the spawn, where NO_INPUT would take it
        self._is_visiting = not context.library.shipped(flight.level.id, flight.level.hash)
        self._cursor: tuple[float, float] | None = None
        self.number = _number(flight.level, context.library)
        self._lessons = Lessons(context.profile.records) if self.number == 1 else None
        self._hints = Hints(context.profile.progress.of(context.library.order).values())
        self._spares_marked = flight.spares_taken
        self.earlier_dilation = best_dilations(context.profile, context.library).get(flight.level.id, 0)  # ms

    @property
    def lives(self) -> int:
        return LIVES

    def onward(self) -> None:
        """Leave a flight that is over for whatever is next."""
        raise NotImplementedError

    def why_unranked(self) -> str:
        return ""

    def clear_card(self) -> Scene:
        raise NotImplementedError

    @property
    def replay(self) -> Replay:
        return self.context.library.carrying(VOYAGE.replay([self.recorder.leg()], craft=self.flight.craft.id))

    @property
    def won(self) -> bool:
        return self.flight.outcome is Outcome.GATE

    def command(self) -> int:
        flight = self.flight
        cursor = self._steering.cursor((flight.position.x - flight.moment.camera, flight.position.y))
        if not (self._steering.begun or self._taken_up):
            return NO_INPUT
        self._cursor = cursor
        if self._steering.changed:  # a press or a release is never put off
            return aim(*cursor)
        return aim_by_hand(*cursor, self.recorder.commands, with_level=self._is_visiting)

    def ticked(self) -> None:
        if self.over:
            self.name, self.shows_cursor = "transit" if self.won else "wreck", True
        else:
            self.shows_cursor = self.context.controls.steerer is None
        if self._lessons:
            self._lessons.tick(self.flight, self._steering.begun)
        self._hints.tick(self.flight, has_room=bool(self.number) and not self._prompt)
        if self._spares_marked != self.flight.spares_taken and leaves_marks(
            self.flight.level, self.context.library
        ):
            self._spares_marked = self.flight.spares_taken
            self.context.profile.progress.find_spares(self.flight.level.id, self._spares_marked)

    def handle(self, event: Input) -> None:
        if self.over and (is_press(event) or (isinstance(event, Press) and event.means(Action.RETRY))):
            self._move_on()
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        lingers = TRANSIT_TICKS if self.won else WRECK_TICKS
        if self.context.scenes.top is self and self.ticks_since_end >= lingers:
            self._move_on()

    def draw_overlay(self) -> None:
        canvas, flight = self.context.canvas, self.flight
        hud.draw(canvas, flight, self.lives if self.ranked else None)
        self._draw_caption()
        if self._lessons and self._prompt:
            look.banner(canvas, self._prompt, PROMPT_Y, self._lessons.opacity)
        elif self._hints.showing:
            look.banner(canvas, self._hints.showing, PROMPT_Y, self._hints.opacity)
        if flight.outcome in EPITAPHS:
            self._draw_epitaph()
        elif self._cursor and not self.over and self.context.controls.steerer in (Device.MOUSE, Device.TOUCH):
            canvas.circle(*self._cursor, CURSOR_RADIUS, theme.TEXT, 0.8, width=1.5)
            canvas.circle(*self._cursor, 1.5, theme.TEXT)

    def state(self) -> dict[str, object]:
        flight = self.flight
        return super().state() | {
            "level": flight.level.id,
            "craft": flight.position,
            "craftId": flight.craft.id,
            "camera": flight.moment.camera,
            "cursor": self._cursor,
            "throttle": flight.throttle,
            "outcome": flight.outcome,
            "lives": self.lives,
            "ghosts": len(flight.ghosts),
            "prompt": self._prompt,
        }

    @property
    def _prompt(self) -> str:
        return self._lessons.prompt(self.flight, self.context.controls.device) if self._lessons else ""

    def _move_on(self) -> None:
        if self.won:
            self.context.scenes.push(self.clear_card())
        else:
            self.onward()

    def _draw_epitaph(self) -> None:
        canvas, opacity = self.context.canvas, min(1.0, self.ticks_since_end * DT / CAPTION_FADE)
        look.shade(canvas, EPITAPH_BOX, opacity)
        look.heading(canvas, EPITAPHS[self.flight.outcome], EPITAPH_BOX.y + 38, opacity)
        hint = f"{look.GESTURES[self.context.controls.device]} to go on"
        canvas.text(hint, CENTRE, EPITAPH_BOX.y + 84, theme.SMALL, theme.MUTED, alpha=opacity)

    def _draw_caption(self) -> None:
        opacity = min(1.0, (CAPTION_TIME - self.flight.tick * DT) / CAPTION_FADE)
        if opacity <= 0:
            return
        canvas, level = self.context.canvas, self.flight.level
        name = f"{self.number:02}  {level.name}" if self.number else level.name
        unranked = self.why_unranked()
        lines = [*look.wrapped(level.subtitle, CAPTION_WIDTH, theme.SMALL, 2), *filter(None, [unranked])]
        name = shortened(name.upper(), CAPTION_WIDTH / 2, theme.BODY)
        widths = [canvas.text_width(line, theme.SMALL) for line in lines]
        widths.append(canvas.text_width(name, theme.BODY, look.HEADING_TRACKING))
        look.shade(canvas, Box(16, 20, max(widths) + 32, 48 + CAPTION_PITCH * len(lines)), opacity)
        canvas.text(name, 32, 44, theme.BODY, theme.TEXT, Align.LEFT, opacity, look.HEADING_TRACKING)
        for place, line in enumerate(lines, 1):
            canvas.text(line, 32, 45 + CAPTION_PITCH * place, theme.SMALL, theme.MUTED, Align.LEFT, opacity)


def _number(level: Level, library: Library) -> int | None:
    """Its place in the campaign. A visiting level has none, whatever its id."""
    if level.id in library.order and library.by_id(level.id) is level:
        return library.order.index(level.id) + 1
    return None
