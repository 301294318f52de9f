"""The card after a finish, over the line that was flown."""

from collections.abc import Callable, Sequence
from functools import partial

from game.audio.director import Cue
from game.input.events import Input, Press
from game.render import theme
from game.render.canvas import Align
from game.render.slingshot.colours import AMBER, MEDALS
from game.render.slingshot.medals import draw_medal
from game.scenes.context import Context
from game.scenes.menu import CENTRE, Button, MenuScene, Widget, look, row
from game.scenes.scene import Scene
from game.scenes.sharing import replay_buttons
from game.scenes.slingshot import daily
from game.scenes.slingshot.ghost_menu import GhostMenu
from game.scenes.slingshot.restart import asks_to_restart, draw_restart_button
from game.scenes.slingshot.result import Result
from game.sim.slingshot.medals import Medal, MedalTimes
from game.sim.slingshot.rules import SLINGSHOT
from game.words import race_time

APPEARS, FADE = 0.4, 0.2  # s; until then the finish itself is seen
DIM = 0.7
NAME_Y, TIME_Y, VERDICT_Y, LADDER_Y, NEXT_Y, STEPS_Y, OTHERS_Y = 64, 168, 256, 336, 420, 504, 612
MEDAL_RADIUS, RUNG_PITCH = 50, 230


class FinishCard(MenuScene):
    name = "finished"
    is_result = True

    def __init__(
        self,
        context: Context,
        race: Scene,
        result: Result,
        *,
        retry: Callable[[], None],
        fly: Callable[[str], None],
        leave: Callable[[], None],
    ) -> None:
        """`fly` takes the id of another course."""
        super().__init__(context, result.course.name, race)
        self._race, self._result = race, result
        self._retry, self._fly, self._leave = retry, fly, leave
        self._streak = daily.streak(context.profile) if daily.is_today(result.replay.seed) else 0
        self._celebrated = False

    @property
    def _lines(self) -> list[str]:
        return [self._result.next_medal, self._result.unlocking or daily.streak_words(self._streak)]

    def build(self) -> Sequence[Widget]:
        context, result = self.context, self._result
        steps = [Button("Retry", self._retry)]
        if result.is_on_the_map and (following := result.after.after(result.course.id)):
            steps.insert(not result.is_new_medal, Button("Next course", partial(self._fly, following)))
        if result.replay.seed and result.ranked_ms:
            steps.append(Button("Copy result", lambda: context.spawn(self._copy())))
        steps[0].primary = True
        ghosts = Button(
            "Ghosts", lambda: context.scenes.push(GhostMenu(context, result.course, result.replay.seed))
        )
        others = [
            Button("Menu", self._leave),
            ghosts,
            *replay_buttons(context, result.replay, bool(result.ranked_ms)),
        ]
        if context.router.has_boards:
            others.append(
                Button("Board", partial(context.router.course_board, result.course, result.replay.seed))
            )
        return [*row(steps, STEPS_Y, width=300), *row(others, OTHERS_Y, width=176)]

    def back(self) -> None:
        self._leave()

    def handle(self, event: Input) -> None:
        if asks_to_restart(event):
            self._retry()
        else:
            super().handle(event)

    def hurry(self, press: Press) -> None:
        if asks_to_restart(press):
            self._retry()

    def update(self, seconds: float) -> None:
        if self.age > APPEARS and not self._celebrated and self._result.is_new_medal:
            self._celebrated = True
            self.context.audio.cue(Cue.MEDAL)
        super().update(seconds)
        self._race.update(seconds)

    def draw(self) -> None:
        self._race.draw()
        if self.age > APPEARS:
            look.dim(self.context.canvas, DIM * min(1.0, (self.age - APPEARS) / FADE))
            self.draw_body()
            self.menu.draw()
        draw_restart_button(self.context)

    def draw_body(self) -> None:
        canvas, result = self.context.canvas, self._result
        look.paragraph(canvas, self.heading.upper(), CENTRE, NAME_Y, 1000, theme.BODY, lines=1)
        time_ms = result.flight.time_ms
        text, y = race_time(time_ms) if time_ms else "CLEARED", TIME_Y + self.rise
        x = CENTRE + (MEDAL_RADIUS + 16) * bool(result.medal)
        canvas.text(text, x, y, theme.TITLE, MEDALS[result.medal] if result.medal else theme.TEXT)
        if result.medal:
            left = x - canvas.text_width(text, theme.TITLE) / 2 - MEDAL_RADIUS - 32
            if result.is_new_medal:
                canvas.glow(left, y, 3 * MEDAL_RADIUS, MEDALS[result.medal], 0.7)
            draw_medal(canvas, result.medal, left, y, MEDAL_RADIUS)
        canvas.text(
            result.verdict, CENTRE, VERDICT_Y, colour=theme.GOOD if result.is_new_best else theme.TEXT
        )
        if result.times:
            self._draw_ladder(result.times, result.held)
        opened = len(result.after.open) > len(result.before.open)
        canvas.text(self._lines[0], CENTRE, NEXT_Y, colour=AMBER)
        canvas.text(self._lines[1], CENTRE, NEXT_Y + 40, theme.SMALL, theme.GOOD if opened else theme.MUTED)

    def state(self) -> dict[str, object]:
        result = self._result
        return super().state() | {
            "timeMs": result.flight.time_ms,
            "medal": result.medal.name.lower(),
            "newBest": result.is_new_best,
            "text": ". ".join(filter(None, [result.verdict, *self._lines])),
        }

    def _draw_ladder(self, times: MedalTimes, held: Medal) -> None:
        canvas = self.context.canvas
        for medal in list(Medal)[1:]:
            x, won = CENTRE + (medal - 2.5) * RUNG_PITCH - 52, medal <= held
            draw_medal(canvas, medal, x, LADDER_Y, 24, 1.0 if won else 0.3)
            takes = "Finish" if medal is Medal.BRONZE else race_time(times.of(medal))
            colour = MEDALS[medal] if won else theme.MUTED
            canvas.text(medal.name, x + 38, LADDER_Y - 14, theme.SMALL, colour, Align.LEFT)
            canvas.text(
                takes, x + 38, LADDER_Y + 14, theme.SMALL, theme.TEXT if won else theme.MUTED, Align.LEFT
            )

    async def _copy(self) -> None:
        result, files = self._result, self.context.host.files
        link = f"{files.address}?mode={SLINGSHOT.id}&seed={result.replay.seed}"
        await files.copy(daily.result_text(result, self._streak, link))
        self.context.notify("Copied. Paste it into a chat.")
