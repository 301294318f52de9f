"""Firebase Auth: an anonymous account, made when it is first needed, which Google can be linked to."""

import asyncio
import json
import time
from typing import Any, NamedTuple
from urllib.parse import urlencode

from game.online.config import Config
from game.online.http import Http, RefusedError, answer, understanding
from game.online.save import Identity, OnlineSave

EXPIRY_MARGIN = 60  # s
_FINISHED = {
    "TOKEN_EXPIRED",
    "USER_NOT_FOUND",
    "INVALID_REFRESH_TOKEN",
}  # a banned player gets no new account


class Session(NamedTuple):
    uid: str
    token: str
    expires: float  # by the wall clock, which unlike the monotonic one runs while a laptop sleeps


class Auth:
    def __init__(self, config: Config, http: Http, save: OnlineSave) -> None:
        self._config = config
        self._http = http
        self._save = save
        self._session: Session | None = None
        self._turn = asyncio.Lock()  # two tasks must not each make an account

    async def session(self) -> Session:
        async with self._turn:
            identity, session = self._save.identity, self._session
            if session and identity and session.uid == identity.uid and time.time() < session.expires:
                return session
            if identity:
                try:
                    return await self._refresh(identity)
                except RefusedError as refusal:
                    if refusal.reason not in _FINISHED:
                        raise
            return self._begin(await self._accounts("signUp", {}), linked=False)

    def expire(self) -> None:
        """The service has turned the token down, whatever the clock says."""
        self._session = None

    async def link_google(self, google_token: str) -> bool:
        """Link this account. If the Google account already has one, move to that instead and return True."""
        request = {
            "requestUri": "http://localhost",  # required, and unused when a token is supplied
            "postBody": urlencode({"id_token": google_token, "providerId": "google.com"}),
        }
        self.expire()
        session = await self.session()
        async with self._turn:
            try:
                reply = await self._accounts("signInWithIdp", {**request, "idToken": session.token})
            except RefusedError as refusal:
                if refusal.reason != "FEDERATED_USER_ID_ALREADY_LINKED":
                    raise
                reply = await self._accounts("signInWithIdp", request)
            return self._begin(reply, linked=True).uid != session.uid

    async def _refresh(self, identity: Identity) -> Session:
        form = urlencode({"grant_type": "refresh_token", "refresh_token": identity.refresh})
        reply = await self._post("securetoken", "token", "application/x-www-form-urlencoded", form)
        return self._begin(reply, identity.linked, ("user_id", "id_token", "refresh_token", "expires_in"))

    def _begin(
        self,
        reply: Any,
        linked: bool,
        keys: tuple[str, ...] = ("localId", "idToken", "refreshToken", "expiresIn"),
    ) -> Session:
        with understanding():
            uid, token, refresh_token, lifetime = (str(reply[key]) for key in keys)
            self._session = Session(uid=uid, token=token, expires=time.time() + int(lifetime) - EXPIRY_MARGIN)
        self._save.identity = Identity(uid=uid, refresh=refresh_token, linked=linked)
        return self._session

    async def _accounts(self, action: str, request: dict[str, str]) -> Any:
        body = json.dumps({**request, "returnSecureToken": True})
        return await self._post("identitytoolkit", f"accounts:{action}", "application/json", body)

    async def _post(self, service: str, path: str, content_type: str, body: str) -> Any:
        key = urlencode({"key": self._config.api_key})
        url = self._config.auth_url(f"{service}.googleapis.com", f"{path}?{key}")
        return answer(await self._http.request("POST", url, {"Content-Type": content_type}, body))
