"""The first step: a scenario, or some monsters, become a night that can be laid out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from frayprint.api.keywords import Encounters, Opponents
from frayprint.api.languages import option_errors_in, start_problems
from frayprint.diagnostics.problems import Problem, Problems
from frayprint.keeping import Keeper
from frayprint.loading.fight_choice import Focus, read_fight_choice
from frayprint.loading.language import language_code
from frayprint.loading.nights import night_without_file, read_scenario, read_scenario_text
from frayprint.scenario.editions import edition_option
from frayprint.scenario.night import Night
from frayprint.scenario.records.listed import Listed
from frayprint.scenario.unread import note_damage_without_figures
from frayprint.systems.choosing import NightSystems, choose_systems
from frayprint.systems.registry import SYSTEM_NAMES

if TYPE_CHECKING:
    from frayprint.documents.kept_sheets import KeptSheets

# What a scenario that is given as text is called, unless it is given a name.
UNNAMED = "night.yaml"


@dataclass(frozen=True)
class LoadedNight:
    """A night with its systems. Nothing changes it, so any number of threads may lay it out."""

    systems: NightSystems
    # Every monster that the scenario could name, less those of the bestiary.
    known_monsters: tuple[Listed, ...]
    # What reading found. Each later step works on a copy.
    _problems: Problems
    # With these, only the fights that have changed are laid out again.
    kept_sheets: "KeptSheets | None" = None

    @property
    def night(self) -> Night:
        return self.systems.night

    @property
    def language(self) -> str:
        """That of its messages."""
        return self._problems.message_language

    @property
    def notes(self) -> tuple[Problem, ...]:
        return tuple(self.problems_under(self.systems).listed())

    @property
    def inputs(self) -> frozenset[Path]:
        """Every file and folder that was read."""
        return frozenset(self._problems.inputs)

    def reading_problems(self) -> Problems:
        return self._problems.copy()

    def without(self, problems: Iterable[Problem]) -> "LoadedNight":
        """Less some problems of reading, which do not bear on what is to be laid out."""
        others = self.reading_problems()
        others.drop(problems)
        return replace(self, _problems=others)

    def problems_under(self, systems: NightSystems) -> Problems:
        """Those of reading, and what these systems' rules have against the night."""
        problems = self.reading_problems()
        for system in systems.in_use:
            problems.add(system.findings)
        return problems


def load(
    path: Path | str | None = None,
    *,
    text: str | None = None,
    language: str | None = None,
    edition: str | int | None = None,
    encounter: Encounters = None,
    vs: Opponents = None,
) -> LoadedNight:
    """A scenario from a file or from `text`; with neither, the empty night.

    With `text`, the file is not read: `path` only names it in messages, and says where its
    includes are. `language` is that of the messages, by default the scenario's own.
    `edition` goes before the scenario's. `encounter` picks fights by number or name, and `vs`
    lists the monsters of one that takes the place of them all.
    """
    loaded = load_despite_errors(
        path, text=text, language=language, edition=edition, encounter=encounter, vs=vs
    )
    loaded.problems_under(loaded.systems).stop_on_errors()
    return loaded


def load_despite_errors(
    path: Path | str | None,
    *,
    text: str | None = None,
    language: str | None = None,
    edition: str | int | None = None,
    encounter: Encounters = None,
    vs: Opponents = None,
    focus: Focus | None = None,
    keeper: Keeper | None = None,
) -> LoadedNight:
    """Leaves the errors for `lay_out` to raise, so that it can add those of fonts and words.

    A `keeper` keeps what a `text` includes from one call to the next.
    """
    problems = start_problems(language)
    chosen = read_edition_option(edition, language)
    with option_errors_in(language_code(language)):
        choice = read_fight_choice(encounter, vs)._replace(focus=focus)
    if text is not None:
        night, monsters = read_scenario_text(
            text, Path(path or UNNAMED), problems, chosen, choice, keeper
        )
    elif path is not None:
        night, monsters = read_scenario(Path(path), problems, chosen, choice)
    else:
        night = night_without_file(problems, chosen, choice)._replace(systems=SYSTEM_NAMES)
        monsters = ()
    note_damage_without_figures(night, problems)
    return LoadedNight(choose_systems(night, problems), monsters, problems)


def load_monsters(
    sources: Path | str | Sequence[Path | str],
    *,
    language: str | None = None,
    edition: str | int | None = None,
) -> LoadedNight:
    """A night of the monsters in some files and folders, and of those that are named."""
    loaded = load_monsters_despite_errors(sources, language=language, edition=edition)
    loaded.reading_problems().stop_on_errors()
    return loaded


def load_monsters_despite_errors(
    sources: Path | str | Sequence[Path | str],
    *,
    language: str | None = None,
    edition: str | int | None = None,
) -> LoadedNight:
    from frayprint.loading.decks import read_deck

    problems = start_problems(language)
    night = read_deck(source_names(sources), problems, read_edition_option(edition, language))
    return LoadedNight(choose_systems(night, problems), (), problems)


def load_spells_despite_errors(
    sources: Path | str | Sequence[Path | str],
    *,
    language: str | None = None,
    edition: str | int | None = None,
) -> LoadedNight:
    from frayprint.loading.spell_decks import read_spell_deck

    problems = start_problems(language)
    night = read_spell_deck(source_names(sources), problems, read_edition_option(edition, language))
    return LoadedNight(choose_systems(night, problems), (), problems)


def read_edition_option(typed: str | int | None, language: str | None) -> str | None:
    with option_errors_in(language_code(language)):
        return edition_option(typed)


def source_names(sources: Path | str | Sequence[Path | str]) -> list[str]:
    return [str(sources)] if isinstance(sources, Path | str) else list(map(str, sources))
