"""Starts the command line."""

import gc
import io
import sys


def main() -> None:
    # A run makes many small values and hardly any cycles, so looking for those would only slow it.
    gc.disable()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    from frayprint.cli.app import application

    try:
        application(sys.argv[1:2])(prog_name="frayprint")
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
