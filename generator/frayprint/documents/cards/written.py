"""The cards that a system's template writes: its rules, and one for each hero."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import FrayprintError, Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.documents.cards.card import Card, Fit
from frayprint.documents.cards.card_texts import CardTexts
from frayprint.documents.design import Design
from frayprint.documents.drawing import LABEL_SIZE, Drawing, described
from frayprint.documents.emblems import emblems
from frayprint.documents.markdown.nodes import Node
from frayprint.documents.prose.blocks import BlockSetter
from frayprint.documents.prose.hooks import SmallPicture
from frayprint.documents.prose.inline import InlineReader, place_of_embed
from frayprint.documents.prose.style import ProseStyle
from frayprint.scenario.editions import NO_SRD
from frayprint.scenario.heroes import Hero
from frayprint.templating.embeds import CardStart, Embed, FigureEmbed, PictureEmbed
from frayprint.typeset.flow import Slab, paragraph, with_gap
from frayprint.typeset.page import Size

# The characters that each part of a card's head has room for.
LONGEST = {"title": 120, "kicker": 260, "badge": 8, "unit": 14}
# Points.
HEADING_OVER_TEXT = 0.8
SAYING_LABEL_SIZE = 6.5
# Millimetres.
SPACE_ABOVE_DRAWING = 2.0
SPACE_UNDER_DRAWING = 0.4
GAP_ABOVE_SAYING = 1.5
GAP_UNDER_SAYING_LABEL = 0.2


class _CardEmbeds(NamedTuple):
    """A card has room for small drawings, but not for pictures, other figures or other cards."""

    design: Design
    drawings: Mapping[FigureEmbed, Drawing]
    path: Path
    problems: Problems

    def slabs(self, embed: Embed, width: float) -> list[Slab]:
        if not isinstance(embed, FigureEmbed) or embed not in self.drawings:
            raise self._refusal(embed)
        drawing = self.drawings[embed].draw(self.design, width)
        if drawing is None:
            raise self._refusal(embed)
        height = drawing.height + SPACE_UNDER_DRAWING
        spans = [(embed.caption, self.design.style(LABEL_SIZE, "italic", "muted"))]
        caption = paragraph(spans, width, align="centre")
        return [
            Slab(height, described(self.design, embed.name, drawing).items, SPACE_ABOVE_DRAWING),
            *caption,
        ]

    def small_picture(self, embed: PictureEmbed, room: Size) -> SmallPicture | None:
        raise self._refusal(embed)

    def natural_width(self, embed: PictureEmbed) -> float:
        raise self._refusal(embed)

    def fence(self, node: Node, width: float) -> list[Slab] | None:
        return None

    def refuse_in_cell(self, embed: Embed) -> None:
        raise self._refusal(embed)

    def _refusal(self, embed: Embed) -> FrayprintError:
        place = place_of_embed(embed, self.path, self.problems)
        return self.problems.fatal(place, Message("templates.card_text_only"))


class _CardText(NamedTuple):
    """A card's text, which is set anew at each size that is tried."""

    design: Design
    inline: InlineReader
    embeds: _CardEmbeds
    colour: str
    nodes: Sequence[Node]
    # A closing quote is what the player says at the table.
    saying: Sequence[Node]

    def body(self, width: float, fit: Fit) -> list[Slab]:
        return self._setter(fit).blocks(self.nodes, width)

    def foot(self, width: float, fit: Fit) -> list[Slab]:
        style = self.design.style(SAYING_LABEL_SIZE, "bold", self.colour)
        spans = [(self.design.words("cards.say"), style)]
        label = paragraph(spans, width, gap=GAP_ABOVE_SAYING, keep=True)
        saying = self._setter(fit).blocks(self.saying, width)
        return label + with_gap(saying, GAP_UNDER_SAYING_LABEL)

    def _setter(self, fit: Fit) -> BlockSetter:
        style = ProseStyle(fit.size, fit.leading, self.colour, [fit.size + HEADING_OVER_TEXT])
        return BlockSetter(self.design, style, self.inline, self.embeds)


def written_cards(
    design: Design,
    texts: CardTexts,
    system: str,
    heroes: Sequence[Hero],
    drawings: Mapping[FigureEmbed, Drawing],
    problems: Problems,
) -> list[Card]:
    inline = InlineReader(design, texts.template)
    hero_emblems = emblems(design, heroes)
    srd_by_hero = {hero.name: hero.srd for hero in heroes}
    system_colour = system if system in design.theme.colours else "ink"
    embeds = _CardEmbeds(design, drawings, texts.path, problems)
    cards = []
    for start, blocks in texts.blocks.items():
        _check_head(design, start, problems)
        emblem = hero_emblems.get(start.hero)
        colour = start.colour or (emblem.colour if emblem else system_colour)
        nodes = list(blocks)
        saying = nodes.pop().children if nodes and nodes[-1].type == "blockquote" else []
        text = _CardText(design, inline, embeds, colour, nodes, saying)
        card = Card(
            id=start.id,
            title=start.title,
            kicker=start.kicker,
            badge=start.badge,
            unit=start.unit,
            colour=colour,
            body=text.body,
            foot=text.foot if saying else None,
            srd=srd_by_hero.get(start.hero, NO_SRD),
            emblem=emblem,
        )
        cards.append(card)
    return cards


def _check_head(design: Design, start: CardStart, problems: Problems) -> None:
    if start.colour and start.colour not in design.theme.colours:
        fix = suggest(start.colour, design.theme.colours)
        message = Message("templates.card_colour", colour=start.colour, fix=fix)
        raise problems.fatal(start.place, message)
    for part, limit in LONGEST.items():
        if len(getattr(start, part)) > limit:
            message = Message("templates.card_head_full", part=part, limit=limit)
            raise problems.fatal(start.place, message)
