"""The queues under a board's dial: numbered places for markers that one square cannot hold.

Two queues share one row of places, each from its own end.
"""

from frayprint.systems.board.sheets.dial import Dial
from frayprint.systems.board.sheets.tokens import token_side, tokens_across
from frayprint.typeset.flow import Slab, height_of, paragraph
from frayprint.typeset.page import Box, Item
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.stacking import stack_centred
from frayprint.typeset.text import label

QUEUE_LETTERS = ("A", "B")

# Millimetres.
LARGEST_PLACE = 15.0
CAPTION_WIDTH = 44.0
CAPTION_GAP = 2.0
PLACE_CORNER = 1.0
PLACE_GAP = 0.3
NUMBER_INSET = 1.1
NUMBER_HEIGHT = 1.9

# Points.
CAPTION_SIZE = 7
NUMBER_SIZE = 7.5
PLACE_WEIGHT = 0.5
PLACE_DASH = (2, 1.5)

CAPTION_LEADING = 1.1


def queue_strip(dial: Dial, width: float) -> Slab:
    design = dial.design
    side = min(LARGEST_PLACE, token_side(dial.ring, enlargement=1))
    count = tokens_across(width - CAPTION_WIDTH, side)
    left = width - count * side
    text = design.phrase("ring.queue_text", CAPTION_SIZE)
    caption = paragraph(text, left - CAPTION_GAP, leading=CAPTION_LEADING)
    height = max(side, height_of(caption))
    items: list[Item] = [stack_centred(caption, Box(0, 0, left - CAPTION_GAP, height))]
    grey = design.colour("muted")
    style = design.style(NUMBER_SIZE, colour="muted")
    from_left, from_right = QUEUE_LETTERS
    for index in range(count):
        place = Box(left + index * side, 0, side, height).inset(PLACE_GAP)
        outline = rectangle(place, PLACE_CORNER, stroke=grey, weight=PLACE_WEIGHT, dash=PLACE_DASH)
        room = place.inset(NUMBER_INSET)
        items.append(outline)
        items += label(f"{from_left}{index + 1}", style, room.x, room.y + NUMBER_HEIGHT)
        items += label(f"{from_right}{count - index}", style, room.right, room.bottom, "right")
    return Slab(height, items)
