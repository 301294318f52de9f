"""The first level's prompts. Each goes once it is obeyed, and stays gone."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.input.events import Device
from game.sim.schema import Integer
from game.sim.units import DT, VIEW_WIDTH
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight
from game.store.profile import Records

READING_TIME = 1.8  # s for which a prompt stays, however quickly it is obeyed
FADE = 0.3  # s
RECORD = "lessons"


class Lesson(NamedTuple):
    prompts: Mapping[Device, str]
    obeyed: Callable[[Flight], bool]
    practice: float  # s for which it must be obeyed


LESSONS = (
    Lesson(
        {
            Device.MOUSE: "Lead your craft with the cursor. Its distance is your throttle.",
            Device.TOUCH: "Drag anywhere to lead your craft. The distance is your throttle.",
            Device.KEYS: "Fly with the arrow keys. Tap to nudge, hold for full throttle.",
            Device.GAMEPAD: "Fly with the left stick. The further you push, the more throttle.",
        },
        lambda flight: flight.throttle > 0.5,
        0.5,
    ),
    Lesson(
        {
            Device.MOUSE: "Bring the cursor onto your craft: the engine cuts, and you fall.",
            Device.TOUCH: "Lift your finger: the engine cuts, and you fall.",
            Device.KEYS: "Let go of the keys: the engine cuts, and you fall.",
            Device.GAMEPAD: "Let go of the stick: the engine cuts, and you fall.",
        },
        lambda flight: flight.throttle == 0 and not flight.over,
        0.25,
    ),
)
TO_THE_GATE = "Fly into the gate."


class Lessons:
    def __init__(self, records: Records) -> None:
        self._records = records
        self._learned: int = records.get(RECORD, Integer(0, 100)) or 0
        self._shown_for = self._obeyed_for = self._leaving_for = 0.0

    @property
    def opacity(self) -> float:
        return min(1.0, self._shown_for / FADE) * (1 - self._leaving_for / FADE)

    def prompt(self, flight: Flight, device: Device) -> str:
        if flight.over or self._learned > len(LESSONS):
            return ""
        if flight.level.gate.x - flight.level.gate.half_width < flight.moment.camera + VIEW_WIDTH:
            return TO_THE_GATE
        return LESSONS[self._learned].prompts[device] if self._learned < len(LESSONS) else ""

    def tick(self, flight: Flight, steering: bool) -> None:
        """`steering` is false until the player's first input, since a craft also moves without it."""
        self._shown_for += DT
        if flight.outcome is Outcome.GATE and self._learned <= len(LESSONS):
            self._learn(len(LESSONS) + 1)
        if self._learned >= len(LESSONS):
            return
        lesson = LESSONS[self._learned]
        self._obeyed_for += DT * (steering and lesson.obeyed(flight))
        if self._obeyed_for >= lesson.practice and self._shown_for >= READING_TIME:
            self._leaving_for += DT
            if self._leaving_for >= FADE:
                self._learn(self._learned + 1)

    def _learn(self, count: int) -> None:
        self._learned = count
        self._shown_for = self._obeyed_for = self._leaving_for = 0.0
        self._records.put(RECORD, count)
