"""Tokens. They are square and share their cuts, so that a few straight ones free them all."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.documents.emblems import Emblem
from frayprint.documents.portraits import Portraits, fit_picture
from frayprint.scenario.heroes import Hero
from frayprint.scenario.labels import letter, with_count
from frayprint.systems.board.rules.combatants import Combatant
from frayprint.typeset.fitting import shrink_to_fit
from frayprint.typeset.flow import Slab, height_of
from frayprint.typeset.page import Box, Group, Item, Picture
from frayprint.typeset.ring import Ring
from frayprint.typeset.shapes import rectangle, regular
from frayprint.typeset.stacking import stack_centred

# Millimetres.
# Smaller than this, a token can be neither read nor picked up.
SMALLEST_SIDE = 9.0
SIDE_STEP = 0.5
TEXT_SIDE_MARGIN = 1.3
# From the cut to a foe's frame, and to the top and bottom of any text.
INSET = 0.8
FRAME_CORNER = 1.0
FOE_EMBLEM_DROP = 0.9
GAP_ABOVE_ROWS = 2.0
PICTURE_MARGIN = 0.3

# Shares of a token's side.
BAND_HEIGHT = 0.27
NAME_HEIGHT = 0.55
NAME_HEIGHT_OVER_MARK = 0.3
MARK_HEIGHT = 0.42
LEAST_PICTURE_HEIGHT = 0.25
EMBLEM_SHARE_OF_BAND = 0.33
POINTER_MIDDLE = 0.38
POINTER_RADIUS = 0.3
POINTER_HEIGHT = 0.55

POINTER_CORNERS = 3

# Type sizes in points, on a token of the model side in millimetres. They grow with the token.
MODEL_SIDE = 15.0
NAME_SIZES = (9, 8, 7)
NAME_SIZES_OVER_MARK = (7,)
MARK_SIZE = 15
MARK_SIZE_UNDER_EMBLEM = 11
LONG_MARK_SHARE = 0.6

# Line weights in points.
CUT_WEIGHT = 0.3
PLAIN_FRAME_WEIGHT = 0.5
COLOURED_FRAME_WEIGHT = 1.1

TokenKind = Literal["hero", "foe", "state", "pointer", "blank"]


class Token(NamedTuple):
    kind: TokenKind
    name: str = ""
    # A letter, a mob's count or the sign of a state.
    mark: str = ""
    emblem: Emblem | None = None
    picture: Picture | None = None


BLANK_TOKEN = Token("blank")


def token_side(ring: Ring, enlargement: float) -> float:
    """As large as fits on a square of the printed board, in whole steps."""
    steps = ring.largest_tile() * enlargement // SIDE_STEP
    return max(SMALLEST_SIDE, steps * SIDE_STEP)


def tokens_for(
    combatants: Iterable[Combatant], emblems: Mapping[str, Emblem], portraits: Portraits
) -> list[Token]:
    """One for each name and colour, so that a token serves every fight of the night that it can."""
    return list(dict.fromkeys(_token_for(who, emblems, portraits) for who in combatants))


def _token_for(who: Combatant, emblems: Mapping[str, Emblem], portraits: Portraits) -> Token:
    picture = portraits.picture_of(who.creature)
    if isinstance(who.creature, Hero):
        return Token("hero", who.name, emblem=emblems[who.name], picture=picture)
    mark = with_count(letter(who.serial), who.number)
    return Token("foe", who.name, mark, emblems.get(who.against), picture)


def tokens_across(width: float, side: float) -> int:
    return int(width // side)


def token_rows(design: Design, tokens: Sequence[Token], side: float, width: float) -> list[Slab]:
    """Blank tokens fill out the last row."""
    across = tokens_across(width, side)
    rows: list[Slab] = []
    for first in range(0, len(tokens), across):
        row = list(tokens[first : first + across])
        row += [BLANK_TOKEN] * (across - len(row))
        rows.append(_token_row(design, row, side, gap=0 if rows else GAP_ABOVE_ROWS))
    return rows


def _token_row(design: Design, tokens: Sequence[Token], side: float, gap: float) -> Slab:
    """The row is taller than a side if a name needs it."""
    with_texts = [(token, _token_text(design, token, side)) for token in tokens]
    needed = max(height_of(text) + _text_top(token, side) + INSET for token, text in with_texts)
    box = Box(0, 0, side, max(side, needed))
    items = [
        Group(_draw_token(design, token, text, box), column * side)
        for column, (token, text) in enumerate(with_texts)
    ]
    return Slab(box.height, items, gap=gap)


def _text_top(token: Token, side: float) -> float:
    if token.kind == "pointer":
        return side * POINTER_HEIGHT
    return side * BAND_HEIGHT if token.emblem else INSET


def _token_text(design: Design, token: Token, side: float) -> list[Slab]:
    """The mark tells one of a kind from the next, so it is the largest thing on the token."""
    width = side - 2 * TEXT_SIDE_MARGIN
    growth = side / MODEL_SIDE
    least = design.style("fine_print", "bold")

    def shrink(text: str, model_sizes: Sequence[float], height_share: float) -> list[Slab]:
        sizes = [size * growth for size in model_sizes if size * growth > least.size]
        return shrink_to_fit(text, least, [*sizes, least.size], width, side * height_share)

    if token.picture:
        caption = shrink(f"{token.name} {token.mark}".strip(), NAME_SIZES_OVER_MARK, NAME_HEIGHT)
        room = side - _text_top(token, side) - INSET - height_of(caption) - 2 * PICTURE_MARGIN
        box = Box(0, PICTURE_MARGIN, width, max(room, side * LEAST_PICTURE_HEIGHT))
        return [Slab(box.bottom, [fit_picture(token.picture, box)]), *caption]
    if not token.mark:
        return shrink(token.name, NAME_SIZES, NAME_HEIGHT)
    mark_size = MARK_SIZE_UNDER_EMBLEM if token.emblem else MARK_SIZE
    name = shrink(token.name, NAME_SIZES_OVER_MARK, NAME_HEIGHT_OVER_MARK)
    return name + shrink(token.mark, (mark_size, mark_size * LONG_MARK_SHARE), MARK_HEIGHT)


def _draw_token(design: Design, token: Token, text: Sequence[Slab], box: Box) -> list[Item]:
    top = _text_top(token, box.width)
    text_box = box.inset(TEXT_SIDE_MARGIN, 0)._replace(y=top, height=box.height - top - INSET)
    cut = rectangle(box, stroke=design.colour("rule"), weight=CUT_WEIGHT)
    return [*_decoration(design, token, box), stack_centred(text, text_box), cut]


def _decoration(design: Design, token: Token, box: Box) -> list[Item]:
    """A hero has a solid band. A foe has a frame, in the colour of any hero it is set against."""
    if token.kind == "blank":
        return []
    if token.kind == "state":
        return [rectangle(box, fill=design.colour("tint"))]
    if token.kind == "pointer":
        middle = (box.width / 2, box.width * POINTER_MIDDLE)
        ink = design.colour("ink")
        return [regular(middle, box.width * POINTER_RADIUS, POINTER_CORNERS, fill=ink)]
    frame = box.inset(INSET)
    emblem = token.emblem
    if emblem is None:
        grey = design.colour("muted")
        return [rectangle(frame, FRAME_CORNER, stroke=grey, weight=PLAIN_FRAME_WEIGHT)]

    band = box._replace(height=box.width * BAND_HEIGHT)
    x, y = band.centre
    radius = band.height * EMBLEM_SHARE_OF_BAND
    if token.kind == "hero":
        return [
            rectangle(band, fill=emblem.colour),
            *emblem.shapes((x, y), radius, paper=emblem.colour, ink=WHITE),
        ]
    return [
        rectangle(frame, FRAME_CORNER, stroke=emblem.colour, weight=COLOURED_FRAME_WEIGHT),
        *emblem.shapes((x, y + FOE_EMBLEM_DROP), radius),
    ]
