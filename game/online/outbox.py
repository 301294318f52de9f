"""Posts wait on the device until the leaderboard is known to hold them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from game.online.auth import Auth
from game.online.delivery import Delivery, Status
from game.online.firestore import Firestore, Write
from game.online.http import OnlineError, RefusedError, UnavailableError
from game.online.names import clean
from game.online.save import OnlineSave, Post
from game.online.scores import replay_path
from game.sim.errors import GameError
from game.sim.replay import from_text, to_text

MAX_POSTS = 8  # saved on the device
FIRST_RETRY, SLOWEST_RETRY = 4.0, 300.0  # s; the wait doubles in between
PLAY_POLL = 0.5  # s


class Outbox:
    def __init__(self, auth: Auth, firestore: Firestore, save: OnlineSave) -> None:
        self.statuses: dict[str, Status] = {}  # by path, for the posts tried since the game started
        self.watched = ""  # the path whose status is on screen, and so needs no notice
        self.arrivals = 0  # so that an open board knows when to read again
        self._auth = auth
        self._firestore = firestore
        self._save = save
        self._overflow: dict[str, Post] = {}  # by path: past the limit, so held only while the game is open
        self._wake = asyncio.Event()

    def add(self, post: Post) -> None:
        self._overflow.pop(post.path, None)
        if len(set(self._save.waiting) - {post.path}) < MAX_POSTS:
            self._save.add_post(post)
        else:
            self._overflow[post.path] = post
        self.statuses[post.path] = self._unsent(post.path, Delivery.SENDING)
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
        for path in [*self._save.waiting, *self._overflow]:
            if self._delivery(path) is Delivery.REFUSED:
                continue
            status = await self._attempt(path, in_play)
            waiting = status.delivery is Delivery.WAITING
            is_news = not waiting or self._delivery(path) is Delivery.SENDING
            self.statuses[path] = status
            self.arrivals += status.on_board
            settled &= not waiting
            if is_news and path != self.watched:
                notify(status.words)
        return settled

    def _delivery(self, path: str) -> Delivery | None:
        return self.statuses[path].delivery if path in self.statuses else None

    def _unsent(self, path: str, delivery: Delivery, problem: str = "") -> Status:
        return Status(delivery=delivery, problem=problem, saved=self._save.is_saved(path))

    async def _attempt(self, path: str, in_play: Callable[[], bool]) -> Status:
        try:
            await self._auth.session()
            while in_play():  # noqa: ASYNC110 - packing a long replay takes more than a frame
                await asyncio.sleep(PLAY_POLL)
            status = await self._deliver(path)
        except UnavailableError as error:
            return self._unsent(path, Delivery.WAITING, str(error))
        except GameError as error:
            return self._unsent(path, Delivery.REFUSED, str(error))
        self._overflow.pop(path, None)
        self._save.remove_post(path)
        with suppress(OnlineError):  # the score carries the name too; the next post tries again
            await self._publish_name()
        return status

    async def _deliver(self, path: str) -> Status:
        problem = OnlineError("The waiting score is no longer on this device.")
        if post := self._overflow.get(path) or self._save.post(path):  # else another tab has probably sent it
            try:
                await self._commit_with_fresh_token(post)
                return Status(delivery=Delivery.STORED)
            except RefusedError as refusal:
                # An earlier try may have been stored and its reply lost. A repeat draws either answer.
                if refusal.reason not in ("ALREADY_EXISTS", "PERMISSION_DENIED"):
                    raise
                problem = refusal
        stored = await self._firestore.get(path)
        if stored is None:
            raise problem
        if stored.fields.get("uid") != (await self._auth.session()).uid:
            return Status(delivery=Delivery.TAKEN)
        name = clean(str(stored.fields.get("displayName")))
        if post and post.name != name:
            return Status(delivery=Delivery.REPEATED, name=name)
        return Status(delivery=Delivery.STORED)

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
        packed = to_text(from_text(post.packed, "The waiting replay")._replace(owner=uid))
        score = Write(path=post.path, fields={"uid": uid, "displayName": post.name, **post.fields})
        replay = Write(path=replay_path(post.path), fields={"uid": uid, "replay": packed})
        await self._firestore.commit([score, replay], token)

    async def _publish_name(self) -> None:
        session = await self._auth.session()
        name, path = self._save.name, f"users/{session.uid}"
        stored = await self._firestore.get(path)
        write = Write(path=path, fields={"displayName": name})
        if stored is None:
            await self._firestore.commit([write], session.token)
        elif stored.fields.get("displayName") != name:
            await self._firestore.commit([write._replace(stamp="updatedAt", exists=True)], session.token)
