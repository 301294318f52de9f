"""A small Firebase on loopback, for what the emulators cannot show: expiry, lost replies, missing indexes."""

import json
import threading
from datetime import UTC, datetime, timedelta
from functools import cmp_to_key
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, unquote, urlsplit

from game.library import ROOT

INDEXES = json.loads((ROOT / "firestore.indexes.json").read_text())["indexes"]
COMMIT, SIGN_UP, QUERY = "documents:commit", "accounts:signUp", "documents:runQuery"


class RefusalError(Exception):
    def __init__(self, code, status, message="as asked"):
        self.code, self.body = code, {"error": {"code": code, "status": status, "message": message}}


def error(code, status, message="as asked"):
    return code, json.dumps(RefusalError(code, status, message).body).encode()


def index_for(query):
    """The composite index that Firestore would want: the equality fields, then the order."""
    filters = query.get("where", {}).get("compositeFilter", {}).get("filters", [])
    fields = [
        {"fieldPath": each["fieldFilter"]["field"]["fieldPath"], "order": "ASCENDING"} for each in filters
    ]
    fields += [
        {"fieldPath": key["field"]["fieldPath"], "order": key["direction"]} for key in query["orderBy"]
    ]
    if fields[-1] == {"fieldPath": "__name__", "order": fields[-2]["order"]}:
        fields.pop()  # every index ends with that
    return {"collectionGroup": query["from"][0]["collectionId"], "queryScope": "COLLECTION", "fields": fields}


class Stub(ThreadingHTTPServer):
    request_queue_size = 64  # a page's replays are asked for together

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.requests = []  # the last part of each path
        self.documents = {}
        self.reads = 0  # as the quota counts them
        self.tokens, self.refresh_tokens, self.google = {}, {}, {}  # each to a uid
        self.lifetime = 3600
        self.repeat_refusal = RefusalError(409, "ALREADY_EXISTS")
        self.replies_to_lose = 0  # of commits, which are applied all the same
        self.canned = {}  # the last part of a path, or "*", to a status and body
        self.answering = threading.Event()
        self.answering.set()
        self._serial = count(1)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        pass  # a client that gave up

    def answer(self, method, path, token, body):
        action = path.rpartition("/")[2]
        if action == "token":
            return self._refresh(dict(parse_qsl(body)))
        if action == "accounts:signUp":
            return self._session(f"uid{next(self._serial)}")
        if action == "accounts:signInWithIdp":
            return self._sign_in(json.loads(body))
        if action == "documents:commit":
            return self._commit(json.loads(body)["writes"], token)
        if action == "documents:runQuery":
            return self._query(json.loads(body)["structuredQuery"])
        self.reads += 1
        if method == "GET" and (document := self.documents.get(path.removeprefix("/v1/"))):
            return document
        raise RefusalError(404, "NOT_FOUND")

    def _session(self, uid, keys=("localId", "idToken", "refreshToken", "expiresIn")):
        token, refresh = f"token{next(self._serial)}", f"refresh{next(self._serial)}"
        self.tokens[token] = self.refresh_tokens[refresh] = uid
        return dict(zip(keys, (uid, token, refresh, str(self.lifetime)), strict=True))

    def _refresh(self, form):
        """Each refresh token works once, so the client must keep the one that comes back."""
        if form["grant_type"] != "refresh_token" or form["refresh_token"] not in self.refresh_tokens:
            raise RefusalError(400, "INVALID_ARGUMENT", "TOKEN_EXPIRED")
        uid = self.refresh_tokens.pop(form["refresh_token"])
        return self._session(uid, ("user_id", "id_token", "refresh_token", "expires_in"))

    def _sign_in(self, request):
        account = json.loads(dict(parse_qsl(request["postBody"]))["id_token"])["sub"]
        uid = self.tokens.get(request.get("idToken"))
        if uid and self.google.setdefault(account, uid) != uid:
            raise RefusalError(400, "INVALID_ARGUMENT", "FEDERATED_USER_ID_ALREADY_LINKED")
        return self._session(self.google[account])

    def _commit(self, writes, token):
        if token != "owner" and token not in self.tokens:
            raise RefusalError(401, "UNAUTHENTICATED")
        for write in writes:
            if write["update"]["name"] in self.documents and not write["currentDocument"]["exists"]:
                raise self.repeat_refusal
        now = datetime(2027, 1, 1, tzinfo=UTC) + timedelta(seconds=next(self._serial))
        for write in writes:
            name, stamp = write["update"]["name"], write["updateTransforms"][0]["fieldPath"]
            fields = self.documents.setdefault(name, {"name": name, "fields": {}})["fields"]
            fields |= {**write["update"]["fields"], stamp: {"timestampValue": f"{now:%Y-%m-%dT%H:%M:%SZ}"}}
        return {"writeResults": [{} for _ in writes]}

    def _query(self, query):
        index = index_for(query)
        if len(index["fields"]) > 1 and index not in INDEXES:
            raise RefusalError(400, "FAILED_PRECONDITION", "The query requires an index.")
        found = [each for name, each in self.documents.items() if f"/{index['collectionGroup']}/" in name]
        for each in query.get("where", {}).get("compositeFilter", {}).get("filters", []):
            name, value = each["fieldFilter"]["field"]["fieldPath"], each["fieldFilter"]["value"]
            found = [document for document in found if document["fields"].get(name) == value]

        def place(document):
            fields = {**document["fields"], "__name__": {"referenceValue": document["name"]}}
            return [fields[key["field"]["fieldPath"]] for key in query["orderBy"]]

        def compare(left, right):
            for key, *values in zip(query["orderBy"], left, right, strict=True):
                a, b = (
                    int(v["integerValue"]) if "integerValue" in v else next(iter(v.values())) for v in values
                )
                if a != b:
                    return 1 if (a > b) == (key["direction"] == "ASCENDING") else -1
            return 0

        found.sort(key=cmp_to_key(lambda left, right: compare(place(left), place(right))))
        if "startAt" in query:
            found = [each for each in found if compare(place(each), query["startAt"]["values"]) > 0]
        rows = [{"document": each} for each in found[: query["limit"]]]
        self.reads += max(1, len(rows))
        return rows or [{"readTime": "2027-01-01T00:00:00Z"}]


class Handler(BaseHTTPRequestHandler):
    def do_OPTIONS(self):
        self._send(204, b"")

    def do_POST(self):
        stub, path = self.server, unquote(urlsplit(self.path).path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        action = path.rpartition("/")[2]
        stub.requests.append(action)
        stub.answering.wait()
        if canned := stub.canned.get(action) or stub.canned.get("*"):
            return self._send(*canned)
        try:
            token = self.headers.get("Authorization", "").removeprefix("Bearer ")
            status, reply = 200, stub.answer(self.command, path, token, body)
        except RefusalError as refusal:
            status, reply = refusal.code, refusal.body
        if action == "documents:commit" and stub.replies_to_lose:
            stub.replies_to_lose -= 1
            return None
        return self._send(status, json.dumps(reply).encode())

    def do_GET(self):
        self.do_POST()

    def _send(self, status, body):
        self.send_response(status)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Access-Control-Allow-Headers", "authorization, content-type")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
