"""How time and memory grow with more copies, and with ten times the input."""

from benchmarks.measuring import ours, side_by_side
from benchmarks.tables import head, megabytes, ratio, row, seconds

IMPORT = "import {} -o imported.yaml --force"
# The work, its command with braces for the input, and the smaller and the larger input.
TENFOLD = (
    ("`build` of 100 encounters", "build {}", "night-100.yaml", "night-1000.yaml"),
    ("`build` of 100 BRP encounters", "build {}", "board-100.yaml", "board-1000.yaml"),
    ("`check` of 100 encounters", "check {}", "night-100.yaml", "night-1000.yaml"),
    ("Cards for 334 monsters", "monsters {}", "deck-334.json", "deck-3340.json"),
    ("A handout with tables and figures", "handout {}", "handout-60.md", "handout-600.md"),
    ("The same as a booklet", "handout {} --booklet", "handout-6.md", "handout-60.md"),
    ("A night from a vault of 500 notes", "build {}", "vault-500.yaml", "vault-5000.yaml"),
    ("Cards for a vault of 500 notes", "monsters {}", "vault-500", "vault-5000"),
    ("`import` of a vault of 500 notes", IMPORT, "vault-500", "vault-5000"),
    ("`import` of 334 monsters as JSON", IMPORT, "deck-334.json", "deck-3340.json"),
    ("`import` of 334 monsters as text", IMPORT, "blocks-334.txt", "blocks-3340.txt"),
    ("`import` of 334 spreadsheet rows", IMPORT, "workbook-334.xlsx", "workbook-3340.xlsx"),
)


def copies(runs: int) -> None:
    _head("Copies", "With `--copies 50`")
    for command in ("build", "protocol"):
        one = f"{command} night-30.yaml"
        _compare(f"`{command}` of 30 fights", runs, one, f"{one} --copies 50")


def tenfold(runs: int) -> None:
    _head("Ten times the work", "Tenfold")
    for work, command, small, large in TENFOLD:
        _compare(work, max(1, runs // 3), command.format(small), command.format(large))


def _head(title: str, larger: str) -> None:
    head(title, "Work", "Time", larger, "Growth", "Memory", larger, "Growth")


def _compare(work: str, runs: int, small_arguments: str, large_arguments: str) -> None:
    small, large = side_by_side(runs, ours(small_arguments), ours(large_arguments))
    row(
        work,
        seconds(small.seconds),
        seconds(large.seconds),
        ratio(large.seconds, small.seconds),
        megabytes(small.megabytes),
        megabytes(large.megabytes),
        ratio(large.megabytes, small.megabytes),
    )
