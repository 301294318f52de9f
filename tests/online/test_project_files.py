"""What `firebase deploy` publishes."""

import asyncio
import json

from game.games import BOARDS
from game.library import ROOT
from game.online.config import PROJECT, VARIABLES, Config, settings_from
from game.online.firestore import Firestore
from game.online.http import Response
from game.online.scores import best_first
from game.sim.steps import finish
from tests.online.builders import campaign, revised
from tests.online.stub import INDEXES, index_for


def test_the_deploy_goes_to_the_games_project_and_cannot_touch_hosting():
    assert json.loads((ROOT / ".firebaserc").read_text()) == {"projects": {"default": "singularitythegame"}}
    settings = json.loads((ROOT / "firebase.json").read_text())
    emulated = settings.pop("emulators")
    assert [emulated[name]["host"] for name in ("auth", "firestore")] == ["127.0.0.1"] * 2
    assert settings == {"firestore": {"rules": "firestore.rules", "indexes": "firestore.indexes.json"}}
    assert all((ROOT / name).is_file() for name in settings["firestore"].values())


def test_every_query_has_its_index_and_every_index_its_query(tmp_path):
    wanted = []

    class Listener:
        async def request(self, method, url, headers, body):
            wanted.append(index_for(json.loads(body)["structuredQuery"]))
            return Response(200, b"[]")

    firestore = Firestore(Config.of({}), Listener())
    boards = [
        finish(listed.open())
        for library in (campaign(tmp_path / "first"), revised(campaign(tmp_path / "next")))
        for each in BOARDS.values()
        for listed in each.listed(each, library)
    ]
    for board in boards:
        asyncio.run(firestore.query(best_first(board, 10)))
        asyncio.run(firestore.query(own := best_first(board, 1, uid="uid")))
        if board.where.keys() <= {"mode", "seed"}:  # as the first release asks, while it is still cached
            asyncio.run(firestore.query(own._replace(order=own.order[:-1])))
    assert set(map(json.dumps, wanted)) == set(map(json.dumps, INDEXES))


def test_without_a_key_there_is_no_configuration():
    assert settings_from({}) is None
    assert settings_from({VARIABLES["apiKey"]: " ", VARIABLES["projectId"]: "other"}) is None


def test_a_key_alone_means_googles_hosts_and_the_games_project():
    config = Config.of(settings_from({VARIABLES["apiKey"]: "key"}))
    assert (config.api_key, config.project, config.google_client_id) == ("key", PROJECT, "")
    assert (
        config.auth_url("securetoken.googleapis.com", "token")
        == "https://securetoken.googleapis.com/v1/token"
    )
    assert config.firestore_url("projects") == "https://firestore.googleapis.com/v1/projects"
