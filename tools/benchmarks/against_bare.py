"""Every command on a small input, beside a program that only imports our libraries."""

from benchmarks.measuring import baseline, ours, side_by_side
from benchmarks.tables import head, ratio, row, seconds

ADVENTURE = "handout adventure/ebb-bell.md --scenario adventure/ebb-bell.yaml"
COMMANDS = (
    "--help",
    "check night.yaml",
    "build night.yaml",
    "build night.yaml --edition 2024",
    "build night.yaml --language sv",
    "build board-2.yaml",
    "protocol night.yaml",
    "board night.yaml --size a2",
    "cards night.yaml",
    "monsters Lich",
    "spells Lich",
    "spells bestiary",
    "monsters bestiary --edition 2024",
    "handout confl",
    "handout board --booklet",
    ADVENTURE,
    f"{ADVENTURE} --bleed 3 --mono",
    "kit confl",
    "kit board",
    "figure board -o figure.svg",
    "figure groups -o figure.png",
    "search dragon",
    "import deck-9.json -o imported.yaml --force",
    "import blocks-9.txt -o imported.yaml --force",
    "import workbook-9.xlsx -o imported.yaml --force",
    "init start.yaml --force",
    "templates look --force",
    "schema",
    "demo",
)


def commands(runs: int) -> None:
    head("Every command", "Command", "Time", "÷ the bare command", "The same in processor time")
    bare, *costs = side_by_side(runs, baseline("bare.py"), *map(ours, COMMANDS))
    row("The bare command", seconds(bare.seconds), "", "")
    for arguments, own in zip(COMMANDS, costs, strict=True):
        row(
            f"`{arguments}`",
            seconds(own.seconds),
            ratio(own.seconds, bare.seconds),
            ratio(own.processor_seconds, bare.processor_seconds),
        )
