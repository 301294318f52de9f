"""Spreads an audit over the machine's cores."""

from collections.abc import Callable, Sequence
from multiprocessing import cpu_count, get_context
from multiprocessing.pool import Pool
from signal import SIG_IGN, SIGINT, signal
from typing import TypeVar

from audits.progress import track

Item = TypeVar("Item")
Found = TypeVar("Found")


def workers(jobs: int) -> Pool:
    """Ctrl-C is left to this process, which ends the workers as it leaves their `with` block."""
    return get_context("spawn").Pool(min(jobs, cpu_count()), signal, (SIGINT, SIG_IGN))


def in_parallel(work: Callable[[Item], Found], items: Sequence[Item], description: str) -> list[Found]:
    if len(items) == 1:
        return [work(item) for item in track(items, description)]
    with workers(len(items)) as pool:
        return list(track(pool.imap(work, items), description, len(items)))
