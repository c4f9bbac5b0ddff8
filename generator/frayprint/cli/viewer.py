"""Shows a file in the program that the user's system has for it."""

import os
import subprocess
import sys
from pathlib import Path

from frayprint.diagnostics.messages import Message

# Seconds. An opener that has not failed by then is taken to be showing the file.
TIME_TO_FAIL = 2


def open_in_viewer(path: Path) -> Message | None:
    """What went wrong, if anything did."""
    try:
        if sys.platform == "win32":
            os.startfile(path.absolute())
            return None
        return _run_opener("open" if sys.platform == "darwin" else "xdg-open", path)
    except OSError:
        return Message("cli.no_viewer", path=path)


def _run_opener(program: str, path: Path) -> Message | None:
    # In a session of its own, so that the Ctrl+C which ends `--watch` leaves the viewer open.
    opener = subprocess.Popen(
        [program, path.absolute()],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        status = opener.wait(TIME_TO_FAIL)
    except subprocess.TimeoutExpired:
        return None
    if status == 0:
        return None
    return Message("cli.viewer_failed", path=path, program=program, status=status)
