"""One card's faces. Text is set as large as fits, and past the least size it is continued."""

from frayprint.documents.cards.border import text_area, with_border
from frayprint.documents.cards.card import Card, Fit
from frayprint.documents.cards.continuation import continued_faces
from frayprint.documents.cards.fits import continued_fit, one_face_fits
from frayprint.documents.cards.header import first_header
from frayprint.documents.design import Design
from frayprint.typeset.flow import height_of
from frayprint.typeset.page import Box, Group, Item, Size
from frayprint.typeset.shapes import line
from frayprint.typeset.stacking import stack

# The lines to write on, in millimetres.
GAP_UNDER_TEXT = 2
LAST_LINE_OVER_BOTTOM = 1
# Points.
WRITING_LINE_WEIGHT = 0.4
WRITING_LINE_DASH = (0.5, 1.6)

FEWEST_WRITING_LINES = 2


def faces(design: Design, card: Card, size: Size) -> list[Group]:
    body_size = design.size("body")
    for fit in one_face_fits(card, size, body_size):
        if face := _single_face(design, card, size, fit):
            return [face]
    return continued_faces(design, card, size, continued_fit(card, size, body_size))


def _single_face(design: Design, card: Card, size: Size, fit: Fit) -> Group | None:
    """None if the text is too long for one face at this fit."""
    header, room = first_header(design, card, text_area(size, fit), fit)
    body = card.body_slabs(room.width, fit)
    foot = card.foot_slabs(room.width, fit)
    if height_of(body + foot) > room.height:
        return None
    foot_box = Box(room.x, room.bottom - height_of(foot), room.width, height_of(foot))
    items = [*header, stack(body, room), stack(foot, foot_box)]
    if card.emblem and not foot:
        items += _writing_lines(design, room, height_of(body))
    return with_border(items, size, design.colour(card.colour))


def _writing_lines(design: Design, room: Box, text_height: float) -> list[Item]:
    pitch = design.theme.spacing.card_writing_line
    count = int((room.height - text_height - GAP_UNDER_TEXT) // pitch)
    if count < FEWEST_WRITING_LINES:
        return []
    colour = design.colour("rule")
    lowest = room.bottom - LAST_LINE_OVER_BOTTOM
    return [
        line(room.x, y, room.right, y, colour, WRITING_LINE_WEIGHT, dash=WRITING_LINE_DASH)
        for y in (lowest - pitch * n for n in range(count))
    ]
