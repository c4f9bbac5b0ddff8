"""The process that a user's template runs in. A pickled job comes in, and a reply goes out."""

import _thread
import faulthandler
import gc
import os
import pickle
import signal
import sys
import threading

from frayprint import limits
from frayprint.memory import limit_memory
from frayprint.templating.job import TemplateJob
from frayprint.templating.reply import (
    OUT_OF_MEMORY_STATUS,
    OUT_OF_TIME_STATUS,
    READY,
    SandboxReply,
    encode_reply,
)
from frayprint.templating.sandbox import Sandbox

# How long after the first clock the second one runs out.
SECONDS_OF_GRACE = 1


def main() -> int:
    # The process is too short-lived to gain by collecting garbage.
    gc.disable()
    job = pickle.load(sys.stdin.buffer)
    print(READY, flush=True)
    try:
        print(encode_reply(_run_within_limits(job)), flush=True)
    except TimeoutError:
        return OUT_OF_TIME_STATUS
    except MemoryError:
        return OUT_OF_MEMORY_STATUS
    return 0


def _run_within_limits(job: TemplateJob) -> SandboxReply:
    sandbox = Sandbox(job)
    # The time that it takes to read a long book does not count as running away.
    if failure := sandbox.read():
        return failure
    _start_clocks()
    limit_memory(limits.TEMPLATE_MEMORY)
    return sandbox.run()


def _start_clocks() -> None:
    """The first stops a loop at its line. The second ends a single step that never comes back."""
    signal.signal(signal.SIGINT, _raise_timeout)
    first_clock = threading.Timer(limits.TEMPLATE_SECONDS, _thread.interrupt_main)
    first_clock.daemon = True
    first_clock.start()
    faulthandler.dump_traceback_later(limits.TEMPLATE_SECONDS + SECONDS_OF_GRACE, exit=True)


def _raise_timeout(*_: object) -> None:
    raise TimeoutError


if __name__ == "__main__":
    # An orderly exit would spend time on freeing all that the template made.
    os._exit(main())
