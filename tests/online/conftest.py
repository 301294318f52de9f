from contextlib import ExitStack
from urllib.request import Request, urlopen

import pytest

from game.online.config import Config, settings_from
from tests.online.builders import campaign
from tests.online.stub import Stub
from web import emulators


def config_for(auth_origin, firestore_origin):
    return Config.of(settings_from(emulators.environment(auth_origin, firestore_origin)))


@pytest.fixture(scope="session")
def emulated():
    """The configuration of Google's own emulators, which are slow to start, and so run until the end."""
    with ExitStack() as stack:
        try:
            environment = stack.enter_context(emulators.running())
        except emulators.MissingEmulatorError as missing:
            pytest.skip(str(missing))
        yield Config.of(settings_from(environment))


@pytest.fixture
def stub():
    with Stub() as server:
        server.config = config_for(server.origin, server.origin)
        yield server


@pytest.fixture(params=["emulators", "stub"])
def config(request):
    """An empty service. The stub runs the same flows, to keep it honest and for machines with no emulator."""
    if request.param == "stub":
        return request.getfixturevalue("stub").config
    config = request.getfixturevalue("emulated")
    project = f"emulator/v1/projects/{config.project}"
    for url in (
        f"{config.firestore_origin}/{project}/databases/(default)/documents",
        f"{config.auth_origin}/{project}/accounts",
    ):
        urlopen(Request(url, method="DELETE")).close()
    return config


@pytest.fixture(scope="package")
def library(tmp_path_factory):
    return campaign(tmp_path_factory.mktemp("campaign"))
