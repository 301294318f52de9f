"""Everything online, as the screens see it. Making it sends nothing."""

from functools import cached_property
from typing import NamedTuple

from game.library import Library
from game.online.auth import Auth
from game.online.board_format import Board, BoardFormat
from game.online.config import Config
from game.online.firestore import Firestore
from game.online.http import Http, OnlineError
from game.online.inspection import admit, as_on_board
from game.online.listing import Listing
from game.online.names import clean
from game.online.outbox import Outbox
from game.online.referee import Referee
from game.online.save import MAX_PACKED, OnlineSave, Post
from game.online.scores import PostedScore, fetch_packed, path_of
from game.online.verdicts import VerdictMemory
from game.sim.errors import ReplayError
from game.sim.replay import Replay, from_text, to_text
from game.sim.steps import Steps
from game.store.profile import Profile

OWNER_ROOM = 1000  # characters of a replay's limit, kept free for the uid that is added when it is sent


class Postable(NamedTuple):
    """A finished run that its board would rank."""

    board: Board
    replay: Replay

    @property
    def path(self) -> str:
        return path_of(self.replay, self.board.format)


class Online:
    def __init__(self, config: Config, http: Http, profile: Profile, library: Library) -> None:
        self.config = config
        self.google = http.google if config.google_client_id else None
        self.save = OnlineSave(profile, config.project)
        self._library = library
        self._auth = Auth(config, http, self.save)
        self._firestore = Firestore(config, http)
        self.outbox = Outbox(self._auth, self._firestore, self.save)

    @cached_property
    def _verdicts(self) -> VerdictMemory:
        return VerdictMemory(self.save)

    @property
    def uid(self) -> str:
        """Empty until the first post."""
        identity = self.save.identity
        return identity.uid if identity else ""

    def listing(self, board: Board) -> Listing:
        referee = Referee(board, self._firestore, self._library, self._verdicts)
        return Listing(board, self._firestore, referee, self.uid)

    async def replay_of(self, score: PostedScore, board: Board) -> Replay:
        packed = await fetch_packed(self._firestore, score)
        if packed is None:
            raise OnlineError("This score has no replay, so it cannot be checked or watched.")
        return as_on_board(from_text(packed, "This replay"), board)

    def postable(self, replay: Replay, board_format: BoardFormat) -> Steps[Postable]:
        """Makes the checks that readers will, so that no run is posted only to be hidden."""
        try:
            board = yield from board_format.board_of(board_format, replay, self._library)
            return Postable(board=board, replay=(yield from admit(replay, board, self._library)))
        except ReplayError as reason:
            raise OnlineError(f"No board would rank this run. {reason}") from None

    def post(self, run: Postable, name: str) -> None:
        """Put it in the outbox, whose `statuses` then has its path."""
        name, packed = clean(name), to_text(run.replay)
        if not name:
            raise OnlineError("Type a name first.")
        if len(packed) > MAX_PACKED - OWNER_ROOM:
            raise OnlineError(
                f"This run's replay is over the leaderboard's limit of {MAX_PACKED // 1000} kB."
            )
        self.save.name = name
        fields = {**run.board.format.claim(run.replay), **run.board.where}
        self.outbox.add(Post(path=run.path, name=name, fields=fields, packed=packed))

    async def link_google(self, google_token: str) -> bool:
        """True if this device has moved to an account that Google was linked to before."""
        moved = await self._auth.link_google(google_token)
        if moved and (profile := await self._firestore.get(f"users/{self.uid}")):
            self.save.name = clean(str(profile.fields.get("displayName", "")))
        return moved
