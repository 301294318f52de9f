"""Decides what is heard, and how loud."""

from collections.abc import Iterable, Iterator
from enum import Enum
from math import exp, exp2, sqrt
from time import perf_counter

from game.audio.mixer import Clip, Mixer
from game.audio.score import MUSIC, STEMS, TIDES, Score
from game.audio.speaker import Sound, Speaker
from game.settings import Settings
from game.sim.events import Event, EventKind
from game.sim.levels.document import GalaxyName

# Seconds of a frame after which no further step of synthesis is begun. Menus have time to spare.
SYNTHESIS_IN_PLAY, SYNTHESIS_IN_MENUS = 0.0005, 0.006
REHEARSAL, REHEARSAL_IN_A_FADE = 0.001, 0.006  # likewise for a new theme, which is ready as its level opens
MIX_EVERY = 0.03  # s; loops follow their levels no oftener, whatever the frame rate
SMALL_ROCK, MEDIUM_ROCK = 17.0, 30.0  # px; the largest radius that sounds so
# The time constant, in seconds, with which each loop follows the level asked of it.
LAG = (
    {
        Sound.ENGINE_IDLE: 0.07,
        Sound.ENGINE_FULL: 0.11,
        Sound.DRONE_FAR: 0.18,
        Sound.DRONE_NEAR: 0.18,
        Sound.DRONE_DEEP: 0.18,
        Sound.RUSH: 0.06,
        Sound.CHIRP: 0.04,
    }
    | dict.fromkeys(TIDES, 1.2)
    | dict.fromkeys(STEMS, 0.45)
)
# Semitones above the first hoop: two pentatonic octaves, after which a long course climbs by quarter tones.
HOOP_SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24)


class Cue(Enum):
    """The sounds that screens ask for."""

    MOVE = Sound.MOVE
    CONFIRM = Sound.CONFIRM
    BACK = Sound.BACK
    GAME_OVER = Sound.GAME_OVER
    VICTORY = Sound.VICTORY
    MEDAL = Sound.MEDAL


