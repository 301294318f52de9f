"""The `singularity-arcade` command.

In a wheel this file is the package's `__init__`, and the project's folders sit beside it as they do in a
checkout. So names as common as `game` and `web` stay out of site-packages.
"""

import sys
from pathlib import Path


def main() -> int:
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from cli.main import main as run_command

    return run_command()


if __name__ == "__main__":
    sys.exit(main())
