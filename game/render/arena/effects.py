"""What events leave behind: shards, sparks, flashes, rings, floating words and a shaken board."""

from collections import deque
from math import cos, sin
from typing import NamedTuple

from game.render import theme
from game.render.arena import art, pieces
from game.render.arena.field import Field
from game.render.arena.shards import Shards
from game.render.canvas import Canvas
from game.render.particles import Particles, Shock, Spray
from game.render.theme import WHITE, Colour, mix
from game.sim.arena import tuning
from game.sim.arena.game import Arena, Award
from game.sim.arena.power_ups import Capsule
from game.sim.arena.rocks import Rock
from game.sim.events import Event, EventKind
from game.sim.units import DT

SPARKS = {tuning.SMALL.radius: 10, tuning.MEDIUM.radius: 16, tuning.LARGE.radius: 26}
WRECK_SPARKS = 26
HIT_SHAKE, WRECK_SHAKE = 0.08, 0.35  # s
SHAKE_PER_SECOND = 14  # px of swing for each second that is left
WORD_LIFE, WORD_RISE = 1.0, 26  # s, px
WORD_ROOM = 90, 45  # px across and down
CAPSULE_FADE = 0.6  # s
MOST_WORDS = 6
FLASH_LIFE, MOST_FLASHES = 0.3, 3

HULL_SPARKS = Spray(22, (200, 480), 0.9, WHITE, art.CYAN, size=5, drag=3.0)
WRECK_RING = Shock(10, 150, 0.7, WHITE)
ARRIVAL_RING = Shock(130, 20, 0.9, art.CYAN)
CAPSULE_RING = Shock(16, 60, 0.5, art.GOLD)


class Word(NamedTuple):
    text: str
    x: float
    y: float
    colour: Colour
    born: float
    points: int


class Flash(NamedTuple):
    x: float
    y: float
    radius: float
    colour: Colour
    born: float


def spray(count: int, colour: Colour) -> Spray:
    """Speeds of 35% to 100% of 220, lives up to 0.77 s, and 4% of speed lost each sixtieth of a second."""
    return Spray(count, (77, 220), 0.77, mix(colour, WHITE, 0.7), colour, size=5, drag=2.45)


