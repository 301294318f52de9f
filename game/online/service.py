"""Everything online, as the screens see it. Making it sends nothing."""

from collections.abc import Mapping
from functools import cached_property

from game.library import Library
from game.online.auth import Auth
from game.online.board_format import BoardFormat
from game.online.boards import Board, PostedScore, path_of
from game.online.config import Config
from game.online.firestore import Firestore
from game.online.http import Http, OnlineError
from game.online.listing import Listing
from game.online.names import clean
from game.online.outbox import Outbox
from game.online.records import MAX_LINK, Post, Records
from game.online.referee import Referee, fetch_link
from game.sim.replay import Replay, from_text, to_text
from game.store.profile import Profile

OWNER_ROOM = 1000  # characters of a replay's limit, kept free for the uid that is added when it is sent


class Online:
    def __init__(
        self,
        config: Config,
        http: Http,
        profile: Profile,
        library: Library,
        boards: Mapping[str, BoardFormat],
    ) -> None:
        self.boards = boards  # by game
        self._rulebook = profile.rulebook
        self.config = config
        self.google = http.google if config.google_client_id else None
        self.records = Records(profile, config.project)
        self._library = library
        self._auth = Auth(config, http, self.records)
        self._firestore = Firestore(config, http)
        self.outbox = Outbox(self._auth, self._firestore, self.records)

    @cached_property
    def referee(self) -> Referee:
        return Referee(self._firestore, self._library, self.records, self._rulebook)

    @property
    def uid(self) -> str:
        """Empty until the first post."""
        identity = self.records.identity
        return identity.uid if identity else ""

    def listing(self, board: Board) -> Listing:
        return Listing(board, self._firestore, self.referee, self.uid)

    async def replay_of(self, entry: PostedScore) -> Replay:
        link = await fetch_link(self._firestore, entry)
        if link is None:
            raise OnlineError("This score was posted without a replay.")
        return from_text(link, "This replay")

    def post(self, replay: Replay, name: str) -> str:
        """Save a finished run in the outbox. Returns its key in `outbox.statuses`."""
        name, link = clean(name), to_text(replay)
        if not name:
            raise OnlineError("Type a name first.")
        if len(link) > MAX_LINK - OWNER_ROOM:
            raise OnlineError(f"This run's replay is over the leaderboard's limit of {MAX_LINK // 1000} kB.")
        self.records.name = name
        board = self.boards[replay.mode]
        post = Post(path=path_of(replay, board), name=name, claim=dict(board.claim(replay)), link=link)
        self.outbox.add(post)
        return post.path

    async def link_google(self, google_token: str) -> bool:
        """True if this device has moved to an account that Google was linked to before."""
        moved = await self._auth.link_google(google_token)
        if moved and (profile := await self._firestore.get(f"users/{self.uid}")):
            self.records.name = clean(str(profile.fields.get("displayName", "")))
        return moved
