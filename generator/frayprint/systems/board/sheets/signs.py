"""What a board's two rows of numbers are for, and where Now starts. Drawn round the origin."""

from frayprint.systems.board.sheets.dial import RIM_STAR_GAP, RIM_STAR_RADIUS, Dial
from frayprint.systems.board.sheets.tokens import POINTER_CORNERS
from frayprint.typeset.page import Group, Item
from frayprint.typeset.shapes import curved_arrow, regular
from frayprint.typeset.text import centred_label, label, width_of

# The sign for setting up stands in the top right corner. Angles are degrees from the top.
SETUP_ARROW_TAIL = 24
SETUP_ARROW_TIP = 56
# The sign for moving stands under the centre's arrow, so many of its radii from the middle.
MOVE_TITLE_RISE = 0.77
MOVE_CAPTION_WIDTH = 1.4
# The word is set along the star's square.
UPWARDS = -90
POINTER_SHARE_OF_SQUARE = 0.42

# Millimetres.
SETUP_ARROW_FROM_SCALE = 2.0
SETUP_TITLE_BASELINE = 3.0
SETUP_LINE_PITCH = 3.5
MOVE_CAPTION_DROP = 3.4
MOVE_SIGN_HEADROOM = 2.5
LEAST_CENTRE_FOR_CAPTION = 30.0
LARGEST_POINTER = 3.6
POINTER_GAP = 0.8

# Points.
TITLE_SIZE = 10
SMALL_TITLE_SIZE = 7.5
ARROW_WEIGHT = 1.2


def setup_sign(dial: Dial, right: float) -> list[Item]:
    """In the colour of the outer numbers, with an arrow the way that they rise."""
    design = dial.design
    radius = dial.radius_with_scale + SETUP_ARROW_FROM_SCALE
    colour = design.colour("muted")
    items: list[Item] = [
        *curved_arrow(radius, SETUP_ARROW_TAIL, SETUP_ARROW_TIP, colour, ARROW_WEIGHT)
    ]
    lines = {
        "ring.setup": design.style(TITLE_SIZE, "bold", "muted"),
        "ring.setup_numbers": design.style("small", colour="muted"),
        "ring.setup_way": design.style("small", colour="muted"),
    }
    baseline = SETUP_TITLE_BASELINE - dial.radius_with_scale
    for key, style in lines.items():
        items += label(design.words(key), style, right, baseline, "right")
        baseline += SETUP_LINE_PITCH
    return items


def move_sign(dial: Dial) -> list[Item]:
    """In the colour of the inner numbers. A small dial has room for the title alone."""
    design = dial.design
    title = design.words("ring.move")
    caption = design.words("ring.move_numbers")
    style = design.style("small", colour="board")
    middle = -dial.centre_radius * MOVE_TITLE_RISE
    is_too_wide = width_of(caption, style) > dial.centre_radius * MOVE_CAPTION_WIDTH
    if is_too_wide or dial.centre_radius < LEAST_CENTRE_FOR_CAPTION:
        return [*centred_label(title, design.style(SMALL_TITLE_SIZE, "bold", "board"), (0, middle))]
    return [
        *centred_label(title, design.style(TITLE_SIZE, "bold", "board"), (0, middle)),
        *centred_label(caption, style, (0, middle + MOVE_CAPTION_DROP)),
    ]


def now_sign(dial: Dial) -> list[Item]:
    """The pointer's shape at the inner end of the star's square, with as many words as fit."""
    design = dial.design
    ring = dial.ring
    radius = min(LARGEST_POINTER, ring.width_at(ring.inner) * POINTER_SHARE_OF_SQUARE)
    pointer_middle = ring.inner + POINTER_GAP + radius / 2
    pointer = regular((0, -pointer_middle), radius, POINTER_CORNERS, fill=design.colour("ink"))
    start = pointer_middle + radius + POINTER_GAP
    star_room = RIM_STAR_GAP + min(2 * RIM_STAR_RADIUS, ring.largest_tile())
    style = design.style("small", "bold")
    for key in ("ring.now_starts", "ring.now"):
        text = design.words(key)
        length = width_of(text, style)
        if start + length <= ring.outer - star_room:
            words = centred_label(text, style, (length / 2, 0))
            return [pointer, Group(words, 0, -start, UPWARDS)]
    return [pointer]
