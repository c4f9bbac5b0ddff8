"""The same cards and books from Frayprint and from Typst."""

import subprocess
import time
from pathlib import Path
from statistics import median

from benchmarks.measuring import MEGABYTE, Command, baseline, ours, side_by_side
from benchmarks.tables import head, megabytes, ratio, row, seconds

OUR_PDF, TYPST_PDF = Path("ours.pdf"), Path("typst.pdf")
SECONDS_BETWEEN_SAVES = 0.3


def decks(runs: int) -> None:
    _head("Cards against Typst")
    for count in (334, 9):
        _compare(f"{count} monsters", runs, f"monsters deck-{count}.json", _typst_deck(count))
    [typst] = side_by_side(runs, _typst_deck(9))
    _time_row("9 monsters: rebuild with `--watch`", _rebuild(runs * 2), typst.seconds)


def books(runs: int) -> None:
    _head("Books against Typst")
    for work, stem, its_runs in (
        ("The rules text", "book-334", runs),
        ("The same, justified", "justified-334", runs),
        ("Ten times the text", "book-3340", max(1, runs // 2)),
    ):
        typst = baseline("typst_book.py", f"{stem}.typ", str(TYPST_PDF), "book-fonts")
        _compare(work, its_runs, f"handout {stem}.md", typst)


def _typst_deck(count: int) -> Command:
    return baseline("typst_deck.py", f"flat-{count}.json", str(TYPST_PDF), "fonts")


def _head(title: str) -> None:
    head(title, "Work", "Frayprint", "Typst", "Typst ÷ Frayprint")


def _compare(work: str, runs: int, arguments: str, typst_command: Command) -> None:
    own, typst = side_by_side(runs, ours(f"{arguments} -o {OUR_PDF}"), typst_command)
    _time_row(f"{work}: time", own.seconds, typst.seconds)
    _time_row("… processor time", own.processor_seconds, typst.processor_seconds)
    _size_row("… peak memory", own.megabytes, typst.megabytes)
    _size_row("… PDF", OUR_PDF.stat().st_size / MEGABYTE, TYPST_PDF.stat().st_size / MEGABYTE)


def _time_row(work: str, own: float, typst: float) -> None:
    row(work, seconds(own), seconds(typst), ratio(typst, own))


def _size_row(work: str, own: float, typst: float) -> None:
    row(work, megabytes(own), megabytes(typst), ratio(typst, own))


def _rebuild(runs: int) -> float:
    """From saving the file until the new PDF is announced."""
    deck, times = Path("deck-9.json"), []
    command = ours(f"monsters {deck} --watch -o {OUR_PDF}")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        builds = (line for line in process.stdout if "Watching" in line)
        next(builds)
        for _ in range(runs):
            time.sleep(SECONDS_BETWEEN_SAVES)
            text, start = deck.read_text() + " ", time.perf_counter()
            deck.write_text(text)
            next(builds)
            times.append(time.perf_counter() - start)
        process.terminate()
    return median(times)
