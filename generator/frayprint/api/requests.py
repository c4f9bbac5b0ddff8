"""What can be laid out. There is one request for each command, with that command's options.

The options are described in `docs/commands.md`. None leaves the choice to the scenario.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from frayprint import limits
from frayprint.api import option_values
from frayprint.confinement import may_read
from frayprint.diagnostics.errors import OptionError
from frayprint.diagnostics.messages import Message
from frayprint.paper import BOARD_SIZES, PAPERS

BACKS = ("none", "long-edge", "short-edge", "fold")
MONSTER_ORDERS = ("name", "cr")


@dataclass(frozen=True, kw_only=True)
class Request:
    paper: str | None = None
    language: str | None = None
    mono: bool = False
    templates: Path | str | None = None

    def __post_init__(self) -> None:
        self._settle_paper()
        if self.own_folder and not may_read(self.own_folder):
            raise OptionError("templates", Message("files.out_of_bounds"))

    def _settle_paper(self) -> None:
        self._settle_choice("paper", PAPERS)

    def _settle_choice(self, option: str, choices: Collection[str]) -> None:
        """Check an option, and keep it in its usual spelling."""
        if (typed := getattr(self, option)) is not None:
            object.__setattr__(self, option, option_values.read_choice(option, typed, choices))

    @property
    def own_folder(self) -> Path | None:
        if self.templates is None:
            return None
        from frayprint.files import find_path

        return find_path(Path(self.templates))


@dataclass(frozen=True, kw_only=True)
class DeckRequest(Request):
    """What all requests with cards in them share."""

    system: str | None = None
    card_size: str = "poker"
    backs: str = "none"
    back_offset: str = "0,0"
    bleed: float = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self._settle_choice("backs", BACKS)
        option_values.check_range("bleed", self.bleed, 0, limits.BLEED)
        option_values.read_card_size(self.card_size)
        option_values.read_back_offset(self.back_offset)


@dataclass(frozen=True, kw_only=True)
class BuildRequest(DeckRequest):
    """All that the night needs."""

    only: str | Sequence[str] = ()
    size: str | None = None
    chase: bool = False
    copies: int = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        self._settle_choice("size", BOARD_SIZES)
        object.__setattr__(self, "only", option_values.read_parts(self.only))
        option_values.check_range("copies", self.copies, 1, limits.COPIES)


@dataclass(frozen=True, kw_only=True)
class ProtocolRequest(Request):
    """CONFL sheets."""

    blank: bool = False
    chase: bool = False
    copies: int = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        option_values.check_range("copies", self.copies, 1, limits.COPIES)


@dataclass(frozen=True, kw_only=True)
class BoardRequest(Request):
    """A board for each side, and tokens."""

    size: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        self._settle_choice("size", BOARD_SIZES)


class CardsRequest(DeckRequest):
    """Action cards, and a card for each hero."""


@dataclass(frozen=True, kw_only=True)
class MonstersRequest(DeckRequest):
    """A card for each monster."""

    sort: str | None = None
    pictures: bool = False
    each: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self._settle_choice("sort", MONSTER_ORDERS)


class SpellsRequest(DeckRequest):
    """A card for each spell, as each caster casts it."""


@dataclass(frozen=True, kw_only=True)
class HandoutRequest(Request):
    """A handout with the night's rules, heroes and monsters."""

    # A system's name, or a Markdown file.
    source: Path | str
    booklet: bool = False
    bleed: float | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        option_values.check_range("bleed", self.bleed or 0, 0, limits.BLEED)

    def _settle_paper(self) -> None:
        if self.paper is not None:
            object.__setattr__(self, "paper", option_values.read_trim_size(self.paper))


@dataclass(frozen=True, kw_only=True)
class KitRequest(Request):
    """A system's rules, empty sheets and action cards."""

    system: str


@dataclass(frozen=True, kw_only=True)
class FigureRequest(Request):
    """One cropped figure of an encounter."""

    name: str
    encounter: int | str = 1
    area: str | None = None
    move: Sequence[str] = ()
    damage: Sequence[str] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        # The command line gives a number as text.
        if re.fullmatch(r"-?\d{1,9}", str(self.encounter)):
            object.__setattr__(self, "encounter", int(self.encounter))
            option_values.check_range("encounter", int(self.encounter), 1, limits.ENCOUNTERS)
