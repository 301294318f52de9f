"""Fetches pinned files, each from where it is published, and refuses any with another hash."""

import hashlib
import shutil
import sys
import urllib.request
from http.client import HTTPException
from pathlib import Path
from urllib.parse import quote

from web.runtime import conda, pins
from web.runtime.pins import Pin
from web.tools import SetupError, announce, run

PATIENCE = 20.0  # seconds of silence from a server
MAX_BYTES = 64 << 20
DEBIAN_KEYS = Path("/usr/share/keyrings/debian-archive-keyring.gpg")


class WrongHashError(SetupError):
    """The file arrived wrong, as opposed to not arriving."""


def from_url(pin: Pin, url: str, folder: Path) -> Path:
    announce(f"downloading {pin.file}")
    try:
        with urllib.request.urlopen(url, timeout=PATIENCE) as reply:
            content = reply.read(MAX_BYTES)
            missing = reply.length if len(content) < MAX_BYTES else 0
    except (OSError, HTTPException) as error:
        raise SetupError(f"could not download {url}: {getattr(error, 'reason', error)}") from None
    if missing:
        raise SetupError(f"could not download {url}: the transfer was cut {missing} bytes short")
    (folder / pin.file).write_bytes(content)
    return _verified(pin, folder)


def from_npm(pin: Pin, folder: Path) -> Path:
    announce(f"downloading {pin.file}")
    env = conda.search_path(conda.node_prefix())
    npm = shutil.which("npm", path=env["PATH"]) or "npm"
    run(f"download {pin.file}", npm, "pack", f"{pin.package}@{pin.version}", cwd=folder, env=env)
    return _verified(pin, folder)


def from_pypi(pin: Pin, folder: Path) -> Path:
    """Through unearth, because pip builds a source archive just to download it."""
    announce(f"downloading {pin.file}")
    wheel = ["--only-binary", "--python-version", pins.PYTHON, "--platforms", pins.PLATFORM]
    kind = wheel if pin.file.endswith(".whl") else ["--no-binary"]
    unearth = [sys.executable, "-m", "unearth", *kind, "--download", str(folder)]
    run(f"download {pin.file}", *unearth, f"{pin.package}=={pin.version}")
    return _verified(pin, folder)


def from_debian(sources: tuple[Pin, ...], folder: Path) -> list[Path]:
    """Through apt where it has a Debian mirror, which may be all that the machine can reach."""
    if mirror := _debian_mirror():
        return _through_apt(mirror, sources, folder)
    return [_from_debian_pool(pin, folder) for pin in sources]


def _from_debian_pool(pin: Pin, folder: Path) -> Path:
    shelf = pin.package[:4] if pin.package.startswith("lib") else pin.package[0]
    failures = []
    for archive in pins.DEBIAN_ARCHIVES:
        try:
            return from_url(pin, f"{archive}/pool/main/{shelf}/{pin.package}/{quote(pin.file)}", folder)
        except WrongHashError:
            raise
        except SetupError as error:
            failures.append(str(error))
    raise SetupError("\n".join(failures))


def _through_apt(mirror: str, sources: tuple[Pin, ...], folder: Path) -> list[Path]:
    """With a list of our own, so it needs no root and changes nothing."""
    announce(f"downloading the sources of {', '.join(pin.package for pin in sources)}")
    state = folder / "apt"
    (state / "lists/partial").mkdir(parents=True)
    entry = f"deb-src [signed-by={DEBIAN_KEYS}] {mirror} {pins.DEBIAN_SUITE} main\n"
    (state / "sources.list").write_text(entry)
    settings = {
        "Dir::Etc::SourceList": state / "sources.list",
        "Dir::Etc::SourceParts": "-",
        "Dir::State::Lists": state / "lists",
        "Dir::Cache": state,
    }
    apt = ["apt-get", *(f"--option={name}={value}" for name, value in settings.items())]
    run("read Debian's list of sources", *apt, "update", "--error-on=any")
    names = [pin.package for pin in sources]
    run("download Debian's sources", *apt, "source", "--download-only", "--only-source", *names, cwd=folder)
    return [_verified(pin, folder) for pin in sources]


def _debian_mirror() -> str | None:
    """Asks apt, which understands every layout of its source lists."""
    if DEBIAN_KEYS.exists() and shutil.which("apt-get"):
        query = ["indextargets", "--no-release-info", "--format", "$(REPO_URI) $(RELEASE) $(COMPONENT)"]
        targets = [line.split() for line in run("list apt's sources", "apt-get", *query).splitlines()]
        suites = {pins.DEBIAN_SUITE, "trixie", "forky", "sid", "oldstable", "stable", "testing", "unstable"}
        mirrors = [uri for uri, *rest in targets if rest[1:] == ["main"] and rest[0] in suites]
        # Other vendors name their suites after Debian's.
        for mirror in mirrors:
            if mirror.rstrip("/").endswith(("/debian", "/debian.list")) or len(set(mirrors)) == 1:
                return mirror
    return None


def _verified(pin: Pin, folder: Path) -> Path:
    path = folder / pin.file
    found = hashlib.sha256(path.read_bytes()).hexdigest()
    if found != pin.sha256:
        path.unlink()
        raise WrongHashError(f"{pin.file} arrived with the wrong hash: SHA-256 {found}, not {pin.sha256}")
    return path
