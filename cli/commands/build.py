"""Build the static site.

The leaderboard is configured by SINGULARITY_FIREBASE_API_KEY; without it the game is local-only.
"""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.online.config import settings_from
from web.development import project_folder
from web.site import site_files, write_site, zipped


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("dist/singularity"),
        metavar="DIR",
        help="a new or empty folder, or an earlier build (default: %(default)s)",
    )
    parser.add_argument("--zip", type=Path, metavar="FILE", help="also write the site as a zip, for itch.io")


def run(args: Namespace) -> int:
    firebase = settings_from(os.environ)
    with project_folder() as root:
        files = site_files(firebase, root)
    write_site(files, args.out)
    if args.zip:
        args.zip.parent.mkdir(parents=True, exist_ok=True)
        args.zip.write_bytes(zipped(files))
    megabytes = sum(map(len, files.values())) / 1e6
    leaderboard = f"leaderboard on {firebase['projectId']}" if firebase else "no online leaderboard"
    print(f"{args.out}: {len(files)} files, {megabytes:.1f} MB, {leaderboard}")
    return 0
