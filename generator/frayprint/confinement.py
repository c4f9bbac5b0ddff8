"""Keeps a call from reading files that its caller has no right to, whatever paths it is given.

The bounds belong to the running call alone, as a context variable, so they also hold where a
record is read late and far from its `Problems`. A new thread starts without them.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

# Is asked about a file or folder, as it was named, before anything is learnt about it.
Bounds = Callable[[Path], bool]

_bounds: ContextVar[Bounds | None] = ContextVar("bounds", default=None)


@contextmanager
def confined_to(bounds: Bounds) -> Iterator[None]:
    earlier = _bounds.set(bounds)
    try:
        yield
    finally:
        _bounds.reset(earlier)


def may_read(path: Path) -> bool:
    bounds = _bounds.get()
    return bounds is None or bounds(path)
