"""Progress bars, on standard error so that the report can be piped."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

T = TypeVar("T")

_display: ContextVar[Progress | None] = ContextVar("display", default=None)


@contextmanager
def shown() -> Iterator[None]:
    """Outside this, as in tests and benchmarks, `track` shows nothing."""
    console = Console(stderr=True, markup=False, highlight=False)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as display:
        token = _display.set(display)
        try:
            yield
        finally:
            _display.reset(token)


def track(items: Iterable[T], description: str, total: int | None = None) -> Iterator[T]:
    """Yields the items under a bar. A log gets one plain line instead. `total` defaults to their length."""
    display = _display.get()
    if display is None:
        yield from items
    elif display.disable:
        display.console.print(f"{description}...")
        yield from items
    else:
        task = display.add_task(description)
        try:
            yield from display.track(items, total, task_id=task)
        finally:
            display.remove_task(task)
