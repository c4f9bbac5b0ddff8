"""Reads a scenario and holds it against the rules, as every job that has one begins by doing."""

from pathlib import Path
from typing import Any, NamedTuple

from frayprint.diagnostics.english import advice
from frayprint.diagnostics.problems import Problem, Problems
from frayprint.loading.nights import read_night
from frayprint.options import Options, option_error
from frayprint.scenario.night import Night
from frayprint.systems.choosing import NightSystems, choose_systems
from frayprint.systems.registry import SYSTEM_NAMES, known_system
from frayprint.yamltree import plain


class Report(NamedTuple):
    """`data` is what `check --json` prints, and `text` what `check` does."""

    data: dict[str, Any]
    text: str
    notes: tuple[Problem, ...]


def system_named(typed: str) -> str:
    if not (name := known_system(typed)):
        raise option_error("system", typed, advice(typed, SYSTEM_NAMES))
    return name


def table_for(night: Night, problems: Problems, system: str | None = None) -> NightSystems:
    """The night's systems, or the one that is asked for, each having reviewed the night."""
    table = choose_systems(night, problems)
    if system:
        table = table.using(system_named(system))
    for used in table.in_use:
        problems.add(used.findings)
    return table


def check(file: Path | str, templates: Path | str | None = None) -> Report:
    """Every problem of a scenario, or how each of its fights opens. Writes nothing."""
    problems = Problems()
    night = read_night(Path(file), problems)
    table = table_for(night, problems)
    if (
        night.unusual_characters()
        or night.fonts
        or templates
        or night.language not in ("", "en", "sv")
    ):
        from frayprint.api.printing import kit_for

        kit_for(night, Options(templates=templates), problems, will_print=False)
    problems.stop_on_errors()
    encounters = [
        {
            "name": fight.name,
            **{system.name: system.opening(fight).as_json() for system in table.in_use},
        }
        for fight in night.fights
    ]
    lines = [f"{file} is in order. Heroes: {len(night.heroes)}. Encounters: {len(night.fights)}."]
    for number, fight in enumerate(night.fights, 1):
        lines += ["", f"{number}. {fight.name}"]
        lines += [
            f"   {line.in_words('en')}"
            for system in table.in_use
            for line in system.opening(fight).lines()
        ]
    return Report(plain({"encounters": encounters}), "\n".join(lines), tuple(problems.listed()))
