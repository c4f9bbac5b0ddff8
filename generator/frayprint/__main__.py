"""Starts the command line. Little is imported until Ctrl+C is taken care of."""

import io
import os
import signal
import sys

INTERRUPTED = 130


def main() -> None:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    try:
        _run()
    finally:
        # Whatever a library has made of the interruption on its way here.
        if signal.getsignal(signal.SIGINT) is _end_at_once:
            os._exit(INTERRUPTED)


def _run() -> None:
    from frayprint.cli.process import end_process, prepare_process

    prepare_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    from frayprint.cli.app import application

    try:
        application(sys.argv[1:2])(prog_name="frayprint")
    except SystemExit as stop:
        if isinstance(stop.code, int):
            end_process(stop.code)
        raise
    except BrokenPipeError:
        end_process(1)


def _interrupt(*_: object) -> None:
    """The first Ctrl+C unwinds, so that half-written files are removed."""
    signal.signal(signal.SIGINT, _end_at_once)
    # In a finaliser, Python would print the exception and go on.
    sys.unraisablehook = _end_at_once
    raise KeyboardInterrupt


def _end_at_once(*_: object) -> None:
    os._exit(INTERRUPTED)


if __name__ == "__main__":
    main()
