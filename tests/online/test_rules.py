"""firestore.rules, under Google's emulator. Each denial differs in one way from a write that passes."""

import json
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4

import pytest

from game.online.names import clean
from game.online.save import MAX_PACKED

ALLOWED, DENIED = 200, 403
MISSING = object()
VOYAGE = {"displayName": "Ada", "levelsCleared": 3, "craftRemaining": 0, "craftId": "superbug"}
ARENA = {"displayName": "Ada", "mode": "accretion", "seed": 7, "score": 1200}
HASH = "0123456789abcdef"
COURSE = {"displayName": "Ada", "course": HASH, "timeMs": 9042}
SHAPES = {"scores": VOYAGE, "arenaScores": ARENA, "courseScores": COURSE}


def call(method, url, body=None, token=""):
    headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {token}"} if token else {})}
    try:
        with urlopen(
            Request(url, json.dumps(body).encode() if body else None, headers, method=method)
        ) as reply:
            return reply.status, json.load(reply)
    except HTTPError as refusal:
        with refusal:
            return refusal.code, None


def wrap(value):
    kinds = {str: "stringValue", int: "integerValue", float: "doubleValue", bool: "booleanValue"}
    return value if isinstance(value, dict) else {kinds[type(value)]: value}


class Caller:
    """Writes with none of the game's own client, which could not make most of these mistakes."""

    def __init__(self, config, signed_in=True):
        self.root = f"projects/{config.project}/databases/(default)/documents"
        self.url = config.firestore_url(self.root)
        self.uid, self.token = "nobody", ""
        if signed_in:
            url = config.auth_url("identitytoolkit.googleapis.com", "accounts:signUp?key=any")
            _, account = call("POST", url, {"returnSecureToken": True})
            self.uid, self.token = account["localId"], account["idToken"]

    def write(self, path, fields, stamps=("createdAt",), patch=False):
        fields = {name: wrap(value) for name, value in fields.items() if value is not MISSING}
        return {
            "update": {"name": f"{self.root}/{path}", "fields": fields},
            "updateTransforms": [{"fieldPath": name, "setToServerValue": "REQUEST_TIME"} for name in stamps],
            **({"updateMask": {"fieldPaths": list(fields)}} if patch else {}),
        }

    def pair(self, collection, score=(), replay=(), key=None):
        key = key or uuid4().hex
        return [
            self.write(f"{collection}/{key}", {"uid": self.uid, **SHAPES[collection], **dict(score)}),
            self.write(f"replays/{key}", {"uid": self.uid, "replay": "text", **dict(replay)}),
        ]

    def commit(self, *writes):
        return call("POST", f"{self.url}:commit", {"writes": writes}, self.token)[0]

    def send(self, method, path):
        return call(method, f"{self.url}/{path}", None, self.token)[0]


@pytest.fixture(scope="module")
def ada(emulated):
    return Caller(emulated)


@pytest.fixture(scope="module")
def bob(emulated):
    return Caller(emulated)


@pytest.fixture(scope="module")
def stranger(emulated):
    return Caller(emulated, signed_in=False)


@pytest.fixture(params=SHAPES)
def collection(request):
    return request.param


def test_a_score_with_its_replay_is_stored_and_anyone_may_read_both(ada, stranger, collection):
    key = uuid4().hex
    assert ada.commit(*ada.pair(collection, key=key)) == ALLOWED
    assert [stranger.send("GET", path) for path in (f"{collection}/{key}", collection, f"replays/{key}")] == [
        ALLOWED
    ] * 3
    assert stranger.send("GET", "replays") == DENIED


def test_not_even_the_owner_may_update_or_delete(ada, collection):
    key = uuid4().hex
    assert ada.commit(*ada.pair(collection, key=key)) == ALLOWED
    assert ada.commit(*ada.pair(collection, key=key)) == DENIED
    assert ada.commit(ada.write(f"{collection}/{key}", {"displayName": "Eve"}, (), patch=True)) == DENIED
    assert ada.commit(ada.write(f"replays/{key}", {"replay": "other"}, (), patch=True)) == DENIED
    assert ada.send("DELETE", f"{collection}/{key}") == ada.send("DELETE", f"replays/{key}") == DENIED


def test_nobody_may_write_under_anothers_uid(ada, bob, stranger, collection):
    theirs = {"uid": bob.uid}
    assert ada.commit(*ada.pair(collection, score=theirs)) == DENIED
    assert ada.commit(*ada.pair(collection, replay=theirs)) == DENIED
    assert ada.commit(*bob.pair(collection)) == DENIED
    assert stranger.commit(*stranger.pair(collection)) == DENIED


