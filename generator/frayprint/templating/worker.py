"""The process that a user's template runs in: a job comes in, and what it rendered goes out as JSON."""

import _thread
import faulthandler
import gc
import json
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path

from frayprint import limits
from frayprint.templating.sandbox import render


def _time_is_up(*_: object) -> None:
    raise TimeoutError


def _set_bounds() -> None:
    """From here on, so that the time to read a long book does not count as running away."""
    signal.signal(signal.SIGINT, _time_is_up)
    # The first clock stops a loop at its line. The second ends a step that never comes back.
    threading.Timer(limits.TEMPLATE_SECONDS, _thread.interrupt_main).start()
    faulthandler.dump_traceback_later(limits.TEMPLATE_SECONDS + 1, exit=True)
    # Only Linux both tells and bounds a process's size; elsewhere the clocks alone stop a template.
    with suppress(ImportError, OSError, ValueError):
        import resource

        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + limits.TEMPLATE_MEMORY,) * 2)


if __name__ == "__main__":
    gc.disable()
    print(json.dumps(render(pickle.load(sys.stdin.buffer), _set_bounds), default=str), flush=True)
    os._exit(0)
