"""Work that a copy of this process does on another core, while this one goes on with its own.

Only the command line allows it, since a process that has threads cannot safely be copied, and only
on Linux: Windows cannot copy a process, and on macOS the system's libraries do not survive it.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import chain, repeat
from typing import BinaryIO, Generic, NoReturn, TypeVar

Item = TypeVar("Item")
Halfway = TypeVar("Halfway")
Result = TypeVar("Result")

# With so many batches waiting for the first core, the second has time for more than its own step.
AMPLE_LEAD = 3
# The most that Linux allows any user by default.
PIPE_BYTES = 1024 * 1024
_COUNTER_BYTES = 8

_is_allowed = ContextVar("is_allowed", default=False)


def allow_second_core(is_allowed: bool = True) -> None:
    """For the calling thread. A new thread starts without leave."""
    _is_allowed.set(is_allowed)


@contextmanager
def worked_ahead(
    work: Callable[[Item], Result], items: Sequence[Item], *, fewest: int
) -> Iterator[Iterator[Result]]:
    """`map(work, items)`, which the other core starts on at once if there are `fewest` items.

    Only the results come back, pickled. So they are copies, and `work` must change nothing
    that is read later, such as `Problems`. What the other core leaves undone, for whatever
    reason, is done here, and so an exception is raised just as it is with one core.
    """
    with shared_in_steps(work, lambda _, result: result, items, fewest=fewest) as results:
        yield results


@contextmanager
def shared_out(
    work: Callable[[Item], Result], items: Sequence[Item], *, fewest: int, batch: int = 1
) -> Iterator[Iterator[Result]]:
    """`worked_ahead`, for a caller with little else to do: both cores take their share."""
    with shared_in_steps(
        lambda _: None, lambda item, _: work(item), items, fewest=fewest, batch=batch
    ) as results:
        yield results


@contextmanager
def shared_in_steps(
    begin: Callable[[Item], Halfway],
    finish: Callable[[Item, Halfway], Result],
    items: Sequence[Item],
    *,
    fewest: int,
    batch: int = 1,
) -> Iterator[Iterator[Result]]:
    """`shared_out`, for work whose first step is best done on one core, or is cheap to send.

    The other core begins every item. It also finishes one whenever it is well ahead. Small items
    are best sent several to a `batch`, since each message has a cost of its own.
    """
    if len(items) < fewest or not _is_free():
        yield (finish(item, begin(item)) for item in items)
        return

    def begin_batch(start: int) -> list[Halfway]:
        return list(map(begin, items[start : start + batch]))

    def finish_batch(start: int, halfways: list[Halfway]) -> list[Result]:
        return list(map(finish, items[start : start + batch], halfways))

    helper = _Helper(begin_batch, finish_batch, range(0, len(items), batch))
    try:
        yield chain.from_iterable(helper.results())
    finally:
        helper.end()


@contextmanager
def helped_with(
    work: Callable[[Item], Result | None], items: Sequence[Item], *, batch: int, fewest: int
) -> Iterator[Iterator[Result | None]]:
    """`shared_out`, for small items, of which `work` can do only some.

    For each item comes its result, or None if it is the caller's to do, as all are with one core.
    """
    if len(items) < fewest or not _is_free():
        yield repeat(None, len(items))
        return
    with shared_out(work, items, fewest=fewest, batch=batch) as results:
        yield results


def _is_free() -> bool:
    if sys.platform != "linux" or not _is_allowed.get():
        return False
    return threading.active_count() == 1 and len(os.sched_getaffinity(0)) > 1


class _Helper(Generic[Item, Halfway, Result]):
    """The copy of the process. Its imports are put off, since most commands never need it."""

    def __init__(
        self,
        begin: Callable[[Item], Halfway],
        finish: Callable[[Item, Halfway], Result],
        items: Sequence[Item],
    ) -> None:
        assert sys.platform == "linux"
        import fcntl
        import mmap

        self._begin, self._finish, self._items = begin, finish, items
        # How many items the original has taken, in memory that the two share.
        self._taken = memoryview(mmap.mmap(-1, _COUNTER_BYTES)).cast("Q")
        self._process_id: int | None = None
        reading_end, writing_end = os.pipe()
        self._pipe = os.fdopen(reading_end, "rb")
        with os.fdopen(writing_end, "wb") as sending:
            with suppress(OSError):
                fcntl.fcntl(writing_end, fcntl.F_SETPIPE_SZ, PIPE_BYTES)
            # If there is no room for another process, the pipe just stays empty.
            with suppress(OSError):
                self._process_id = os.fork()
            if self._process_id == 0:
                self._send_all(sending)

    def _send_all(self, pipe: BinaryIO) -> NoReturn:
        try:
            import pickle

            self._pipe.close()
            allow_second_core(False)
            for number, item in enumerate(self._items):
                halfway = self._begin(item)
                has_time = number - self._taken[0] >= AMPLE_LEAD
                value = self._finish(item, halfway) if has_time else halfway
                pipe.write(pickle.dumps((has_time, value), pickle.HIGHEST_PROTOCOL))
                pipe.flush()
        finally:
            # Whatever has happened, the copy must not go on with what its original is to do.
            os._exit(0)

    def results(self) -> Iterator[Result]:
        import pickle

        for item in self._items:
            try:
                is_finished, value = pickle.load(self._pipe)
            except (EOFError, pickle.UnpicklingError):
                # The copy has ended too soon, perhaps in the midst of a result.
                break
            self._taken[0] += 1
            yield value if is_finished else self._finish(item, value)
        for item in self._items[self._taken[0] :]:
            yield self._finish(item, self._begin(item))

    def end(self) -> None:
        self._pipe.close()
        if self._process_id:
            # It is gone already if whoever started us has had the system ignore ended children.
            with suppress(ProcessLookupError, ChildProcessError):
                os.kill(self._process_id, signal.SIGKILL)
                os.waitpid(self._process_id, 0)
