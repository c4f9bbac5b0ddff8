"""Holds a scenario against the rules, and says how each of its fights opens."""

from pathlib import Path
from typing import Any, NamedTuple

from frayprint.api.keywords import Encounters, Opponents
from frayprint.api.loading import LoadedNight, load_despite_errors
from frayprint.api.requests import Request
from frayprint.diagnostics.messages import LANGUAGES, Message
from frayprint.diagnostics.problems import Problem, Problems
from frayprint.scenario.creatures import Creature
from frayprint.scenario.night import Night
from frayprint.scenario.unread import unread_actions
from frayprint.yamltree import plain

INDENT = "   "


class Report(NamedTuple):
    """`data` is what `check --json` prints, and `text` what `check` does."""

    data: dict[str, Any]
    text: str
    notes: tuple[Problem, ...]


def check(
    file: Path | str,
    templates: Path | str | None = None,
    *,
    language: str | None = None,
    edition: str | int | None = None,
    encounter: Encounters = None,
    vs: Opponents = None,
) -> Report:
    """Every problem of a scenario, or how each of its fights opens. Writes nothing."""
    loaded = load_despite_errors(
        file, language=language, edition=edition, encounter=encounter, vs=vs
    )
    problems = printing_problems(loaded, Request(templates=templates, language=language))
    problems.stop_on_errors()
    return _report(loaded, str(file), tuple(problems.listed()))


def printing_problems(loaded: LoadedNight, request: Request) -> Problems:
    """All that can be found without setting the pages."""
    problems = loaded.problems_under(loaded.systems)
    _check_printable(loaded.night, request, problems)
    _check_pictures(loaded.night, problems)
    return problems


def _check_printable(night: Night, request: Request, problems: Problems) -> None:
    """Fonts and words take time to load, so they are tried only where they could be at fault."""
    has_own_look = bool(night.fonts or request.templates)
    if has_own_look or problems.message_language not in LANGUAGES or night.unusual_characters():
        from frayprint.api.designs import make_design, report_unprintable

        report_unprintable(night, make_design(night, request, problems), problems)


def _check_pictures(night: Night, problems: Problems) -> None:
    creatures: list[Creature] = [*night.heroes, *night.monsters]
    with_picture = [who for who in creatures if who.picture]
    if with_picture:
        from frayprint.documents.portraits import Portraits

        portraits = Portraits(problems, is_mono=False)
        for creature in with_picture:
            portraits.picture_of(creature)


def _report(loaded: LoadedNight, file: str, notes: tuple[Problem, ...]) -> Report:
    night, language = loaded.night, loaded.language
    is_board_alone = loaded.systems.names == ("board",)
    code = "figures.in_order" if is_board_alone else "api.in_order"
    verdict = Message(code, file=file, heroes=len(night.heroes), fights=len(night.fights))
    lines = [verdict.in_words(language)]
    encounters = []
    for fight in night.fights:
        encounter: dict[str, object] = {"name": fight.name, "difficulty": None}
        lines += ["", f"{fight.number}. {fight.name}"]
        for system in loaded.systems.in_use:
            if difficulty := system.difficulty(fight):
                encounter["difficulty"] = difficulty
            opening = system.opening(fight)
            encounter[system.name] = opening.as_json()
            lines += [INDENT + line.in_words(language) for line in opening.lines()]
        encounters.append(encounter)
    data = {"encounters": plain(encounters)}
    if unread := unread_actions(night):
        data["unread"] = plain([action._asdict() for action in unread])
        lines += ["", Message("unread.heading").in_words(language)]
        lines += [
            INDENT + Message("unread.line", **each._asdict()).in_words(language) for each in unread
        ]
    if notes:
        data["problems"] = [note.as_data() for note in notes]
    return Report(data, "\n".join(lines), notes)
