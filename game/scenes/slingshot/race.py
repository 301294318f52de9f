"""A course against the clock and its ghosts, with everything that is kept of it."""

from itertools import pairwise

from game.render import theme
from game.render.slingshot.ghosts import Ghost
from game.scenes.context import Context
from game.scenes.menu import Button
from game.scenes.slingshot import daily, rivals, standing
from game.scenes.slingshot.attempts import Attempts
from game.scenes.slingshot.briefing import Line, briefing, draw_lines
from game.scenes.slingshot.crash_card import CrashCard
from game.scenes.slingshot.finish_card import FinishCard
from game.scenes.slingshot.ghost_menu import GhostMenu
from game.scenes.slingshot.lessons import TEACHING_COURSES, Lessons
from game.scenes.slingshot.pace import pace_of
from game.scenes.slingshot.restart import how_to_restart
from game.scenes.slingshot.result import Result
from game.scenes.slingshot.standing import Standing
from game.scenes.slingshot.steering import how_to_burn
from game.sim.errors import GameError
from game.sim.levels.level import Level
from game.sim.replay import Replay
from game.sim.slingshot.command import GO_ON
from game.sim.slingshot.flight import Outcome
from game.sim.units import ticks
from game.words import race_time, unranked_note

BRIEFING_FADE = ticks(0.3)
SOLVING = 0.008  # s of an idle frame


class Race(Attempts):
    def __init__(self, context: Context, course: Level, seed: int = 0, rival: Replay | None = None) -> None:
        """`seed` is that of a generated course. A `rival` races beside the chosen ghosts."""
        super().__init__(context, course, (), seed=seed)
        self._pace = pace_of(context.library, course, seed)
        self._guest = rivals.guest(rival) if rival else None
        self._known: dict[tuple[str, int | None], Ghost] = {}
        self._legend: Line = []
        self._touches: list[int] = []  # of the edge so far, at each hoop
        self._lessons: Lessons | None = None
        self._first_attempt = True

    def restart(self) -> None:
        self._touches, self._first_attempt = [], False
        if self.context.scenes.top is self:  # from a card, `enter` follows
            self._review()
        super().restart()

    def ticked(self) -> None:
        self._touches += [self.flight.touches] * (self.flight.craft.hoop - len(self._touches))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        context, flight = self.context, self.flight
        idle = flight.waiting or flight.crashed or flight.over  # a step of the solver could cost a frame
        if idle and self._pace.work(SOLVING) and not flight.tick:
            self._review()
        if context.scenes.top is not self:
            return
        if flight.crashed or flight.outcome is Outcome.TIMEOUT:
            context.scenes.push(
                CrashCard(context, self, flight, retry=self._retry, go_on=self._go_on, leave=self.quit)
            )
        elif self._lessons and not flight.waiting:
            self._lessons.update(seconds, flight, self.view.path)

    def ended(self) -> None:
        if self.flight.outcome is Outcome.TIMEOUT:
            return
        context, profile, library = self.context, self.context.profile, self.context.library
        before, replay = Standing(profile, library), self.replay
        standing.record(profile, library, self.course, replay, slowed=self.slowed)
        daily.mark_if_today(profile, self.seed)
        result = Result(
            flight=self.flight,
            replay=replay,
            slowed=self.slowed,
            clean_legs=[now == then for then, now in pairwise([0, *self._touches])],
            pace=self._pace,
            before=before,
            after=Standing(profile, library),
        )
        self.view.readouts = False
        context.scenes.push(
            FinishCard(context, self, result, retry=self._retry, fly=self._fly, leave=self.quit)
        )

    def pause_choices(self) -> list[Button]:
        context = self.context
        ghosts = Button("Ghosts", lambda: context.scenes.push(GhostMenu(context, self.course, self.seed)))
        can_go_on = self.flight.craft.hoop and self.flight.heeds(GO_ON)
        return [
            Button("Restart", self._retry),
            *([Button("Go on", self._go_on)] if can_go_on else []),
            ghosts,
        ]

    def enter(self) -> None:
        super().enter()
        if not self.flight.tick:  # the ghosts may have been chosen anew
            self._review()

    def quit(self) -> None:
        self.context.scenes.close(self)

    def draw_overlay(self) -> None:
        context, flight = self.context, self.flight
        if flight.tick < BRIEFING_FADE:
            prompt = how_to_burn(context.controls.device, context.settings)
            lines = briefing(flight, prompt, self._legend) if self._first_attempt else [self._legend]
            if any(lines):
                draw_lines(context.canvas, lines, flight, 1 - flight.tick / BRIEFING_FADE)
        elif advice := self._advice():
            draw_lines(context.canvas, [[(advice, theme.TEXT)]], flight)
        super().draw_overlay()

    def state(self) -> dict[str, object]:
        return super().state() | {"lesson": self._lessons.text if self._lessons else ""}

    def _advice(self) -> str:
        if self.flight.waiting:
            return how_to_burn(self.context.controls.device, self.context.settings)
        if self.flight.fuel == 0 and not self.view.path.finishes:
            return f"Out of fuel. {how_to_restart(self.context)}."
        return self._lessons.text if self._lessons else ""

    def _review(self) -> None:
        """Take up the ghosts and lessons that the stored flights now call for."""
        context, library = self.context, self.context.library
        racing = [
            (rival, ghost)
            for rival in rivals.racing(context, self.course, self.seed, self._guest)
            if (ghost := self._ghost(rival))
        ]
        self.ghosts = self.view.ghosts = [ghost for _, ghost in racing]
        self._legend = [
            (f"{rival.name} {race_time(rival.time_ms) if rival.time_ms else ''}".strip(), rival.colour)
            for rival, _ in racing
        ]
        if note := unranked_note(context.settings.game_speed):
            self._legend = [*self._legend[:2], (note, theme.MUTED)]
        teaches = self.course.id in list(library.listings)[:TEACHING_COURSES]
        unlearnt = teaches and not Standing(context.profile, library).medal(self.course.id)
        self._lessons = Lessons() if unlearnt else None

    def _ghost(self, rival: rivals.Rival) -> Ghost | None:
        key = rival.name, rival.time_ms
        try:
            if key not in self._known:
                self._known[key] = Ghost(self.course, rival.name, rival.colour, rival.load())
        except GameError as problem:
            self.context.notify(f"{rival.name} has no ghost. {problem}")
        return self._known.get(key)

    def _retry(self) -> None:
        """From a card, which it closes."""
        self.restart()
        self._resume()

    def _go_on(self) -> None:
        self.view.tick(self.recorder.step(GO_ON))
        self.wait_for_a_fresh_burn()
        self._resume()

    def _fly(self, course_id: str) -> None:
        self.context.scenes.close(self, then=Race(self.context, self.context.library.by_id(course_id)))
