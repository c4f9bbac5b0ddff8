"""Sets what stands in a handout besides text: pictures, figures, cards and stat blocks."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.documents.cards.card import Card, Fit
from frayprint.documents.cards.face import faces
from frayprint.documents.cards.glosses import GlossedMonster
from frayprint.documents.cards.monster import StatBlock
from frayprint.documents.design import Design
from frayprint.documents.drawing import Drawing
from frayprint.documents.handout.captions import GAP_ABOVE_EMBED, add_caption
from frayprint.documents.handout.picture_embeds import PictureSetter
from frayprint.documents.prose.hooks import SmallPicture
from frayprint.documents.prose.inline import place_of_embed
from frayprint.paper import CARD_SIZES, SMALLEST_CARD
from frayprint.scenario.editions import NO_SRD
from frayprint.templating.embeds import CardsEmbed, Embed, FigureEmbed, PictureEmbed, StatBlockEmbed
from frayprint.typeset.flow import Panel, Slab, indent_slabs, paragraph, with_gap
from frayprint.typeset.page import Group, Size

# Millimetres.
GAP_ABOVE_CARDS = 1
STAT_BLOCK_INDENT = 3
GAP_UNDER_STAT_BLOCK_HEAD = 1.5

# Points.
MONSTER_NAME_SIZE = 13
CHALLENGE_SIZE = 10


class Exhibits(NamedTuple):
    """What a handout's template asked to show. Cards and monsters are by the name it used."""

    cards: Mapping[str, Card]
    monsters: Mapping[str, GlossedMonster]
    figures: Mapping[FigureEmbed, Drawing]


class HandoutEmbedSetter:
    """What cannot be set is reported, and takes no room."""

    def __init__(
        self, design: Design, path: Path, exhibits: Exhibits, tallest: float, problems: Problems
    ) -> None:
        self.design = design
        self.path = path
        self.exhibits = exhibits
        self.tallest = tallest
        self.problems = problems
        # The notices that all that was set calls for.
        self.srd = NO_SRD
        self.pictures = PictureSetter(design, path, tallest, problems)

    def slabs(self, embed: Embed, width: float) -> list[Slab]:
        match embed:
            case PictureEmbed():
                return self.pictures.slabs(embed, width)
            case FigureEmbed():
                return self._figure(embed, width)
            case CardsEmbed():
                return self._cards(embed, width)
            case StatBlockEmbed():
                return self._stat_block(embed, width)
            case _:
                return self._refuse(embed, Message("handouts.new_card"))

    def small_picture(self, embed: PictureEmbed, room: Size) -> SmallPicture | None:
        return self.pictures.small_picture(embed, room)

    def fence(self, node: SyntaxTreeNode, width: float) -> list[Slab] | None:
        return None

    def refuse_in_cell(self, embed: Embed) -> None:
        self._refuse(embed, Message("handouts.in_cell"))

    def _refuse(self, embed: Embed, message: Message) -> list[Slab]:
        self.problems.error(place_of_embed(embed, self.path, self.problems), message)
        return []

    def _figure(self, embed: FigureEmbed, width: float) -> list[Slab]:
        figure = self.exhibits.figures[embed].draw(self.design, width)
        if figure is None or figure.height > self.tallest:
            return self._refuse(embed, Message("handouts.figure_too_large"))
        return add_caption(self.design, figure, embed.caption, width)

    def _cards(self, embed: CardsEmbed, width: float) -> list[Slab]:
        if width < Size(*SMALLEST_CARD).width:
            return self._refuse(embed, Message("handouts.no_room_for_card"))
        poker = Size(*CARD_SIZES["poker"])
        size = Size(min(poker.width, width), poker.height)
        card_faces: list[Group] = []
        for name in embed.names:
            card = self.exhibits.cards.get(name)
            if card is None:
                fix = suggest(name, self.exhibits.cards)
                return self._refuse(embed, Message("handouts.no_card", name=name, fix=fix))
            self.srd |= card.srd
            card_faces += faces(self.design, card, size)
        across = int(width // size.width)
        return [
            _card_row(card_faces[first : first + across], size, width)
            for first in range(0, len(card_faces), across)
        ]

    def _stat_block(self, embed: StatBlockEmbed, width: float) -> list[Slab]:
        glossed = self.exhibits.monsters.get(embed.name)
        if glossed is None:
            # It was reported when it was looked up.
            return []
        self.srd |= glossed.monster.srd
        return _stat_block_slabs(self.design, glossed, width)


def _card_row(card_faces: Sequence[Group], size: Size, width: float) -> Slab:
    left = (width - len(card_faces) * size.width) / 2
    items = [Group([face], left + index * size.width) for index, face in enumerate(card_faces)]
    return Slab(size.height, items, gap=GAP_ABOVE_CARDS)


def _stat_block_slabs(design: Design, glossed: GlossedMonster, width: float) -> list[Slab]:
    """The text of the monster's card, with a bar down its side."""
    card = StatBlock(design, glossed).card()
    room = width - STAT_BLOCK_INDENT
    challenge = f"{card.badge} {card.unit}" if card.badge else ""
    title = [
        (f"{card.title}  ", design.style(MONSTER_NAME_SIZE, "title")),
        (challenge, design.style(CHALLENGE_SIZE, "bold", "monster")),
    ]
    kicker = [(card.kicker.upper(), design.style("label", "bold", "monster"))]
    slabs = [
        *paragraph(title, room, keep=True),
        *paragraph(kicker, room, keep=True),
        *with_gap(card.body(room, Fit(design.size("body"))), GAP_UNDER_STAT_BLOCK_HEAD),
    ]
    bar = Panel(object(), 0, width, fill=None, bar=design.colour("monster"))
    barred = [slab._replace(panels=(bar,)) for slab in indent_slabs(slabs, STAT_BLOCK_INDENT)]
    return with_gap(barred, GAP_ABOVE_EMBED)
