"""How the player stands: bests, medals and open galaxies, as the stored flights have them."""

from game.library import Library
from game.sim.levels.level import Level
from game.sim.ranking import Contest, Summary, on_level, on_seed
from game.sim.replay import Replay
from game.sim.slingshot import medals
from game.sim.slingshot.medals import Listing, Medal, MedalTimes
from game.sim.slingshot.rules import SLINGSHOT
from game.store.profile import Profile
from game.words import counted

FINISHED = "finished"  # a mark, so that bronze is had at any game speed, and outlives a course's revision


class Standing:
    """As it is now: make another after a flight."""

    def __init__(self, profile: Profile, library: Library) -> None:
        self._library = library
        self._standings = profile.scores[SLINGSHOT.id].standings()
        finished = set(profile.progress.marked(FINISHED))
        self.medals = {
            listing.id: listing.times.earned(time_ms)
            for listing in library.listings.values()
            if (time_ms := self.time_on(listing)) or listing.id in finished
        }
        self.points = medals.points(library.galaxies, self.medals)
        self.open = medals.open_galaxies(library.galaxies, self.medals)

    def best(self, course: Level | Listing, seed: int = 0) -> Summary | None:
        """The fastest flight with a time."""
        best = next(iter(self._standings.get(_contest(course, seed), ())), None)
        return best if best and best.points else None

    def time_on(self, course: Level | Listing, seed: int = 0) -> int | None:
        best = self.best(course, seed)
        return best.points if best else None

    def medal(self, course_id: str) -> Medal:
        return self.medals.get(course_id, Medal.NONE)

    def held(self, course: Level, seed: int, times: MedalTimes) -> Medal:
        """On any course that has medals, shipped or not."""
        time_ms = self.time_on(course, seed)
        return times.earned(time_ms) if time_ms else self.medal(course.id)

    @property
    def open_courses(self) -> list[str]:
        return [course.id for galaxy in self.open for course in galaxy.courses]

    @property
    def suggested(self) -> str | None:
        """The first open course of those with the least medal."""
        return min(self.open_courses, key=self.medal, default=None)

    def after(self, course_id: str) -> str | None:
        """The next course; or past the last that is open, the one with most to gain."""
        courses = self.open_courses
        following = courses[courses.index(course_id) + 1 :] if course_id in courses else []
        others = [each for each in courses if each != course_id and self.medal(each) < Medal.PHOTON]
        return following[0] if following else min(others, key=self.medal, default=None)

    @property
    def next_galaxy(self) -> str:
        return self.to_open(len(self.open)) if len(self.open) < len(self._library.galaxies) else ""

    def to_open(self, galaxy: int) -> str:
        """What the shut galaxy of that number takes, in words."""
        short = counted(medals.points_to_open(galaxy) - self.points, "more point")
        return f"{short} to open {self._library.galaxies[galaxy].name}"


def record(profile: Profile, library: Library, course: Level, replay: Replay, *, slowed: bool) -> None:
    """Of a flight that reached the finish, with or without a time."""
    if library.medal_times(course):
        profile.progress.mark(course.id, [FINISHED])
    if not slowed:
        profile.scores[SLINGSHOT.id].add(replay if replay.seed else library.carrying(replay))


def _contest(course: Level | Listing, seed: int) -> Contest:
    return on_seed(seed, SLINGSHOT.version) if seed else on_level(course.id, course.hash, SLINGSHOT.version)
