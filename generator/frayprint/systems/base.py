"""What a combat system gives the rest of the program.

Systems import their sheets only when asked for pages, so that `check` starts without them.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from frayprint.options import OptionError
from frayprint.problems import Problems
from frayprint.rules.house import table_rules
from frayprint.scenario.night import Fight, Night
from frayprint.scenario.record import Record

if TYPE_CHECKING:
    from frayprint.layout.flow import Slab
    from frayprint.sheets.cards.monster import Glosser
    from frayprint.sheets.kit import Kit, Part

Facts = dict[str, Any]


class System(ABC):
    name: ClassVar[str]
    rules_model: ClassVar[type[Record]]
    # The names that `frayprint figure` takes.
    figures: ClassVar[tuple[str, ...]] = ()

    def __init__(self, night: Night, house_rules: Iterable[object], problems: Problems) -> None:
        self.night, self.problems = night, problems
        self.rules: Any = table_rules(self.rules_model, self.name, house_rules, problems)

    @staticmethod
    @abstractmethod
    def is_wanted(night: Night) -> bool:
        """Whether a scenario that names no systems has the figures of this one."""

    @abstractmethod
    def review(self) -> None:
        """Report what the night states that these rules cannot use, or do not allow."""

    @abstractmethod
    def report(self, fight: Fight) -> Facts:
        """How the fight opens, for `check --json`."""

    @abstractmethod
    def told(self, report: Facts) -> Iterator[str]:
        """The same in words, a line at a time."""

    @abstractmethod
    def parts(self, kit: "Kit", is_whole_night: bool) -> "list[Part]":
        """The system's sheets, for `build` or for its own command."""

    def glossers(self, kit: "Kit") -> "list[Glosser]":
        """What the system adds to monsters' cards."""
        return []

    def fight_figure(self, kit: "Kit", name: str, fight: Fight) -> Facts:
        """A figure of a fight, in the form that a template asks for one."""
        raise NotImplementedError

    def drawn(self, kit: "Kit", figure: Facts, width: float) -> "Slab | None":
        """None if the figure needs more width."""
        raise NotImplementedError


def assigned(option: str, typed: Sequence[str]) -> dict[str, str]:
    """'Geran=6' and the like."""
    pairs = [text.partition("=") for text in typed]
    if not all(name and value for name, _, value in pairs):
        raise OptionError(option, " ".join(typed), 'Give a name and a value, as in "Wight=6".')
    return {name.strip(): value.strip() for name, _, value in pairs}
