"""Which fits a card is tried at.

The fits form a ladder from large and roomy to small and dense, and a card takes the first at
which it goes on one face. Setting text is the slow part, so an estimate made from the number of
characters skips the fits that cannot work. It must err low, or a card would be set too small.
"""

from math import ceil

from frayprint.documents.cards.border import text_area
from frayprint.documents.cards.card import Card, Fit
from frayprint.documents.theme import LEAST_TEXT
from frayprint.typeset.page import POINT, Size

# Millimetres: a tarot card is large.
LARGE_CARD = Size(70, 110)

# Points added to the theme's body size.
LARGE_CARD_GROWTHS = (2.5, 1.2)
SHORT_TEXT_GROWTH = 0.7
# Points.
MIDDLING_SIZE = 8
SMALL_SIZE = 7.5

# The least mean width of a letter in ems, with the ragged ends of lines counted in.
LETTER_WIDTH = 0.47
DENSE_LETTER_WIDTH = 0.42
# The millimetres of height that go to the header and the headings.
ROOMY_OVERHEAD = 24
COMPACT_OVERHEAD = 15
DENSE_OVERHEAD = 12
# How much more than its low estimate a text may take.
HIGH_OVER_LOW = 1.17


def one_face_fits(card: Card, size: Size, body_size: float) -> list[Fit]:
    """Those at which the card may go on one face, the most generous first."""
    fits = _roomy_fits(card, size, body_size)
    fits.append(Fit(min(body_size, MIDDLING_SIZE), is_compact=True))
    fits += _dense_fits(body_size)
    return [fit for fit in dict.fromkeys(fits) if _least_faces(card, size, fit) <= 1]


def continued_fit(card: Card, size: Size, body_size: float) -> Fit:
    """For several faces: the largest type that is unlikely to take more than the smallest would."""

    def likely_faces(fit: Fit) -> int:
        return max(2, ceil(_least_faces(card, size, fit) * HIGH_OVER_LOW))

    return min(_dense_fits(body_size), key=likely_faces)


def tighter_fits(fit: Fit, body_size: float) -> list[Fit]:
    """What to try when a card at this dense fit ends with a nearly empty face."""
    smaller = [other for other in _dense_fits(body_size) if other.size < fit.size]
    return [*smaller, Fit(LEAST_TEXT, is_compact=True, is_dense=True, is_squeezed=True)]


def _roomy_fits(card: Card, size: Size, body_size: float) -> list[Fit]:
    if size.width >= LARGE_CARD.width and size.height >= LARGE_CARD.height:
        enlarged = [body_size + growth for growth in LARGE_CARD_GROWTHS]
    elif card.length:
        # Monsters differ so much in length that larger type would only make a sheet uneven.
        enlarged = []
    else:
        enlarged = [body_size + SHORT_TEXT_GROWTH]
    return [Fit(points) for points in (*enlarged, body_size, min(body_size, MIDDLING_SIZE))]


def _dense_fits(body_size: float) -> list[Fit]:
    sizes = (min(body_size, MIDDLING_SIZE), min(body_size, SMALL_SIZE), LEAST_TEXT)
    return [Fit(points, is_compact=True, is_dense=True) for points in sizes]


def _least_faces(card: Card, size: Size, fit: Fit) -> float:
    area = text_area(size, fit)
    em = fit.size * POINT
    letter_width = DENSE_LETTER_WIDTH if fit.is_dense else LETTER_WIDTH
    line_count = card.length * letter_width * em / area.width
    overhead = fit.pick(roomy=ROOMY_OVERHEAD, compact=COMPACT_OVERHEAD, dense=DENSE_OVERHEAD)
    return (overhead + line_count * em * fit.leading) / area.height
