"""What a combat system gives the rest of the program.

Systems import their sheets only when asked for pages, so that `check` starts without them.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problem, Problems
from frayprint.scenario.actions.parts import Move
from frayprint.scenario.heroes import Hero
from frayprint.scenario.model import Encounter
from frayprint.scenario.monsters import Monster
from frayprint.scenario.night import Fight, Night
from frayprint.scenario.records.record import Record

if TYPE_CHECKING:
    from frayprint.documents.design import Design
    from frayprint.documents.drawing import Drawing
    from frayprint.documents.kept_sheets import KeptSheets
    from frayprint.documents.parts import Part
    from frayprint.documents.wording.glosses import FighterFigures, Gloss, Stat
    from frayprint.progress import Progress
    from frayprint.templating.plain import Facts
    from frayprint.typeset.page import Page
    from frayprint.words import Words

Settings = TypeVar("Settings", bound=Record, covariant=True)


class SheetChoices(NamedTuple):
    """Which of a system's sheets are asked for."""

    # All that the night needs, as against what the system's own command prints.
    is_whole_night: bool = False
    # One part of the whole night: "fights", "boards" or "tokens".
    only: str | None = None
    blank: bool = False
    # One empty sheet of each kind.
    is_kit: bool = False
    chase: bool = False
    copies: int = 1
    board_size: str | None = None
    kept: KeptSheets | None = None

    def wants(self, part: str) -> bool:
        return self.only in (None, part)


class FigureMarks(NamedTuple):
    """What is asked to be drawn on a figure of a fight, as it was typed."""

    area: str | None
    # Both are by the name of a combatant.
    moves: Mapping[str, str]
    damage: Mapping[str, str]


class Rating(NamedTuple):
    """How hard a fight is, for a gauge."""

    xp: int
    band: str
    label: Message
    # The most points of each band that has a limit, from the lowest.
    budgets: Mapping[str, int]


class Opening(Protocol):
    """How one fight opens under one system."""

    def as_json(self) -> Mapping[str, object]:
        """For `check --json`."""

    def lines(self) -> Iterable[Message]:
        """For `check`."""


class System(ABC, Generic[Settings]):
    """One system with a night and that night's house rules. It never changes once it is made."""

    name: ClassVar[str]
    settings_model: ClassVar[type[Record]]
    # The names that `frayprint figure` takes.
    figure_names: ClassVar[tuple[str, ...]] = ()
    # The template functions whose figures are small enough for a card.
    card_drawings: ClassVar[tuple[str, ...]] = ()

    def __init__(self, night: Night, rules: Settings) -> None:
        self.night = night
        self.rules = rules

    def restate_night(self, problems: Problems, *, is_alone: bool) -> Night:
        """The night with its figures as this system means them. `is_alone`: no other is used."""
        return self.night

    @abstractmethod
    def review(self, problems: Problems) -> None:
        """Report what the night states that these rules cannot use, or do not allow."""

    @cached_property
    def findings(self) -> tuple[Problem, ...]:
        problems = Problems()
        self.review(problems)
        return tuple(problems.listed())

    def experience(self, cr: str) -> int:
        """What a monster of this rating adds to a fight's difficulty, if that is certain."""
        return 0

    def difficulty(self, fight: Fight) -> dict[str, object] | None:
        """For `check --json`, if the system has a measure of it."""
        return None

    def rating(self, fight: Fight) -> Rating | None:
        return None

    def party_order(self, heroes: Sequence[Hero]) -> Sequence[Hero]:
        """The heroes as the system ranks them before any fight, or none if it does not."""
        return ()

    def opening_ranks(self, fight: Fight) -> Mapping[str, str]:
        """By the label of each foe that the system gives one: "front" or "back"."""
        return {}

    @abstractmethod
    def opening(self, fight: Fight) -> Opening: ...

    @abstractmethod
    def parts(self, design: Design, choices: SheetChoices, progress: Progress) -> list[Part]: ...

    @abstractmethod
    def opening_in_words(self, words: Words, fight: Fight) -> list[Stat]:
        """For a book. The fight need not be one of the night's."""

    @abstractmethod
    def fight_pages(self, fight: Fight, design: Design) -> list[Page]:
        """What one fight is played on, for a book that has its stat blocks and opening.

        No pages, if the paper is too small for them.
        """

    @abstractmethod
    def template_names(self, words: Words) -> Facts:
        """What a template sees under the system's name. It must be able to be pickled."""

    def gloss(self, words: Words, action: Move) -> Gloss | None:
        """What the system adds to an action on a monster's card."""
        return None

    def monster_figures(self, words: Words, monster: Monster) -> FighterFigures | None:
        """What its card has in place of the figures of 5e, in a night of this system alone."""
        return None

    def setting_facts(self, words: Words, encounter: Encounter) -> list[tuple[str, str]]:
        """What a setting means under these rules, as labels with their values."""
        return []

    def fight_figure(self, words: Words, name: str, fight: Fight, marks: FigureMarks) -> Drawing:
        """Raises `InvalidValue` for marks that do not fit the fight."""
        raise NotImplementedError

    def template_figure(self, name: str, details: Facts) -> Drawing:
        """The figure that one of the system's own template functions asked for."""
        raise NotImplementedError