class Aftermath:
    def __init__(self, arena: Arena) -> None:
        self.particles = Particles()
        self.shards = Shards()
        self.field = None if arena.gravity.holes else Field()
        self.shake = 0.0  # s left
        self.spun = 0.0  # s for which rocks have turned, at their own pace
        self._flashes: deque[Flash] = deque(maxlen=MOST_FLASHES)
        self.words: list[Word] = []
        self._arena = arena
        self._capsules = arena.drops.capsules.copy()
        self._fading: dict[Capsule, float] = {}  # by when each was withdrawn

    def tick(self, events: list[Event]) -> None:
        self.particles.advance(DT)
        self.shake = max(0.0, self.shake - DT)
        if self.words and self.particles.time - self.words[0].born > WORD_LIFE:
            del self.words[0]
        if not self._arena.over:
            self.spun += DT * self._arena.effects.boost.rock_pace
        if self.field:
            self.field.tick(self._arena)
        for event in events:
            self._show(event)
        for award in self._arena.awards:
            self._shatter(award.rock)
            self._announce(award)
        if self._capsules != self._arena.drops.capsules:
            self._follow_capsules(events)

    def fading_capsules(self) -> list[tuple[Capsule, float]]:
        """Those that ran out, or that a growing hole has put out of reach, each with its opacity."""
        shares = (
            (capsule, 1 - (self.particles.time - gone) / CAPSULE_FADE)
            for capsule, gone in self._fading.items()
        )
        return [(capsule, 0.6 * share) for capsule, share in shares if share > 0]

    @property
    def offset(self) -> tuple[float, float]:
        swing, time = SHAKE_PER_SECOND * self.shake, self.particles.time
        return swing * sin(78 * time), swing * cos(102 * time)

    def draw_flashes(self, canvas: Canvas) -> None:
        for x, y, radius, colour, born in self._flashes:
            if (left := 1 - (self.particles.time - born) / FLASH_LIFE) > 0:
                canvas.glow(x, y, art.FLASH_REACH * radius, colour, 1.5 * left)

    def draw_words(self, canvas: Canvas, *, rising: bool) -> None:
        for text, x, y, colour, born, _ in self.words:
            left = max(0.0, 1 - (self.particles.time - born) / WORD_LIFE)
            rise = WORD_RISE * (1 - left * left if rising else 1)
            canvas.text(text, x, y - rise, theme.SMALL, colour, alpha=3 * left)

    def _follow_capsules(self, events: list[Event]) -> None:
        before, self._capsules = self._capsules, self._arena.drops.capsules.copy()
        taken = {(event.x, event.y) for event in events if event.kind is EventKind.POWER_UP}
        gone = (each for each in before if each not in self._capsules and (each.x, each.y) not in taken)
        self._fading = {each: self._fading[each] for each, _ in self.fading_capsules()}
        self._fading |= dict.fromkeys(gone, self.particles.time)

    def _show(self, event: Event) -> None:
        particles, (kind, x, y, vx, vy, size, tag) = self.particles, event
        if kind is EventKind.ROCK_BROKEN:
            colour = art.neon(int(size), tuning.METALS[tag])
            particles.burst(spray(SPARKS[int(size)], colour), x, y, vx / 4, vy / 4)
            self._blast(x, y, size, colour)
            self.shake = max(self.shake, HIT_SHAKE)
        elif kind is EventKind.POWER_UP:
            particles.ring(CAPSULE_RING, x, y)
            self._say(tuning.POWER_UPS[tag].label, x, y - 12, art.GOLD)
        elif kind in (EventKind.IMPACT, EventKind.CONSUMED):
            self._wreck(event)

    def _shatter(self, rock: Rock) -> None:
        radius, (shape, angle) = rock.size.radius, pieces.rock_pose(rock, self.spun)
        centre, velocity = complex(rock.x, rock.y), complex(rock.vx, rock.vy)
        colour = mix(art.neon(radius, rock.metal), WHITE, 0.25)
        self.shards.shatter(art.outline(radius, shape), centre, angle, velocity, colour, self.particles.time)

    def _blast(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._flashes.append(Flash(x, y, radius, mix(colour, WHITE, 0.35), self.particles.time))
        self.shards.streak(round(4 + radius / 3), complex(x, y), colour, self.particles.time)
        if self.field:
            self.field.blast(x, y, 34 + radius, 2.4 + radius / 9)

    def _wreck(self, event: Event) -> None:
        arena, particles = self._arena, self.particles
        self.shake = WRECK_SHAKE
        if event.kind is EventKind.IMPACT:
            particles.burst(spray(WRECK_SPARKS, art.DUST), event.x, event.y)
            particles.burst(HULL_SPARKS, event.x, event.y)
            particles.ring(WRECK_RING, event.x, event.y)
            self.shards.shatter(
                art.HULL, complex(event.x, event.y), arena.ship.facing, 0j, art.CYAN, particles.time
            )
            self._blast(event.x, event.y, tuning.LARGE.radius, art.CYAN)
        else:
            hole = arena.gravity.holes[event.tag]
            particles.ring(
                Shock(hole.well.shadow + 140, hole.well.horizon, 0.9, theme.DANGER), hole.x, hole.y
            )
        if not arena.over:
            particles.ring(ARRIVAL_RING, arena.ship.x, arena.ship.y)

    def _announce(self, award: Award) -> None:
        """Only a bonus is worth the clutter, and hits in one place add up to one figure."""
        rock, points, depth_factor, swung = award
        if points == rock.size.points:
            return
        label, colour = "", art.TEXT if rock.metal is tuning.NORMAL else art.GOLD
        if swung:
            label, colour = "SWING ", art.VIOLET
        elif depth_factor == tuning.DEPTHS[0].factor:
            label, colour = "DEEP ", theme.DANGER
        for word in self.words.copy():
            if word.points and abs(word.x - rock.x) < WORD_ROOM[0] and abs(word.y - rock.y) < WORD_ROOM[1]:
                self.words.remove(word)
                points += word.points
        self._say(f"{label}+{points:,}", rock.x, rock.y, colour, points)

    def _say(self, text: str, x: float, y: float, colour: Colour, points: int = 0) -> None:
        half = Canvas.text_width(text, theme.SMALL) / 2 + 6
        x, y = min(max(x, half), tuning.WIDTH - half), min(max(y, WORD_RISE + 14), tuning.HEIGHT - 10)
        self.words = [*self.words[1 - MOST_WORDS :], Word(text, x, y, colour, self.particles.time, points)]
