"""Times whole processes beside the Typst baseline, and prints the tables of `docs/speed.md`.

usage: benchmark.py 5e-bits-monsters.json [RUNS]

The commands of a comparison take turns, and each one's median counts. Needs Linux or macOS.
"""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

TOOLS = Path(__file__).resolve().parent
PYTHON = sys.executable
BARE = [PYTHON, str(TOOLS / "baseline" / "bare.py")]
COMMANDS = (
    "--help",
    "check night.yaml",
    "search dragon",
    "build night.yaml",
    "protocol night.yaml",
    "board night.yaml --size a2",
    "cards night.yaml",
    "monsters Lich",
    "handout confl",
    "figure board -o figure.svg",
    "figure groups -o figure.png",
    "import deck-9.json -o imported.yaml --force",
    "init start.yaml --force",
    "templates look --force",
    "schema",
    "demo",
)


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def ours(arguments: str) -> list[str]:
    return [str(Path(PYTHON).with_name("frayprint")), *shlex.split(arguments)]


def typst(deck: str) -> list[str]:
    return [PYTHON, str(TOOLS / "baseline" / "typst_deck.py"), f"{deck}.json", "typst.pdf", "fonts"]


def once(command: list[str]) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        sys.exit(f"failed: {shlex.join(command)}")
    return Cost(
        time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    )


def side_by_side(runs: int, *commands: list[str]) -> list[Cost]:
    rounds = [[once(command) for command in commands] for _ in range(runs + 1)][1:]
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def rebuild(runs: int) -> float:
    """From saving the file to the new PDF's being announced."""
    deck, times = Path("deck-9.json"), []
    command = ours("monsters deck-9.json --watch -o watched.pdf")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        next(line for line in process.stdout if "Watching" in line)
        for _ in range(runs):
            time.sleep(0.3)
            text, start = deck.read_text() + " ", time.perf_counter()
            deck.write_text(text)
            next(line for line in process.stdout if "Watching" in line)
            times.append(time.perf_counter() - start)
        process.terminate()
    return median(times)


def against_typst(source: str, runs: int) -> None:
    print("| Work | Frayprint | Typst | Typst ÷ Frayprint |\n|---|--:|--:|--:|")

    def row(work: str, own: float, other: float, unit: str, digits: int = 2) -> None:
        print(
            f"| {work} | {own:.{digits}f} {unit} | {other:.{digits}f} {unit} | {other / own:.1f} |"
        )

    own, other = side_by_side(runs, ours(f"monsters {source} -o ours.pdf"), typst("large"))
    row("334 monsters: time", own.seconds, other.seconds, "s")
    row("334 monsters: peak memory", own.megabytes, other.megabytes, "MB", 0)
    own_size, other_size = (Path(name).stat().st_size / 1e6 for name in ("ours.pdf", "typst.pdf"))
    row("334 monsters: PDF", own_size, other_size, "MB")
    own, other = side_by_side(runs, ours("monsters deck-9.json"), typst("small"))
    row("9 monsters, cold start", own.seconds, other.seconds, "s", 3)
    row("9 monsters, `--watch` rebuild", rebuild(runs * 2), other.seconds, "s", 3)


def against_bare(runs: int) -> None:
    print("\n| Command | Time | ÷ the bare command |\n|---|--:|--:|")
    for arguments in COMMANDS:
        own, bare = side_by_side(runs, ours(arguments), BARE)
        print(f"| `{arguments}` | {own.seconds:.2f} s | {own.seconds / bare.seconds:.2f} |")


def tenfold(source: str, runs: int) -> None:
    print(
        "\n| Work | Time | Tenfold | Growth | Memory | Tenfold | Growth |"
        "\n|---|--:|--:|--:|--:|--:|--:|"
    )
    for work, small, large in (
        ("334 monsters", f"monsters {source}", "monsters deck-3340.json"),
        (
            "`import` of 334 monsters",
            f"import {source} -o i.yaml --force",
            "import deck-3340.json -o i.yaml --force",
        ),
        ("`build` of 10 encounters", "build night-10.yaml", "build night-100.yaml"),
        ("`check` of 10 encounters", "check night-10.yaml", "check night-100.yaml"),
        ("A 60-page handout", "handout handout-60.md", "handout handout-600.md"),
        ("A night from a vault of 500 notes", "build vault-500.yaml", "build vault-5000.yaml"),
        ("All cards of a vault of 500 notes", "monsters vault-500", "monsters vault-5000"),
    ):
        a, b = side_by_side(runs, ours(small), ours(large))
        print(
            f"| {work} | {a.seconds:.2f} s | {b.seconds:.2f} s | {b.seconds / a.seconds:.1f}× "
            f"| {a.megabytes:.0f} MB | {b.megabytes:.0f} MB | {b.megabytes / a.megabytes:.1f}× |"
        )


def main(monsters: str, runs: str = "7") -> None:
    source = str(Path(monsters).resolve())
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        # In processes of their own, since a child's peak memory starts from its parent's.
        once([PYTHON, str(TOOLS / "workloads.py"), source, "."])
        once([PYTHON, str(TOOLS / "baseline" / "flatten.py"), source, "."])
        against_typst(shlex.quote(source), int(runs))
        against_bare(int(runs))
        tenfold(shlex.quote(source), max(1, int(runs) // 3))


if __name__ == "__main__":
    main(*sys.argv[1:3])
