"""The rows of boxes in which rounds are ticked off."""

from collections.abc import Sequence

from frayprint import limits
from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.documents.tick_boxes import tick_boxes
from frayprint.systems.confl.sheets.lettering import caption_style
from frayprint.typeset.flow import Slab, hang_mark, with_gap
from frayprint.typeset.text import label, width_of

# Millimetres.
BOX_SIDE = 4.9
BOX_PITCH = 5.5
TITLE_BASELINE = 3.2
AFTER_TITLE = 2.5
DEEPEST_INDENT = 30.0
ABOVE_TALLY = 1.2

MOST_ROUNDS = 12


@once_per_design
def round_tally(design: Design, width: float) -> Sequence[Slab]:
    count = min(MOST_ROUNDS, int((width - _indent(design)) // BOX_PITCH))
    return _tally(design, "protocol.rounds", range(1, count + 1), width, is_tinted=False)


@once_per_design
def volley_tally(design: Design, rounds: int, width: float) -> Sequence[Slab]:
    """Counts down, since what reaches depends on the rounds that are left."""
    countdown = range(min(rounds, limits.VOLLEY_ROUNDS), 0, -1)
    return _tally(design, "protocol.volleys", countdown, width, is_tinted=True) if countdown else []


def _indent(design: Design) -> float:
    """The same for both tallies, so that their boxes line up."""
    titles = [design.words(key).upper() for key in ("protocol.rounds", "protocol.volleys")]
    widest = max(width_of(title, caption_style(design)) for title in titles)
    return min(DEEPEST_INDENT, widest + AFTER_TITLE)


def _tally(
    design: Design, title_key: str, numbers: Sequence[int], width: float, *, is_tinted: bool
) -> list[Slab]:
    indent = _indent(design)
    title = label(design.words(title_key).upper(), caption_style(design), 0, TITLE_BASELINE)
    labels = tuple(map(str, numbers))
    boxes = tick_boxes(design, labels, width - indent, BOX_SIDE, BOX_PITCH, is_tinted)
    return with_gap(hang_mark(title, boxes, indent), ABOVE_TALLY)
