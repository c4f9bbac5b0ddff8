"""Starts the command line."""

import io
import sys

from frayprint.cli.process import end_process, prepare_process


def main() -> None:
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


if __name__ == "__main__":
    main()
