"""Sets what stands in a handout besides text: pictures, figures, cards and stat blocks."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from frayprint.diagnostics.english import advice, quoted
from frayprint.documents.cards.face import Card, Fit, faces
from frayprint.documents.cards.glosses import GlossedMonster
from frayprint.documents.cards.monster import StatBlock
from frayprint.documents.design import Design
from frayprint.paper import CARD_SIZES, SMALLEST_CARD
from frayprint.templating.plain import Facts
from frayprint.typeset.flow import Panel, Slab, indent_slabs, keep_together, paragraph, with_gap
from frayprint.typeset.page import Box, Group, Picture, Size
from frayprint.yamltree import Place

GAP = 3.5


class Supplies(NamedTuple):
    """What a handout draws on besides its own folder."""

    # Gives None if the figure needs more width.
    figure: Callable[[Facts, float], Slab | None]
    cards: Callable[[], list[Card]]
    monster: Callable[[str, Place], GlossedMonster | None]


def captioned(design: Design, slab: Slab, caption: str, width: float) -> list[Slab]:
    words = paragraph(
        [(caption, design.style("body", "italic", "muted"))], width, gap=1.5, align="centre"
    )
    *upper, last = keep_together([slab._replace(gap=GAP), *words])
    return [*upper, last._replace(height=last.height + 1.5)]


class Embeds:
    def __init__(self, design: Design, path: Path, supplies: Supplies, tallest: float) -> None:
        self.design, self.path, self.supplies, self.tallest = design, path, supplies, tallest
        self.uses_srd = False
        self._pictures: dict[str, Picture | None] = {}

    def __call__(self, embed: Facts, width: float) -> list[Slab]:
        place = (
            Place(*embed["place"])
            if "place" in embed
            else self.design.problems.locate(embed["path"])
        )
        match embed["embed"]:
            case "image":
                return self._picture(embed, width)
            case "figure":
                figure = self.supplies.figure(embed, width)
                if figure and figure.height <= self.tallest:
                    return captioned(self.design, figure, embed["caption"], width)
                return self._refuse(
                    place,
                    "this figure does not fit here. Add wide=true, outside any box, or put fewer in it.",
                )
            case "cards":
                return self._cards(embed["names"], place, width)
            case "statblock":
                return self._stat_block(embed["name"], place, width)
            case "new_card":
                return self._refuse(
                    place, "new_card belongs in a card template. To show a card here, use card(…)."
                )
        return self._refuse(
            place, "a table's cell holds text only. Put this before or after the table."
        )

    def _refuse(self, place: Place, message: str) -> list[Slab]:
        self.design.problems.error(place, message)
        return []

    def _picture(self, embed: Facts, width: float) -> list[Slab]:
        from frayprint.documents.handout.pictures import picture

        if embed["path"] not in self._pictures:
            self._pictures[embed["path"]] = picture(self.design, embed["path"], self.path)
        if not (found := self._pictures[embed["path"]]):
            return []
        scale = min(1, width / found.box.width, self.tallest * 0.85 / found.box.height)
        box = Box(
            (width - found.box.width * scale) / 2,
            0,
            found.box.width * scale,
            found.box.height * scale,
        )
        return captioned(
            self.design, Slab(box.height, [found._replace(box=box)]), embed["caption"], width
        )

    @cached_property
    def _deck(self) -> dict[str, Card]:
        return {card.id: card for card in self.supplies.cards()}

    def _cards(self, names: list[str], place: Place, width: float) -> list[Slab]:
        poker = Size(*CARD_SIZES["poker"])
        size, found = Size(min(poker.width, width), poker.height), []
        if width < SMALLEST_CARD[0]:
            return self._refuse(
                place, "there is no room for a card here. Take it out of its list or box."
            )
        for name in names:
            if name not in self._deck:
                return self._refuse(
                    place, f"there is no card {quoted(name)}. {advice(name, self._deck)}"
                )
            self.uses_srd |= self._deck[name].srd
            found += faces(self.design, self._deck[name], size)
        across = int(width // size.width)
        rows = (found[first : first + across] for first in range(0, len(found), across))
        return [
            Slab(
                size.height,
                [
                    Group([face], (width - len(row) * size.width) / 2 + n * size.width)
                    for n, face in enumerate(row)
                ],
                gap=1,
            )
            for row in rows
        ]

    def _stat_block(self, name: str, place: Place, width: float) -> list[Slab]:
        if not (monster := self.supplies.monster(name, place)):
            return []
        design, block, inner = self.design, StatBlock(self.design, monster), width - 3
        self.uses_srd |= monster.monster.srd
        card = block.card()
        title = [
            (f"{card.title}  ", design.style(13, "title")),
            (card.badge and f"{card.badge} {card.unit}", design.style(10, "bold", "monster")),
        ]
        slabs = paragraph(title, inner, keep=True) + paragraph(
            [(card.kicker.upper(), design.style("label", "bold", "monster"))], inner, keep=True
        )
        slabs += with_gap(block.slabs(inner, Fit(design.size("body"))), 1.5)
        panel = Panel(object(), 0, width, None, design.colour("monster"))
        return with_gap([slab._replace(panels=(panel,)) for slab in indent_slabs(slabs, 3)], GAP)
