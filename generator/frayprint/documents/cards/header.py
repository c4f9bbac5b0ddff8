"""The top of a face, down to a rule. It has two designs.

A roomy header has the kicker over a large title, and beside them the emblem and a tall badge.
A compact one has a small title beside a low badge, and the kicker under both. The faces that
continue a card have the compact one, without kicker or badge.
"""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.cards.badge import low_badge, tall_badge
from frayprint.documents.cards.card import Card, Fit
from frayprint.documents.design import Design
from frayprint.typeset.flow import Slab, height_of, paragraph, shrink_to_fit, stack, stack_centred
from frayprint.typeset.page import Box, Item
from frayprint.typeset.shapes import line

# Points. A title takes the first size at which it fits; a roomy one starts at the theme's size.
ROOMY_TITLE_SIZES = (12.5, 11, 9.5)
COMPACT_TITLE_SIZES = (11, 9.5, 8.5)
KICKER_SIZE = 6
RULE_WEIGHT = 0.6

# Ems.
ROOMY_KICKER_LEADING = 1.1
COMPACT_KICKER_LEADING = 1.15

# Millimetres.
ROOMY_LEAST_HEIGHT = 10.8
ROOMY_TITLE_HEIGHT = 8
ROOMY_GAP_UNDER_KICKER = 1.1
ROOMY_GAP_OVER_RULE = 1.7
ROOMY_GAP_UNDER_RULE = 2.2

COMPACT_LEAST_HEIGHT = 4.8
COMPACT_TITLE_HEIGHT = 4.6
COMPACT_GAP_OVER_RULE = 0.4
COMPACT_GAP_UNDER_RULE = 0.9

EMBLEM_RADIUS = 2.3
EMBLEM_ROOM = 6
EMBLEM_CENTRE_FROM_BADGE = 2.6
EMBLEM_CENTRE_FROM_TOP = 7.6
FACE_NUMBER_ROOM = 9.0


class CardHeader(NamedTuple):
    items: list[Item]
    # What is left for the text.
    room: Box


def first_header(design: Design, card: Card, area: Box, fit: Fit) -> CardHeader:
    if not fit.is_compact:
        return _roomy_header(design, card, area)
    badge = low_badge(design, card, area)
    header = _compact_header(design, card, area, area.width - badge.room)
    return header._replace(items=badge.items + header.items)


def further_header(design: Design, card: Card, area: Box) -> CardHeader:
    """Leaves room for the face's number where the first face has its badge."""
    return _compact_header(design, card._replace(kicker=""), area, area.width - FACE_NUMBER_ROOM)


def _roomy_header(design: Design, card: Card, area: Box) -> CardHeader:
    items, taken = tall_badge(design, card, area)
    if card.emblem:
        centre = (area.right - taken - EMBLEM_CENTRE_FROM_BADGE, area.y + EMBLEM_CENTRE_FROM_TOP)
        items += card.emblem.shapes(centre, EMBLEM_RADIUS)
        taken += EMBLEM_ROOM
    width = area.width - taken
    full_size = design.size("card_title")
    sizes = [full_size, *(size for size in ROOMY_TITLE_SIZES if size < full_size)]
    slabs = [
        *_kicker(design, card, width, ROOMY_KICKER_LEADING),
        Slab(ROOMY_GAP_UNDER_KICKER),
        *_title(design, card, sizes, width, ROOMY_TITLE_HEIGHT),
    ]
    box = Box(area.x, area.y, width, max(ROOMY_LEAST_HEIGHT, height_of(slabs)))
    rule_y = box.bottom + ROOMY_GAP_OVER_RULE
    items += [stack_centred(slabs, box), _rule(design, card, area, rule_y)]
    return CardHeader(items, _room_under(area, rule_y, ROOMY_GAP_UNDER_RULE))


def _compact_header(design: Design, card: Card, area: Box, title_width: float) -> CardHeader:
    title = _title(design, card, COMPACT_TITLE_SIZES, title_width, COMPACT_TITLE_HEIGHT)
    title_box = Box(area.x, area.y, title_width, max(COMPACT_LEAST_HEIGHT, height_of(title)))
    kicker = _kicker(design, card, area.width, COMPACT_KICKER_LEADING)
    kicker_box = Box(area.x, title_box.bottom, area.width, height_of(kicker))
    rule_y = kicker_box.bottom + COMPACT_GAP_OVER_RULE
    items = [
        stack_centred(title, title_box),
        stack(kicker, kicker_box),
        _rule(design, card, area, rule_y),
    ]
    return CardHeader(items, _room_under(area, rule_y, COMPACT_GAP_UNDER_RULE))


def _title(
    design: Design, card: Card, sizes: Sequence[float], width: float, height: float
) -> list[Slab]:
    return shrink_to_fit(card.title, design.style(sizes[0], "title"), sizes, width, height, "left")


def _kicker(design: Design, card: Card, width: float, leading: float) -> list[Slab]:
    style = design.style(KICKER_SIZE, "bold", card.colour)
    return paragraph([(card.kicker.upper(), style)], width, leading=leading)


def _rule(design: Design, card: Card, area: Box, y: float) -> Item:
    return line(area.x, y, area.right, y, design.colour(card.colour), RULE_WEIGHT)


def _room_under(area: Box, rule_y: float, gap: float) -> Box:
    return Box(area.x, rule_y + gap, area.width, area.bottom - rule_y - gap)
