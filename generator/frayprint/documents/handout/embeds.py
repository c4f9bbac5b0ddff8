"""Sets what stands in a handout besides text: pictures, figures, cards and stat blocks."""

from collections.abc import Sequence
from pathlib import Path

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.documents.cards.face import faces
from frayprint.documents.design import Design
from frayprint.documents.drawing import described
from frayprint.documents.handout.captions import add_caption
from frayprint.documents.handout.emphasis import italics_of
from frayprint.documents.handout.exhibits import Asker, Exhibits, ShownMonster
from frayprint.documents.handout.fight_block import fight_block
from frayprint.documents.handout.fight_sheets import sheet_slabs
from frayprint.documents.handout.geometry import HandoutGeometry
from frayprint.documents.handout.picture_embeds import PictureSetter
from frayprint.documents.handout.stat_block import BookColumn, stat_block
from frayprint.documents.markdown.nodes import Node
from frayprint.documents.prose.hooks import SmallPicture
from frayprint.documents.prose.inline import place_of_embed
from frayprint.documents.prose.style import ProseStyle
from frayprint.documents.theme import LEAST_TEXT
from frayprint.paper import CARD_SIZES, SMALLEST_CARD
from frayprint.scenario.editions import NO_SRD, all_versions
from frayprint.templating.embeds import (
    CardsEmbed,
    Embed,
    EncounterEmbed,
    FigureEmbed,
    PictureEmbed,
    StatBlockEmbed,
)
from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Group, Size

# Millimetres.
GAP_ABOVE_CARDS = 1
ROOM_FOR_CAPTION = 15

# As a share of the size of the prose.
STAT_BLOCK_SCALE = 0.88


class HandoutEmbedSetter:
    """What cannot be set is reported, and takes no room."""

    def __init__(
        self,
        design: Design,
        path: Path,
        exhibits: Exhibits,
        geometry: HandoutGeometry,
        prose: ProseStyle,
        problems: Problems,
    ) -> None:
        tallest = geometry.area.height - ROOM_FOR_CAPTION
        size = max(LEAST_TEXT, prose.size * STAT_BLOCK_SCALE)
        self.design = design
        self.geometry = geometry
        self.column = BookColumn(design, prose.colour, size, geometry.area.height)
        self.path = path
        self.exhibits = exhibits
        self.tallest = tallest
        self.problems = problems
        # The notices that all that was set calls for.
        self.srd = NO_SRD
        self.pictures = PictureSetter(design, path, geometry, problems)

    def slabs(self, embed: Embed, width: float) -> list[Slab]:
        match embed:
            case PictureEmbed():
                return self.pictures.slabs(embed, width)
            case FigureEmbed():
                return self._figure(embed, width)
            case CardsEmbed():
                return self._cards(embed, width)
            case StatBlockEmbed() | EncounterEmbed():
                return self._shown(embed, width)
            case _:
                return self._refuse(embed, Message("handouts.new_card"))

    def small_picture(self, embed: PictureEmbed, room: Size) -> SmallPicture | None:
        return self.pictures.small_picture(embed, room)

    def natural_width(self, embed: PictureEmbed) -> float:
        return self.pictures.natural_width(embed)

    def fence(self, node: Node, width: float) -> list[Slab] | None:
        slabs = self._shown(node, width)
        if not slabs:
            return None
        # Links to the headings that it was written with lead to its top.
        anchors = tuple(str(each.attrs["id"]) for each in node.walk() if "id" in each.attrs)
        return [slabs[0]._replace(anchors=anchors), *slabs[1:]]

    def refuse_in_cell(self, embed: Embed) -> None:
        self._refuse(embed, Message("handouts.in_cell"))

    def _refuse(self, embed: Embed, message: Message) -> list[Slab]:
        self.problems.error(place_of_embed(embed, self.path, self.problems), message)
        return []

    def _figure(self, embed: FigureEmbed, width: float) -> list[Slab]:
        figure = self.exhibits.figures[embed].draw(self.design, width)
        if figure is None or figure.height > self.tallest:
            return self._refuse(embed, Message("handouts.figure_too_large"))
        figure = described(self.design, embed.name, figure)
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

    def _shown(self, asker: Asker, width: float) -> list[Slab]:
        slabs: list[Slab] = []
        italics = italics_of(asker) if isinstance(asker, Node) else []
        for shown in self.exhibits.shown.get(asker, ()):
            if isinstance(shown, ShownMonster):
                self.srd |= shown.glossed.monster.srd
                slabs += stat_block(self.column, shown, width, italics)
            else:
                self.srd |= all_versions(foe.monster.srd for foe in shown.fight.foes)
                slabs += fight_block(self.column, shown, width)
                sheets = sheet_slabs(self.design, shown, self.geometry)
                if sheets is None and isinstance(asker, EncounterEmbed):
                    self._refuse(asker, Message("book_fights.page_too_small"))
                slabs += sheets or []
        return slabs


def _card_row(card_faces: Sequence[Group], size: Size, width: float) -> Slab:
    left = (width - len(card_faces) * size.width) / 2
    items = [Group([face], left + index * size.width) for index, face in enumerate(card_faces)]
    return Slab(size.height, items, gap=GAP_ABOVE_CARDS)
