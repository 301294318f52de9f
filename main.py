"""The entry point, the same on the desktop and in the browser."""

import asyncio

from game.app import App
from game.host.local import local_host
from game.host.protocol import Host


async def main(host: Host | None = None) -> None:
    await App(host or local_host()).run()


if __name__ == "__main__":
    asyncio.run(main())
