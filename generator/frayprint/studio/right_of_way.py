"""Lets the pages go before the review. Python runs one thread at a time, so both would be slow."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

# Seconds. The page asks for both at once, and either request may come first.
HEAD_START = 0.015
# Seconds. A long document must not keep the review away for good.
LONGEST_WAIT = 0.4


class RightOfWay:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._holders = 0

    @contextmanager
    def taken(self) -> Iterator[None]:
        self._count(1)
        try:
            yield
        finally:
            self._count(-1)

    def give_head_start(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._holders, HEAD_START)
        self.give_way()

    def give_way(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._holders, LONGEST_WAIT)

    def _count(self, step: int) -> None:
        with self._changed:
            self._holders += step
            self._changed.notify_all()
