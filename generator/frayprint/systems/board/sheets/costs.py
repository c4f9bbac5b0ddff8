"""The centre of the dial: the motto, what each kind of action costs, and when none may defend."""

from typing import NamedTuple

from frayprint.systems.board.settings import KINDS
from frayprint.systems.board.sheets.dial import Dial
from frayprint.typeset.flow import Slab, hang_mark, height_of, paragraph, with_gap
from frayprint.typeset.page import Box, Group
from frayprint.typeset.stacking import stack_centred
from frayprint.typeset.text import label


class _CostsFit(NamedTuple):
    # Type sizes in points.
    motto: float
    kind: float
    cost: float
    warning: float
    # Millimetres above.
    kind_gap: float
    warning_gap: float
    has_examples: bool = True


# From the largest.
FITS = (
    _CostsFit(motto=12.5, kind=10, cost=19, warning=8.5, kind_gap=3.1, warning_gap=4),
    _CostsFit(motto=10, kind=8, cost=15.2, warning=7, kind_gap=2.58, warning_gap=3.4),
    _CostsFit(motto=9, kind=8, cost=9, warning=7, kind_gap=0.5, warning_gap=1, has_examples=False),
)
EXAMPLES_SIZE = 7

# The box that the text is set in, in radii of the centre.
BOX_WIDTH = 1.36
BOX_HEIGHT = 1.4

# Shares of the box's width.
COST_RIGHT_EDGE = 0.3
KIND_LEFT_EDGE = 0.35

# Times the type size.
MOTTO_LEADING = 1.05
LEADING = 1.1
COST_BASELINE_MM_PER_POINT = 0.3


def draw_costs(dial: Dial, headroom: float = 0) -> Group:
    """In the largest type that fits. The headroom is left free for a caption."""
    width = dial.centre_radius * BOX_WIDTH
    height = dial.centre_radius * BOX_HEIGHT - headroom
    box = Box(-width / 2, (headroom - height) / 2, width, height)
    for fit in FITS:
        slabs = _costs(dial, width, fit)
        if height_of(slabs) <= height:
            return stack_centred(slabs, box)
    # Only a figure is too small for them all, and the handout round it has the costs.
    return stack_centred([], box)


def _costs(dial: Dial, width: float, fit: _CostsFit) -> list[Slab]:
    design = dial.design
    motto = [(design.words("board.motto"), design.style(fit.motto, "title", "board"))]
    slabs = paragraph(motto, width, align="centre", leading=MOTTO_LEADING)
    for kind in KINDS:
        slabs += with_gap(_cost_of_kind(dial, kind, width, fit), fit.kind_gap)
    warning = design.phrase("board.no_defence", fit.warning, steps=dial.rules.costs.complex)
    return slabs + paragraph(warning, width, gap=fit.warning_gap, align="centre", leading=LEADING)


def _cost_of_kind(dial: Dial, kind: str, width: float, fit: _CostsFit) -> list[Slab]:
    """The cost in large figures, and beside it the kind with some actions of that kind."""
    design = dial.design
    indent = width * KIND_LEFT_EDGE
    name = [(design.words(f"kinds.{kind}"), design.style(fit.kind, "bold"))]
    lines = paragraph(name, width - indent, leading=LEADING)
    if fit.has_examples:
        examples = [(_examples(dial, kind), design.style(EXAMPLES_SIZE, colour="muted"))]
        lines += paragraph(examples, width - indent, leading=LEADING)
    steps = str(getattr(dial.rules.costs, kind))
    baseline = fit.cost * COST_BASELINE_MM_PER_POINT
    cost = label(steps, design.style(fit.cost, "bold"), width * COST_RIGHT_EDGE, baseline, "right")
    return hang_mark(cost, lines, indent)


def _examples(dial: Dial, kind: str) -> str:
    """Those actions of a kind that have a short name."""
    words = dial.design.words
    actions = (action for action, its_kind in dial.rules.actions.items() if its_kind == kind)
    keys = (f"actions_short.{action}" for action in actions)
    return ", ".join(words(key) for key in keys if key in words.phrases)
