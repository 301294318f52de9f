"""As much of Firestore's REST interface as the boards use."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import quote

from game.online.config import Config
from game.online.http import Http, RefusedError, answer, understanding

Fields = Mapping[str, str | int]


class Timestamp(str):
    """RFC 3339, in UTC. Kept as the server wrote it, so that a cursor is exact."""


class Document(NamedTuple):
    path: str  # collection/id
    fields: dict[str, Any]  # None where a value is of a type that the game never stores


class Write(NamedTuple):
    """Creates the document, or changes these fields of one that exists. `stamp` gets the server's time."""

    path: str
    fields: Fields
    stamp: str = "createdAt"
    exists: bool = False


class Query(NamedTuple):
    collection: str
    equal: Fields
    order: Sequence[tuple[str, str]]  # field and direction
    limit: int
    after: Document | None = None


class Firestore:
    """Reads need no sign-in, so looking at a board creates no account."""

    def __init__(self, config: Config, http: Http) -> None:
        self._config = config
        self._http = http
        self._root = f"projects/{config.project}/databases/(default)/documents"

    async def get(self, path: str) -> Document | None:
        try:
            reply = await self._call("GET", f"/{quote(path)}")
        except RefusedError as refusal:
            if refusal.reason == "NOT_FOUND":
                return None
            raise
        with understanding():
            return _document(reply)

    async def query(self, query: Query) -> list[Document]:
        with understanding():  # the cursor comes from an earlier reply
            structured = self._structured(query)
        rows = await self._call("POST", ":runQuery", {"structuredQuery": structured})
        with understanding():
            if not isinstance(rows, list) or any("error" in row for row in rows):
                raise ValueError  # a query can fail after its 200 has been sent
            return [_document(row["document"]) for row in rows if "document" in row]

    async def commit(self, writes: Sequence[Write], token: str) -> None:
        """All of the writes are applied, or none."""
        reply = await self._call("POST", ":commit", {"writes": list(map(self._write, writes))}, token)
        with understanding():
            if len(reply["writeResults"]) != len(writes):
                raise ValueError

    async def _call(self, method: str, suffix: str, body: Any = None, token: str = "") -> Any:
        headers = {"Content-Type": "application/json"} if body else {}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        url = self._config.firestore_url(self._root + suffix)
        return answer(await self._http.request(method, url, headers, json.dumps(body) if body else None))

    def _write(self, write: Write) -> dict[str, Any]:
        fields = {name: wrap(value) for name, value in write.fields.items()}
        return {
            "update": {"name": f"{self._root}/{write.path}", "fields": fields},
            **({"updateMask": {"fieldPaths": list(fields)}} if write.exists else {}),
            "currentDocument": {"exists": write.exists},
            "updateTransforms": [{"fieldPath": write.stamp, "setToServerValue": "REQUEST_TIME"}],
        }

    def _structured(self, query: Query) -> dict[str, Any]:
        # Firestore ends every order with the id; a cursor can only use it if it is spelt out.
        order = [*query.order, ("__name__", query.order[-1][1])]
        structured: dict[str, Any] = {
            "from": [{"collectionId": query.collection}],
            "orderBy": [{"field": {"fieldPath": name}, "direction": way} for name, way in order],
            "limit": query.limit,
        }
        if query.equal:
            filters = [
                {"fieldFilter": {"field": {"fieldPath": name}, "op": "EQUAL", "value": wrap(value)}}
                for name, value in query.equal.items()
            ]
            structured["where"] = {"compositeFilter": {"op": "AND", "filters": filters}}
        if query.after:
            values = [wrap(query.after.fields[name]) for name, _ in query.order]
            reference = {"referenceValue": f"{self._root}/{query.after.path}"}
            structured["startAt"] = {"values": [*values, reference], "before": False}
        return structured


def wrap(value: str | int) -> dict[str, str]:
    if isinstance(value, Timestamp):
        return {"timestampValue": value}
    return {"stringValue": value} if isinstance(value, str) else {"integerValue": str(value)}


def _unwrap(value: dict[str, Any]) -> Any:
    for key, build in (("stringValue", str), ("integerValue", int), ("timestampValue", Timestamp)):
        if key in value:
            return build(value[key])
    return None


def _document(raw: dict[str, Any]) -> Document:
    path = "/".join(raw["name"].split("/")[-2:])
    return Document(path, {name: _unwrap(value) for name, value in raw.get("fields", {}).items()})