class Audio:
    def __init__(self, speaker: Speaker, settings: Settings) -> None:
        self._speaker = speaker
        self._settings = settings
        self._mixer = Mixer(speaker)
        self._score = Score()
        self._synthesis = self._synthesise()
        self._rehearsed: GalaxyName | None = None
        self._rehearsal: Iterator[None] = iter(())
        self._loops = dict.fromkeys(LAG, 0.0)
        self._throttle = self._pull = 0.0
        self._sung: dict[Sound, tuple[float, float]] = {}  # level and pitch
        self._unmixed = 0.0  # s
        self._suspended = False
        self._silent = False

    def hear(self, events: Iterable[Event]) -> None:
        for event in events:
            self._play(sound_of(event), hoop_pitch(event.tag) if event.kind is EventKind.HOOP else 1.0)
            if event.kind is EventKind.ROCK_BROKEN and event.tag:  # bronze or gold
                self._play(Sound.GLINT)

    def cue(self, cue: Cue) -> None:
        self._play(cue.value)

    def flight(self, throttle: float, pull: float) -> None:
        """Both 0 to 1. They hold for one update, so a scene that stops calling falls quiet."""
        self._throttle, self._pull = throttle, pull

    def sing(self, loop: Sound, level: float, pitch: float) -> None:
        """A loop at so many times its pitch, with a level from 0 to 1. It too holds for one update."""
        self._sung[loop] = level, pitch

    def theme(self, galaxy: GalaxyName, speed: float, pull: float) -> None:
        """Its pulse builds with px/s and with a pull of 0 to 1, and falls when the calls stop."""
        self._score.follow(galaxy, speed, pull)

    def suspend(self) -> None:
        """Takes effect at once, since a hidden tab gets no further update."""
        self._suspended = True
        self._follow_silence()

    def resume(self) -> None:
        self._suspended = False
        self._follow_silence()

    def update(self, seconds: float, *, in_play: bool = True, fading: bool = False) -> None:
        """Call once a frame, after the scenes: what they asked for starts here."""
        throttle, pull = self._throttle, self._pull
        self.flight(0.0, 0.0)
        sung, self._sung = self._sung, {}
        self._follow_silence()
        if self._silent or not self._speaker.ready:
            return
        _run_for(SYNTHESIS_IN_PLAY if in_play else SYNTHESIS_IN_MENUS, self._synthesis)
        self._keep_up_with_the_score(REHEARSAL_IN_A_FADE if fading else REHEARSAL)
        if bell := self._score.advance(seconds):
            self._play(bell)
        self._unmixed += seconds
        if self._unmixed >= MIX_EVERY or self._mixer.starting:
            for loop, (_, pitch) in sung.items():
                self._mixer.bend(loop, pitch)
            voices = {loop: level for loop, (level, _) in sung.items()}
            self._mix(voices | engine_levels(throttle) | drone_levels(pull) | self._score.levels())

    def _mix(self, levels: dict[Sound, float]) -> None:
        seconds, self._unmixed = self._unmixed, 0.0
        for loop, lag in LAG.items():
            if self._mixer.has(loop):
                self._loops[loop] += (levels.get(loop, 0.0) - self._loops[loop]) * (1 - exp(-seconds / lag))
        self._mixer.update(seconds, self._level)

    def _play(self, sound: Sound, pitch: float = 1.0) -> None:
        if not self._silent:
            self._mixer.play(sound, pitch)

    def _follow_silence(self) -> None:
        silent = self._suspended or self._settings.mute
        if silent == self._silent:
            return
        self._silent = silent
        if silent:
            self._loops = dict.fromkeys(LAG, 0.0)
            self._mixer.silence()
            self._speaker.suspend()
        else:
            self._speaker.resume()

    def _level(self, sound: Sound) -> float:
        """A slider's position is raised to the power 1.5, so that its steps sound more even."""
        slider = self._settings.music_volume if sound in MUSIC else self._settings.effects_volume
        return slider * sqrt(slider) * self._loops.get(sound, 1.0)

    def _synthesise(self) -> Iterator[None]:
        from game.audio.studio import record_all

        yield
        yield from record_all(self._mixer)

    def _rehearse(self, galaxy: GalaxyName) -> Iterator[None]:
        """Its loops are admitted in one step, so that they start together."""
        from game.audio.orchestra import PEAKS, perform
        from game.audio.themes import THEMES

        self._score.loaded = None  # so the last theme fades meanwhile
        stems = yield from perform(THEMES[galaxy])
        for stem, samples in stems.items():
            self._speaker.load(stem, samples)
            yield
        self._loops |= dict.fromkeys(STEMS, 0.0)
        for stem in stems:
            self._mixer.admit(stem, Clip([PEAKS[stem]], loop=True))
        self._score.loaded = galaxy

    def _keep_up_with_the_score(self, seconds: float) -> None:
        if galaxy := self._score.galaxy:
            if galaxy is not self._rehearsed:
                self._rehearsed, self._rehearsal = galaxy, self._rehearse(galaxy)
            _run_for(seconds, self._rehearsal)


def _run_for(seconds: float, steps: Iterator[None]) -> None:
    deadline = perf_counter() + seconds
    for _ in steps:
        if perf_counter() >= deadline:
            break


def sound_of(event: Event) -> Sound:
    if event.kind is not EventKind.ROCK_BROKEN:
        return Sound[event.kind.name]
    if event.size <= SMALL_ROCK:
        return Sound.ROCK_SMALL
    return Sound.ROCK_MEDIUM if event.size <= MEDIUM_ROCK else Sound.ROCK_LARGE


def hoop_pitch(number: int) -> float:
    last = len(HOOP_SCALE) - 1
    return exp2((HOOP_SCALE[min(number, last)] + max(number - last, 0) / 2) / 12)


def engine_levels(throttle: float) -> dict[Sound, float]:
    """A rumble at a touch of throttle, which gives way to a brighter roar."""
    return {Sound.ENGINE_IDLE: sqrt(throttle) * (1 - 0.7 * throttle), Sound.ENGINE_FULL: throttle * throttle}


def drone_levels(pull: float) -> dict[Sound, float]:
    """Each pedal note takes over from the one above it. Pull falls off as a square, hence the root."""
    depth = 3 * sqrt(pull)
    pedals = (Sound.DRONE_FAR, Sound.DRONE_NEAR, Sound.DRONE_DEEP)
    return {pedal: max(0.0, 1 - abs(depth - place)) for place, pedal in enumerate(pedals, 1)}
