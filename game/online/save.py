"""What the leaderboard client keeps on the device, apart for each Firebase project."""

from typing import NamedTuple

from game.online.firestore import Fields
from game.online.inspection import Finding, Verdict
from game.online.names import NAME_LENGTH
from game.sim.schema import Anything, Flag, Integer, MapOf, OneOf, Property, Record, Text
from game.store.profile import Profile

MAX_PACKED = 1_000_000  # characters in a replay, as in firestore.rules
MAX_VERDICTS = 1000


class Identity(NamedTuple):
    uid: str
    refresh: str  # the token that buys new sessions
    linked: bool  # to Google


class Post(NamedTuple):
    path: str
    name: str
    fields: Fields  # its claim, and what puts it on its board
    packed: str  # the replay, with no owner yet


_WORD = Text(128)
_NAME = Text(NAME_LENGTH)
_IDENTITY = Record(
    Identity, {"uid": Property(_WORD), "refresh": Property(Text(4096)), "linked": Property(Flag())}
)
_POST = Record(
    Post,
    {
        "path": Property(_WORD),
        "name": Property(_NAME),
        "claim": Property(MapOf(_WORD, Anything(), 8), field="fields"),
        "link": Property(Text(MAX_PACKED), field="packed"),
    },
)
_VERDICTS = Record(
    dict,
    {
        "edition": Property(_WORD, field="checks"),
        "verdicts": Property(MapOf(_WORD, OneOf(list(Verdict)), MAX_VERDICTS)),
        "tieBreaks": Property(MapOf(_WORD, Integer(0, 1 << 52), MAX_VERDICTS), default={}),
    },
)


class OnlineSave:
    """Nothing is cached, so two tabs share one account and one outbox."""

    def __init__(self, profile: Profile, project: str) -> None:
        self._store = profile.records
        self._home = f"online/{project}/"
        self._outbox = f"{self._home}post/"

    @property
    def name(self) -> str:
        return self._store.get(f"{self._home}name", _NAME) or ""

    @name.setter
    def name(self, name: str) -> None:
        self._store.put(f"{self._home}name", name)

    @property
    def identity(self) -> Identity | None:
        identity: Identity | None = self._store.get(f"{self._home}identity", _IDENTITY)
        return identity

    @identity.setter
    def identity(self, identity: Identity) -> None:
        self._store.put(f"{self._home}identity", identity._asdict())

    @property
    def waiting(self) -> list[str]:
        """The paths of the posts in the outbox."""
        return [name.removeprefix(self._outbox) for name in self._store.names(self._outbox)]

    def post(self, path: str) -> Post | None:
        post: Post | None = self._store.get(self._outbox + path, _POST)
        return post

    def add_post(self, post: Post) -> None:
        self._store.put(self._outbox + post.path, _POST.write(post))

    def is_saved(self, path: str) -> bool:
        """Whether that post is in the outbox, and the storage has taken it."""
        return self._store.is_saved(self._outbox + path) and path in self.waiting

    def remove_post(self, path: str) -> None:
        self._store.delete(self._outbox + path)

    def findings(self, checks: str) -> dict[str, Finding]:
        """Oldest first; none if they were reached by another version of the checks."""
        table = self._store.get(f"{self._home}verdicts", _VERDICTS)
        if not table or table["checks"] != checks:
            return {}
        return {
            case: Finding(verdict, table["tie_breaks"].get(case, 0))
            for case, verdict in table["verdicts"].items()
        }

    def put_findings(self, checks: str, findings: dict[str, Finding]) -> None:
        verdicts = {case: finding.verdict for case, finding in findings.items()}
        tie_breaks = {case: finding.tie_break for case, finding in findings.items() if finding.tie_break}
        self._store.put(
            f"{self._home}verdicts", {"edition": checks, "verdicts": verdicts, "tieBreaks": tie_breaks}
        )
