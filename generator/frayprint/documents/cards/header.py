"""The top of a face, down to a rule: any emblem, the title and the badge, over the kicker.

The faces that continue a card have their number in the badge's place, and no kicker.
"""

from typing import NamedTuple

from frayprint.documents.cards.badge import card_badge
from frayprint.documents.cards.card import Card, Fit
from frayprint.documents.cards.paragraphs import card_paragraph
from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.typeset.fitting import shrink_to_fit
from frayprint.typeset.flow import Slab, height_of
from frayprint.typeset.page import Box, Item
from frayprint.typeset.shapes import line
from frayprint.typeset.stacking import stack, stack_centred
from frayprint.typeset.tags import Tag

# Points. A title takes the first size at which it fits, from the theme's size down.
TITLE_SIZES = (12.5, 11, 9.5, 8.5)
USUAL_TITLE_SIZE = 14
KICKER_SIZE = 6
RULE_WEIGHT = 0.6

# Ems.
KICKER_LEADING = 1.15

# Millimetres.
TITLE_HEIGHT = 5.4
GAP_OVER_RULE = 0.4
ROOMY_GAP_UNDER_RULE = 2.2
COMPACT_GAP_UNDER_RULE = 0.7
EMBLEM_RADIUS = 2.2
EMBLEM_ROOM = 6
FACE_NUMBER_ROOM = 9.0


class CardHeader(NamedTuple):
    items: list[Item]
    # What is left for the text.
    room: Box


def first_header(design: Design, card: Card, area: Box, fit: Fit) -> CardHeader:
    badge = card_badge(design, card, area)
    gap = COMPACT_GAP_UNDER_RULE if fit.is_compact else ROOMY_GAP_UNDER_RULE
    header = _header(design, card, area, badge.room, gap)
    return header._replace(items=header.items + badge.items)


def further_header(design: Design, card: Card, area: Box) -> CardHeader:
    return _header(design, card._replace(kicker=""), area, FACE_NUMBER_ROOM, COMPACT_GAP_UNDER_RULE)


def _header(design: Design, card: Card, area: Box, corner_room: float, gap: float) -> CardHeader:
    items: list[Item] = []
    indent = 0
    if card.emblem:
        centre = (area.x + EMBLEM_RADIUS, area.y + TITLE_HEIGHT / 2)
        items += card.emblem.shapes(centre, EMBLEM_RADIUS)
        indent = EMBLEM_ROOM
    width = area.width - corner_room - indent
    full_size = design.size("card_title")
    # A theme's large title gets the height that it needs.
    height = max(TITLE_HEIGHT, TITLE_HEIGHT * full_size / USUAL_TITLE_SIZE)
    title = _title(design, card.title, width, height)
    title_box = Box(area.x + indent, area.y, width, max(TITLE_HEIGHT, height_of(title)))
    kicker_span = (card.kicker.upper(), design.style(KICKER_SIZE, "bold", card.colour))
    kicker = card_paragraph(design, [kicker_span], area.width, 0, KICKER_LEADING)
    kicker_box = Box(area.x, title_box.bottom, area.width, height_of(kicker))
    rule_y = kicker_box.bottom + GAP_OVER_RULE
    items += [
        stack_centred(title, title_box)._replace(tag=Tag("H1")),
        stack(kicker, kicker_box),
        line(area.x, rule_y, area.right, rule_y, design.colour(card.colour), RULE_WEIGHT),
    ]
    return CardHeader(items, Box(area.x, rule_y + gap, area.width, area.bottom - rule_y - gap))


@once_per_design
def _title(design: Design, text: str, width: float, height: float) -> list[Slab]:
    """Kept, since a card is tried at several fits."""
    full_size = design.size("card_title")
    sizes = [full_size, *(size for size in TITLE_SIZES if size < full_size)]
    return shrink_to_fit(text, design.style(full_size, "title"), sizes, width, height, "left")
