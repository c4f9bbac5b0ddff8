"""The decorated back of a card: its title and kind in a double frame."""

from frayprint.documents.cards.card import Card
from frayprint.documents.design import Design
from frayprint.typeset.fitting import shrink_to_fit
from frayprint.typeset.flow import Slab, height_of, paragraph
from frayprint.typeset.page import Box, Group, Item, Size
from frayprint.typeset.shapes import circle, rectangle
from frayprint.typeset.stacking import stack_centred
from frayprint.typeset.tags import PIECE

# Millimetres. The frame is far from the edge, as a printer seldom puts two sides exactly together.
FRAME_INSET = 6
INNER_FRAME_INSET = 1
TEXT_INSET = 3
FRAME_RADIUS = 2.2
INNER_FRAME_RADIUS = 1.4
ORNAMENT_HEIGHT = 10
EMBLEM_RADIUS = 4
DOT_RADIUS = 1.4
DOT_PITCH = 4.2
GAP_OVER_KICKER = 2

# Points.
FRAME_WEIGHT = 1.1
INNER_FRAME_WEIGHT = 0.3
TITLE_SIZES = (19, 15, 12, 9, 7)
KICKER_SIZE = 6.5

# In steps from the middle. There are five, as CONFL has five dots and the board five numerals.
DOT_PLACES = (-2, -1, 0, 1, 2)


def card_back(design: Design, card: Card, size: Size) -> Group:
    colour = design.colour(card.colour)
    whole = Box(0, 0, *size)
    frame = whole.inset(FRAME_INSET)
    inner_frame = frame.inset(INNER_FRAME_INSET)
    area = frame.inset(TEXT_INSET)
    items: list[Item] = [
        rectangle(frame, FRAME_RADIUS, stroke=colour, weight=FRAME_WEIGHT),
        rectangle(inner_frame, INNER_FRAME_RADIUS, stroke=colour, weight=INNER_FRAME_WEIGHT),
        stack_centred(_content(design, card, area), area),
    ]
    return Group(items, box=whole, tag=PIECE)


def _content(design: Design, card: Card, area: Box) -> list[Slab]:
    """The title alone, if there is no room for the rest."""
    title_style = design.style(TITLE_SIZES[0], "title", card.colour)
    title = shrink_to_fit(card.title, title_style, TITLE_SIZES, area.width, area.height / 2)
    kicker_span = (card.kicker.upper(), design.style(KICKER_SIZE, "bold", "muted"))
    kicker = paragraph([kicker_span], area.width, gap=GAP_OVER_KICKER, align="centre")
    ornament = Slab(ORNAMENT_HEIGHT, _ornament(design, card, area.width / 2))
    slabs = [ornament, *title, *kicker]
    return slabs if height_of(slabs) <= area.height else title


def _ornament(design: Design, card: Card, middle: float) -> list[Item]:
    """A hero's emblem, or a row of dots with the middle one filled."""
    y = EMBLEM_RADIUS
    if card.emblem:
        return card.emblem.shapes((middle, y), EMBLEM_RADIUS)
    colour = design.colour(card.colour)
    dots: list[Item] = []
    for place in DOT_PLACES:
        fill = colour if place == 0 else None
        dots.append(circle((middle + DOT_PITCH * place, y), DOT_RADIUS, stroke=colour, fill=fill))
    return dots
