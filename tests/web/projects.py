"""Copies of the project to edit and strew with keys, and servers started from them."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager

from game.library import ROOT

SECRET = b"not-for-publication"
STRAY_FILES = (
    "deploy-key.json",
    "server.pem",
    ".env",
    "secrets/admin.json",
    "audits/notes/a/b/c/d/key.txt",
    ".venv/lib/token.txt",
    ".pytest_cache/v/token.txt",
    "levels/serviceAccountKey.json",
)
# Only our own packer can tell these from their neighbours; pygbag's filter cannot.
DISGUISED_FILES = (
    "levels/firebase-admin.json",
    "assets/signing.key",
    "game/token.txt",
    "levels/proofs/old.replay",
)
QUICK_MAIN = "import page\n\n\nasync def main():\n    {}\n    page.ready()\n"


def copy_project(folder):
    clutter = shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "static")
    return shutil.copytree(ROOT, folder, ignore=clutter)


def strew(project, names):
    for name in names:
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_bytes(json.dumps({"private_key": SECRET.decode()}).encode())


def add_level(project, level_id, *, listed=True):
    """A copy of the first level, named after its id."""
    levels = project / "levels"
    level = json.loads((levels / "level1.json").read_bytes())
    (levels / f"{level_id}.json").write_text(json.dumps({**level, "id": level_id, "name": level_id}))
    if listed:
        manifest = json.loads((levels / "manifest.json").read_bytes())
        manifest["order"].append(level_id)
        (levels / "manifest.json").write_text(json.dumps(manifest))


@contextmanager
def serving(*command, cwd):
    """Runs a server on a free port until the block ends, and gives its address."""
    log = cwd.parent / "server.log"  # a pipe would fill up with requests and stall the server
    with (
        log.open("w") as output,
        subprocess.Popen(
            command, cwd=cwd, stdout=output, stderr=output, env={**os.environ, "PYTHONUNBUFFERED": "1"}
        ) as server,
    ):
        try:
            while not (address := re.search(r"Serving .*http://localhost:(\d+)/", log.read_text())):
                try:
                    server.wait(0.05)
                except subprocess.TimeoutExpired:
                    continue
                raise AssertionError(f"the server stopped:\n{log.read_text()}")
            yield f"http://localhost:{address[1]}"
        finally:
            server.terminate()
