"""Google's Auth and Firestore emulators, on loopback, for the tests and `serve --emulators`.

The project's id begins with `demo-`, which keeps Google's tools from looking for a real one.
"""

import json
import os
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory

from game.library import ROOT
from game.online.config import VARIABLES
from web.cache import cached
from web.runtime import conda
from web.tools import SetupError, announce, run

PROJECT = "demo-singularity"
HOST = "127.0.0.1"
FIREBASE_TOOLS = "firebase-tools@15.38.1"
FIREBASE_SCRIPT = "node_modules/firebase-tools/lib/bin/firebase.js"
START_SECONDS = 120
JAR_VARIABLE = "SINGULARITY_FIRESTORE_JAR"
PACKAGED_JAR = "/usr/lib/google-cloud-sdk/platform/cloud-firestore-emulator/cloud-firestore-emulator.jar"
FIRESTORE_CLASS = "com.google.cloud.datastore.emulator.firestore.CloudFirestore"

# No message of the day, update check or search for Google Cloud credentials.
_QUIET = {"CI": "true", "NO_UPDATE_NOTIFIER": "1", "METADATA_SERVER_DETECTION": "none"}


class MissingEmulatorError(SetupError):
    """The Firestore emulator or its Java is not installed, and nobody named a jar. Tests skip on this."""


@contextmanager
def running() -> Iterator[dict[str, str]]:
    """Both emulators. Yields the environment variables that point a build or the desktop game at them."""
    with firestore() as firestore_origin, auth() as auth_origin:
        yield environment(auth_origin, firestore_origin)


def environment(auth_origin: str, firestore_origin: str) -> dict[str, str]:
    return {
        VARIABLES["apiKey"]: "demo-key",
        VARIABLES["projectId"]: PROJECT,
        VARIABLES["googleClientId"]: "",
        VARIABLES["authOrigin"]: auth_origin,
        VARIABLES["firestoreOrigin"]: firestore_origin,
    }


@contextmanager
def firestore() -> Iterator[str]:
    """Yields the origin of an empty Firestore that obeys firestore.rules."""
    named = os.environ.get(JAR_VARIABLE)
    jar = Path(named or PACKAGED_JAR)
    missing = SetupError if named else MissingEmulatorError
    if not jar.is_file():
        raise missing(
            f"the Firestore emulator is not at {jar}; install Google's package "
            f"google-cloud-cli-firestore-emulator, or set {JAR_VARIABLE} to its jar"
        )
    if not (java := shutil.which("java")):
        raise missing("the Firestore emulator needs Java; install default-jre-headless")
    [port] = _free_ports(1)
    command = [java, "-XX:TieredStopAtLevel=1", "-Duser.language=en", "-cp", str(jar), FIRESTORE_CLASS]
    command += ["--host", HOST, "--port", str(port), "--rules", str(ROOT / "firestore.rules")]
    with TemporaryDirectory() as folder, _serving("Firestore", command, Path(folder), {}, port) as origin:
        yield origin


@contextmanager
def auth() -> Iterator[str]:
    """Yields the origin of an Auth service with no accounts."""
    path = conda.search_path(conda.node_prefix())
    tools = cached("firebase-tools", [FIREBASE_TOOLS], _install_firebase_tools)
    command = [shutil.which("node", path=path["PATH"]) or "node", str(tools / FIREBASE_SCRIPT)]
    command += ["emulators:start", "--only", "auth", "--project", PROJECT]
    ports = dict(zip(("auth", "hub", "logging"), _free_ports(3), strict=True))
    emulators = {name: {"host": HOST, "port": port} for name, port in ports.items()}
    with TemporaryDirectory() as folder:
        settings = {"emulators": {**emulators, "ui": {"enabled": False}}}
        Path(folder, "firebase.json").write_text(json.dumps(settings))
        # With a settings folder of its own, the tool never sees the developer's Firebase login.
        variables = {**path, **_QUIET, "XDG_CONFIG_HOME": folder, "TMPDIR": folder}
        with _serving("Auth", command, Path(folder), variables, ports["auth"]) as origin:
            yield origin


def _install_firebase_tools(folder: Path) -> None:
    announce(f"downloading {FIREBASE_TOOLS}, for the Auth emulator")
    env = conda.search_path(conda.node_prefix())
    npm = shutil.which("npm", path=env["PATH"]) or "npm"
    options = ["--prefix", str(folder), "--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
    run(f"install {FIREBASE_TOOLS}", npm, "install", *options, FIREBASE_TOOLS, env=env)


@contextmanager
def _serving(
    name: str, command: Sequence[str], folder: Path, variables: Mapping[str, str], port: int
) -> Iterator[str]:
    log = folder / "output.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env={**os.environ, **variables},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        deadline = time.monotonic() + START_SECONDS
        while not _listening(port):
            if process.poll() is not None or time.monotonic() > deadline:
                said = log.read_text(errors="replace")[-2000:]
                raise SetupError(f"the {name} emulator did not start:\n{said}")
            time.sleep(0.1)
        yield f"http://{HOST}:{port}"
    finally:
        process.kill()  # it holds nothing that a clean shutdown would save
        process.wait()


def _listening(port: int) -> bool:
    """Asks for a page, since the Firebase tool opens each port for a moment just to see that it is free."""
    connection = HTTPConnection(HOST, port, timeout=5)
    try:
        connection.request("GET", "/")
        return connection.getresponse().status == HTTPStatus.OK
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


def _free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        return [held.enter_context(socket.create_server((HOST, 0))).getsockname()[1] for _ in range(count)]
