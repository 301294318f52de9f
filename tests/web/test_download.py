"""The published pygame-ce wheel and Debian's sources, from a loopback server that misbehaves."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import Mock

import pytest

from web.runtime import download, pins, pygame_build, wheels
from web.tools import SetupError

WHEEL = b"the published wheel" * 1000


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        manner = self.server.manner
        self.server.asked += 1
        self.server.last_path = self.path
        if manner == "silent":
            self.server.finished.wait()
        elif manner == "missing" or self.path.startswith("/gone/"):
            self.send_error(404)
        elif manner != "hangs up":
            self.send_response(200)
            self.send_header("Content-Length", str(len(WHEEL)))
            self.end_headers()
            self.wfile.write({"whole": WHEEL, "cut": WHEEL[:500], "wrong": WHEEL[::-1]}[manner])


@pytest.fixture
def server(monkeypatch, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.manner, running.asked, running.finished = "whole", 0, threading.Event()
        monkeypatch.setenv("SINGULARITY_CACHE", str(tmp_path))
        monkeypatch.setenv("SINGULARITY_PYGAME", "prebuilt")
        monkeypatch.setenv("no_proxy", "*")
        pin = pins.PYGAME_WHEEL._replace(sha256=hashlib.sha256(WHEEL).hexdigest())
        monkeypatch.setattr(pins, "PYGAME_WHEEL", pin)
        monkeypatch.setattr(pins, "PYGAME_WHEEL_URL", f"http://127.0.0.1:{running.server_port}/{pin.file}")
        monkeypatch.setattr(
            pygame_build, "build", lambda folder: (folder / pin.file).write_bytes(b"compiled")
        )
        threading.Thread(target=running.serve_forever, args=(0.01,)).start()
        yield running
        running.finished.set()
        running.shutdown()


def test_a_good_wheel_is_downloaded_once(server):
    assert wheels.pygame_wheel().read_bytes() == wheels.pygame_wheel().read_bytes() == WHEEL
    assert server.asked == 1


@pytest.mark.parametrize(
    ("manner", "message"),
    [
        ("wrong", "wrong hash"),
        ("cut", "cut 18500 bytes short"),
        ("silent", "timed out"),
        ("hangs up", "closed connection"),
        ("missing", "Not Found"),
    ],
)
def test_a_bad_download_is_named_and_leaves_nothing(server, monkeypatch, tmp_path, manner, message):
    server.manner = manner
    with monkeypatch.context() as impatient:
        if manner == "silent":
            impatient.setattr(download, "PATIENCE", 0.2)
        with pytest.raises(SetupError, match=message):
            wheels.pygame_wheel()
    assert [path.name for path in tmp_path.glob("*/*") if path.name != "lock"] == []
    server.manner = "whole"
    assert wheels.pygame_wheel().read_bytes() == WHEEL


@pytest.mark.parametrize("system", ["Linux", "Darwin", "Windows"])
def test_left_to_choose_it_compiles(server, monkeypatch, system):
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.delenv("SINGULARITY_PYGAME")
    assert wheels.pygame_wheel().read_bytes() == b"compiled"
    assert server.asked == 0


def test_a_failure_to_compile_names_the_other_choice_and_never_takes_it(server, monkeypatch):
    wheels.pygame_wheel()  # the published one is now at hand
    monkeypatch.delenv("SINGULARITY_PYGAME")
    monkeypatch.setattr(pygame_build, "build", Mock(side_effect=SetupError("no compiler")))
    with pytest.raises(SetupError, match=r"no compiler\n.*SINGULARITY_PYGAME=prebuilt"):
        wheels.pygame_wheel()


@pytest.fixture
def without_apt(server, monkeypatch, tmp_path):
    """Fetches a pin from the second of two archives, as when its suite has moved."""
    origin = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(pins, "DEBIAN_ARCHIVES", (f"{origin}/gone", f"{origin}/debian"))
    return lambda pin: download.from_debian((pin._replace(sha256=pins.PYGAME_WHEEL.sha256),), tmp_path)


@pytest.mark.parametrize(
    ("pin", "place"),
    [
        (pins.C_LIBRARIES[0], "libs/libsdl2/libsdl2_2.26.5%2Bdfsg.orig.tar.gz"),
        (pins.C_LIBRARIES[-1], "f/freetype/freetype_2.12.1%2Bdfsg.orig.tar.xz"),
    ],
)
def test_without_apt_the_sources_come_from_debians_pool(server, without_apt, pin, place):
    (archive,) = without_apt(pin)
    assert (archive.name, archive.read_bytes()) == (pin.file, WHEEL)
    assert server.last_path == f"/debian/pool/main/{place}"


@pytest.mark.parametrize(
    ("manner", "message"), [("wrong", "wrong hash"), ("missing", "/gone/.*\n.*/debian/")]
)
def test_a_bad_source_is_refused(server, without_apt, manner, message):
    server.manner = manner
    with pytest.raises(SetupError, match=message):
        without_apt(pins.C_LIBRARIES[0])


def test_source_makes_no_request_for_the_wheel(server, monkeypatch):
    monkeypatch.setenv("SINGULARITY_PYGAME", "source")
    assert wheels.pygame_wheel().read_bytes() == b"compiled"
    assert server.asked == 0


def test_an_unknown_choice_is_refused(server, monkeypatch):
    monkeypatch.setenv("SINGULARITY_PYGAME", "src")
    with pytest.raises(SetupError, match="source or prebuilt"):
        wheels.pygame_wheel()
