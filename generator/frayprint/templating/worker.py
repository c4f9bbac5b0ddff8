"""The process that a user's template runs in. Pickled jobs come in, and replies go out."""

import _thread
import faulthandler
import gc
import os
import pickle
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from frayprint import limits
from frayprint.memory import limited_memory
from frayprint.templating.job import TemplateJob
from frayprint.templating.reply import (
    OUT_OF_MEMORY_STATUS,
    OUT_OF_TIME_STATUS,
    READY,
    REPLY_MARK,
    encode_reply,
)
from frayprint.templating.sandbox import Sandbox

# How long after the first clock the second one runs out.
SECONDS_OF_GRACE = 1


def main() -> int:
    # A job is too short to gain by collecting garbage, so that is done between them.
    gc.disable()
    gc.freeze()
    try:
        while sys.stdin.buffer.peek():  # type: ignore[union-attr]
            job = pickle.load(sys.stdin.buffer)
            print(READY, flush=True)
            print(REPLY_MARK + _reply_within_limits(job), flush=True)
            gc.collect()
    except TimeoutError:
        return OUT_OF_TIME_STATUS
    except MemoryError:
        return OUT_OF_MEMORY_STATUS
    return 0


def _reply_within_limits(job: TemplateJob) -> str:
    sandbox = Sandbox(job)
    # The time that it takes to read a long book does not count as running away.
    if failure := sandbox.read():
        return encode_reply(failure)
    with _clocks(), limited_memory(limits.TEMPLATE_MEMORY):
        return encode_reply(sandbox.run())


@contextmanager
def _clocks() -> Iterator[None]:
    """The first stops a loop at its line. The second ends a single step that never comes back."""
    signal.signal(signal.SIGINT, _raise_timeout)
    first_clock = threading.Timer(limits.TEMPLATE_SECONDS, _thread.interrupt_main)
    first_clock.daemon = True
    first_clock.start()
    faulthandler.dump_traceback_later(limits.TEMPLATE_SECONDS + SECONDS_OF_GRACE, exit=True)
    yield
    first_clock.cancel()
    faulthandler.cancel_dump_traceback_later()


def _raise_timeout(*_: object) -> None:
    raise TimeoutError


if __name__ == "__main__":
    # An orderly exit would spend time on freeing all that the template made.
    os._exit(main())
