"""Reads a scenario and holds it against the rules, as every job that has one begins by doing."""

from pathlib import Path
from typing import Any, NamedTuple

from frayprint.options import OptionError, Options
from frayprint.problems import Problem, Problems, advice
from frayprint.reading.nights import read_night
from frayprint.scenario.night import Night
from frayprint.systems import NAMES, Table, known_name
from frayprint.yamltree import plain


class Report(NamedTuple):
    """`data` is what `check --json` prints, and `text` what `check` does."""

    data: dict[str, Any]
    text: str
    notes: tuple[Problem, ...]


def system_named(typed: str) -> str:
    if not (name := known_name(typed)):
        raise OptionError("system", typed, advice(typed, NAMES))
    return name


def table_for(night: Night, problems: Problems, system: str | None = None) -> Table:
    """The night's systems, or the one that is asked for, each having reviewed the night."""
    table = Table(night, problems)
    if system:
        table.in_use = [table[system_named(system)]]
    for used in table.in_use:
        used.review()
    return table


def check(file: Path | str, templates: Path | str | None = None) -> Report:
    """Every problem of a scenario, or how each of its fights opens. Writes nothing."""
    problems = Problems()
    night = read_night(Path(file), problems)
    table = table_for(night, problems)
    if night.unusual_characters() or night.fonts or templates or night.language not in ("", "en", "sv"):
        from frayprint.jobs.printing import kit_for

        kit_for(night, Options(templates=templates), problems, will_print=False)
    problems.stop_on_errors()
    encounters = [
        {"name": fight.name, **{system.name: system.report(fight) for system in table.in_use}} for fight in night.fights
    ]
    lines = [f"{file} is in order. Heroes: {len(night.heroes)}. Encounters: {len(night.fights)}."]
    for number, found in enumerate(encounters, 1):
        lines += ["", f"{number}. {found['name']}"]
        lines += [f"   {line}" for system in table.in_use for line in system.told(found[system.name])]  # type: ignore[arg-type]
    return Report(plain({"encounters": encounters}), "\n".join(lines), tuple(problems.listed()))
