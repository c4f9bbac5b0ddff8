"""What a template can put on the page besides running text.

The types compare by identity: two like figures are still two, each asked for at its own place.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from frayprint.templating.plain import Facts
from frayprint.yamltree import Place

if TYPE_CHECKING:
    from frayprint.typeset.text import Span


@dataclass(frozen=True, eq=False)
class TableEmbed:
    place: Place
    # The first row is the head.
    rows: Sequence[Sequence[str]]
    # l, c or r for each column.
    align: str


@dataclass(frozen=True, eq=False)
class CardStart:
    """The head of a card, whose text runs up to the next one."""

    place: Place
    id: str
    title: str
    kicker: str
    badge: str
    unit: str
    colour: str
    hero: str


@dataclass(frozen=True, eq=False)
class CardsEmbed:
    place: Place
    names: Sequence[str]


@dataclass(frozen=True, eq=False)
class StatBlockEmbed:
    place: Place
    name: str


@dataclass(frozen=True, eq=False)
class EncounterEmbed:
    place: Place
    # Its name, or its number in the scenario.
    name: str
    has_sheet: bool


@dataclass(frozen=True, eq=False)
class FigureEmbed:
    place: Place
    system: str
    name: str
    # Only the system knows what these mean.
    details: Facts
    caption: str
    is_wide: bool


@dataclass(frozen=True, eq=False)
class PictureEmbed:
    """It is written in Markdown, which keeps no places, so its place is found from its path."""

    path: str
    caption: str
    # What it shows, for those who cannot see it.
    description: str = ""
    # As typed: "60%" or "40mm".
    width: str = ""
    is_wide: bool = False
    is_full_page: bool = False
    # It counts only where no width is given.
    height: str = ""
    # Where a click on it leads.
    link: str = ""
    # Of the footnotes that its caption cites.
    marks: "Sequence[Span]" = ()


TemplateEmbed = TableEmbed | CardStart | CardsEmbed | StatBlockEmbed | EncounterEmbed | FigureEmbed
Embed = TemplateEmbed | PictureEmbed

_TYPES: dict[str, type[TemplateEmbed]] = {
    "table": TableEmbed,
    "new_card": CardStart,
    "cards": CardsEmbed,
    "statblock": StatBlockEmbed,
    "encounter": EncounterEmbed,
    "figure": FigureEmbed,
}


def read_embed(request: Facts) -> TemplateEmbed:
    """From the plain data that the sandbox gives back."""
    fields: Facts = {**request, "place": Place(*request["place"])}
    embed_type = _TYPES[fields.pop("embed")]
    return embed_type(**fields)
