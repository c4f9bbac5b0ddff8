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
from typing import BinaryIO, NoReturn, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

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
    helper = _start_helper(work, items) if len(items) >= fewest and _is_free() else None
    if helper is None:
        yield map(work, items)
        return
    process_id, pipe = helper
    try:
        with pipe:
            yield _results(pipe, work, items)
    finally:
        # It is gone already if whoever started us has told the system to ignore ended children.
        with suppress(ProcessLookupError, ChildProcessError):
            os.kill(process_id, signal.SIGKILL)
            os.waitpid(process_id, 0)


def _is_free() -> bool:
    if sys.platform != "linux" or not _is_allowed.get():
        return False
    return threading.active_count() == 1 and len(os.sched_getaffinity(0)) > 1


def _start_helper(
    work: Callable[[Item], Result], items: Sequence[Item]
) -> tuple[int, BinaryIO] | None:
    """Its process's id and the pipe from it, or None if the system has no room for a process."""
    reading_end, writing_end = os.pipe()
    try:
        process_id = os.fork()
    except OSError:
        os.close(reading_end)
        os.close(writing_end)
        return None
    if process_id == 0:
        os.close(reading_end)
        _send_results(writing_end, work, items)
    os.close(writing_end)
    return process_id, os.fdopen(reading_end, "rb")


def _send_results(end: int, work: Callable[[Item], Result], items: Sequence[Item]) -> NoReturn:
    try:
        import pickle

        allow_second_core(False)
        pipe = os.fdopen(end, "wb")
        for item in items:
            pipe.write(pickle.dumps(work(item), pickle.HIGHEST_PROTOCOL))
            pipe.flush()
    finally:
        # Whatever has happened, the copy must not go on with what its original is to do.
        os._exit(0)


def _results(
    pipe: BinaryIO, work: Callable[[Item], Result], items: Sequence[Item]
) -> Iterator[Result]:
    # Not at the top, since most commands never get here.
    import pickle

    done = 0
    # The pipe ends after the last result, or sooner, and then perhaps in the midst of one.
    with suppress(EOFError, pickle.UnpicklingError):
        while done < len(items):
            yield pickle.load(pipe)
            done += 1
    yield from map(work, items[done:])
