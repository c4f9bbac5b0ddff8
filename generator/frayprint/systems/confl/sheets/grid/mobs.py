"""The members of a mob, each with a letter, a box to tick and room for its wounds."""

import math

from frayprint.documents.design import WHITE, Design
from frayprint.scenario.labels import letter
from frayprint.scenario.night import Foe
from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Box, Item
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.text import centred_label, label

# Millimetres.
LEAST_LINE = 5.0
MEMBER_BOX = 3.8
BOX_INDENT = 0.8
MEMBER_WIDTH = 15.0
OWN_HP_WIDTH = 4.0
HP_DROP = 0.9
# A member that falls at the first wound needs only its box.
FRAIL_MEMBER_WIDTH = 4.6
# A mob's field is made about this much wider than a square of its lines.
FIELD_SHAPE = 2.4

# Points.
HP_SIZE = 7.5
BOX_WEIGHT = 0.5


def lines_wanted(foe: Foe) -> int:
    if not foe.entry.mob:
        return 0
    return math.ceil(math.sqrt(foe.number * _member_width(foe) / (LEAST_LINE * FIELD_SHAPE)))


def mob_width(foe: Foe, lines: int) -> float:
    if not foe.entry.mob:
        return 0
    return math.ceil(foe.number / lines) * _member_width(foe) + BOX_INDENT


def mob_members(design: Design, foe: Foe, field: Box, lines: int) -> list[Slab]:
    """A slab for each line that they take."""
    most_in_a_line = max(1, int(field.width // _member_width(foe)))
    per_line = min(most_in_a_line, math.ceil(foe.number / lines))
    pitch = (field.width - BOX_INDENT) / per_line
    height = field.height / lines
    slabs = []
    for first in range(0, foe.number, per_line):
        items: list[Item] = []
        for member in range(first, min(foe.number, first + per_line)):
            left = BOX_INDENT + (member - first) * pitch
            box = Box(left, (height - MEMBER_BOX) / 2, MEMBER_BOX, MEMBER_BOX)
            items += _member(design, foe, member, box)
        slabs.append(Slab(height, items))
    return slabs


def _member_width(foe: Foe) -> float:
    if foe.member_hp:
        return MEMBER_WIDTH + OWN_HP_WIDTH
    is_frail = foe.monster.hp is not None and foe.monster.hp.value <= 1
    return FRAIL_MEMBER_WIDTH if is_frail else MEMBER_WIDTH


def _member(design: Design, foe: Foe, member: int, box: Box) -> list[Item]:
    items: list[Item] = [
        rectangle(box, stroke=design.colour("muted"), fill=WHITE, weight=BOX_WEIGHT),
        *centred_label(letter(member + 1), design.style("fine_print", colour="muted"), box.centre),
    ]
    if member < len(foe.member_hp):
        _, middle = box.centre
        bold = design.style(HP_SIZE, "bold")
        items += label(str(foe.member_hp[member]), bold, box.right + BOX_INDENT, middle + HP_DROP)
    return items
