"""Posts wait on the device until the leaderboard is known to hold them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from game.online.auth import Auth
from game.online.boards import replay_path
from game.online.firestore import Firestore, Write
from game.online.http import OnlineError, RefusedError, UnavailableError
from game.online.records import Post, Records
from game.sim.errors import GameError
from game.sim.replay import from_text, to_text

MAX_POSTS = 8
FIRST_RETRY, SLOWEST_RETRY = 4.0, 300.0  # s; the wait doubles in between
PLAY_POLL = 0.5  # s


class Delivery(Enum):
    SENDING = auto()
    WAITING = auto()  # for the service to come back
    REFUSED = auto()  # kept, and offered again when the game next starts
    STORED = auto()
    TAKEN = auto()  # another account posted this very run first


class Status(NamedTuple):
    delivery: Delivery
    problem: str = ""


class Outbox:
    def __init__(self, auth: Auth, firestore: Firestore, records: Records) -> None:
        self.statuses: dict[str, Status] = {}  # by path, for the posts tried since the game started
        self._auth = auth
        self._firestore = firestore
        self._records = records
        self._wake = asyncio.Event()

    def add(self, post: Post) -> None:
        others = [path for path in self._records.waiting if path != post.path]
        if len(others) >= MAX_POSTS:
            refused = [path for path in others if self._is_refused(path)]
            if not refused:
                raise OnlineError(f"{MAX_POSTS} scores are already waiting to be sent.")
            self._records.remove_post(refused[0])
        self._records.add_post(post)
        self.statuses[post.path] = Status(Delivery.SENDING)
        self.hurry()

    def hurry(self) -> None:
        """Try now, without waiting out the delay."""
        self._wake.set()

    async def run(self, notify: Callable[[str], None], in_play: Callable[[], bool]) -> None:
        """Delivers for as long as the game runs. With nothing waiting, it makes no request."""
        delay = FIRST_RETRY
        while True:
            self._wake.clear()
            if await self.flush(notify, in_play):
                delay = FIRST_RETRY
                await self._wake.wait()
            else:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._wake.wait(), delay)
                delay = min(2 * delay, SLOWEST_RETRY)

    async def flush(self, notify: Callable[[str], None], in_play: Callable[[], bool]) -> bool:
        """Try each post once. False if any is worth trying again."""
        settled = True
        for path in self._records.waiting:
            if self._is_refused(path):
                continue
            late = self.statuses.get(path) != Status(Delivery.SENDING)  # the player has stopped watching
            status = self.statuses[path] = await self._attempt(path, in_play)
            settled &= status.delivery is not Delivery.WAITING
            if late and status.delivery is Delivery.STORED:
                notify("Your score has reached the leaderboard.")
        return settled

    def _is_refused(self, path: str) -> bool:
        return path in self.statuses and self.statuses[path].delivery is Delivery.REFUSED

    async def _attempt(self, path: str, in_play: Callable[[], bool]) -> Status:
        try:
            await self._auth.session()
            while in_play():  # noqa: ASYNC110 - packing a long replay takes more than a frame
                await asyncio.sleep(PLAY_POLL)
            delivery = await self._deliver(path)
        except UnavailableError as error:
            return Status(Delivery.WAITING, str(error))
        except GameError as error:
            return Status(Delivery.REFUSED, str(error))
        self._records.remove_post(path)
        with suppress(OnlineError):  # the score carries the name too; the next post tries again
            await self._publish_name()
        return Status(delivery)

    async def _deliver(self, path: str) -> Delivery:
        problem = OnlineError("The waiting score is no longer on this device.")
        if post := self._records.post(path):  # else another tab has probably sent it
            try:
                await self._commit_with_fresh_token(post)
                return Delivery.STORED
            except RefusedError as refusal:
                # An earlier try may have been stored and its reply lost. A repeat draws either answer.
                if refusal.reason not in ("ALREADY_EXISTS", "PERMISSION_DENIED"):
                    raise
                problem = refusal
        stored = await self._firestore.get(path)
        if stored is None:
            raise problem
        ours = stored.fields.get("uid") == (await self._auth.session()).uid
        return Delivery.STORED if ours else Delivery.TAKEN

    async def _commit_with_fresh_token(self, post: Post) -> None:
        try:
            await self._commit(post)
        except RefusedError as refusal:
            if refusal.reason != "UNAUTHENTICATED":
                raise
            self._auth.expire()
            await self._commit(post)

    async def _commit(self, post: Post) -> None:
        uid, token, _ = await self._auth.session()
        link = to_text(from_text(post.link, "The waiting replay")._replace(owner=uid))
        score = Write(post.path, {"uid": uid, "displayName": post.name, **post.claim})
        replay = Write(replay_path(post.path), {"uid": uid, "replay": link})
        await self._firestore.commit([score, replay], token)

    async def _publish_name(self) -> None:
        session = await self._auth.session()
        name, path = self._records.name, f"users/{session.uid}"
        stored = await self._firestore.get(path)
        if stored is None:
            await self._firestore.commit([Write(path, {"displayName": name})], session.token)
        elif stored.fields.get("displayName") != name:
            await self._firestore.commit(
                [Write(path, {"displayName": name}, "updatedAt", True)], session.token
            )