def test_a_score_and_its_replay_come_together_or_not_at_all(ada, collection):
    key = uuid4().hex
    score, replay = ada.pair(collection, key=key)
    assert ada.commit(score) == ada.commit(replay) == DENIED
    assert ada.commit(score, ada.pair(collection)[1]) == DENIED
    assert ada.commit(*ada.pair(collection, replay={"replay": ""}, key=key)) == DENIED
    assert ada.send("GET", f"{collection}/{key}") == 404


def test_a_stored_replay_cannot_back_a_second_score(ada):
    key = uuid4().hex
    assert ada.commit(*ada.pair("scores", key=key)) == ALLOWED
    assert ada.commit(ada.pair("arenaScores", key=key)[0]) == DENIED


@pytest.mark.parametrize(
    ("collection", "field", "good", "bad"),
    [
        ("scores", "levelsCleared", [0, 50], [-1, 51, "3", 3.0, True, MISSING]),
        ("scores", "craftRemaining", [0, 3], [-1, 4, 1.0, MISSING]),
        ("scores", "craftId", ["x" * 32], ["x" * 33, 1, MISSING]),
        ("scores", "displayName", ["A", "x" * 32, clean("🚀" * 40)], ["", "  ", "x" * 33, 7, MISSING]),
        ("scores", "verified", [], [True]),
        ("scores", "edition", [HASH, MISSING], ["", HASH + "0", HASH.upper(), 1]),
        ("courseScores", "course", ["f" * 16], ["", HASH[1:], "first-bend", 1, MISSING]),
        ("courseScores", "timeMs", [1, 999_999_999], [0, -1, 10**9, 9.0, "9", MISSING]),
        ("courseScores", "displayName", ["x" * 32], ["", "x" * 33, MISSING]),
        ("courseScores", "edition", [], [HASH]),
        ("arenaScores", "mode", ["voidrock"], ["voyage", 1, MISSING]),
        ("arenaScores", "seed", [0, 2**32 - 1], [-1, 2**32, "7", MISSING]),
        ("arenaScores", "score", [0, 999_999_999], [-1, 10**9, 12.0, MISSING]),
        ("arenaScores", "displayName", ["x" * 32], ["", "x" * 33, MISSING]),
        ("arenaScores", "verified", [], [True]),
    ],
)
def test_shapes(ada, collection, field, good, bad):
    answers = [ada.commit(*ada.pair(collection, score={field: value})) for value in [*good, *bad]]
    assert answers == [ALLOWED] * len(good) + [DENIED] * len(bad)


def test_the_shape_of_a_replay(ada):
    assert ada.commit(*ada.pair("scores", replay={"replay": "x" * MAX_PACKED})) == ALLOWED
    for wrong in ({"replay": "x" * (MAX_PACKED + 1)}, {"replay": 1}, {"replay": MISSING}, {"extra": 1}):
        assert ada.commit(*ada.pair("scores", replay=wrong)) == DENIED


@pytest.mark.parametrize("which", [0, 1])
def test_the_time_must_be_the_servers(ada, collection, which):
    writes = ada.pair(collection)
    writes[which]["updateTransforms"] = []
    writes[which]["update"]["fields"]["createdAt"] = {"timestampValue": "2001-01-01T00:00:00Z"}
    assert ada.commit(*writes) == DENIED


def test_a_profile_is_written_by_its_owner_alone(ada, bob, stranger):
    path = f"users/{ada.uid}"
    create = ada.write(path, {"displayName": "Ada", "photoURL": "https://example.com/ada.png"})
    rename = ada.write(path, {"displayName": "Lovelace"}, ["updatedAt"], patch=True)
    assert [caller.commit(create) for caller in (bob, stranger, ada)] == [DENIED, DENIED, ALLOWED]
    assert [caller.commit(rename) for caller in (bob, stranger, ada)] == [DENIED, DENIED, ALLOWED]
    assert stranger.send("GET", path) == ALLOWED
    for fields, stamps in [
        ({"displayName": ""}, ["updatedAt"]),
        ({"admin": True}, ["updatedAt"]),
        ({"displayName": "Ada"}, []),
        ({"displayName": "Ada"}, ["updatedAt", "createdAt"]),
    ]:
        assert ada.commit(ada.write(path, fields, stamps, patch=True)) == DENIED
    assert [caller.send("DELETE", path) for caller in (bob, stranger, ada)] == [DENIED, DENIED, ALLOWED]


def test_every_other_path_is_closed(ada):
    assert ada.commit(ada.write("notes/one", {"uid": ada.uid})) == DENIED
    assert ada.send("GET", "notes/one") == DENIED
