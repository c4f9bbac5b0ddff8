"""Measures Frayprint beside its baselines, and prints the tables of docs/speed.md. Needs Linux."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path

from benchmarks import against_bare, against_typst, growth

TOOLS = Path(__file__).resolve().parent


def studio(runs: int) -> None:
    # A child's peak memory starts from its parent's, so Playwright comes in late, and last.
    from benchmarks.studio import in_browser

    in_browser(runs)


SECTIONS: dict[str, Callable[[int], None]] = {
    "decks": against_typst.decks,
    "books": against_typst.books,
    "commands": against_bare.commands,
    "copies": growth.copies,
    "tenfold": growth.tenfold,
    "studio": studio,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("monsters", type=Path, help="5e-bits-monsters.json")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--runs", type=int, default=5, help="how often a short command is timed")
    options = parser.parse_args()
    # An installed program has its bytecode.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        # In a process of its own, to keep this one small.
        writer = [sys.executable, "-m", "benchmarks.workloads", options.monsters.resolve(), folder]
        subprocess.run(writer, cwd=TOOLS, check=True)
        with chdir(folder):
            for name, section in SECTIONS.items():
                if name in options.only:
                    section(options.runs)


if __name__ == "__main__":
    main()
