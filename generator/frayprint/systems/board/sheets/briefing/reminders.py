"""The costs and the few rules that every turn needs, as the house rules have them."""

from collections.abc import Iterator

from frayprint.systems.board.settings import KINDS
from frayprint.systems.board.sheets.briefing.sheet import GmSheet
from frayprint.typeset.columns import column_width
from frayprint.typeset.flow import Slab, height_of, paragraph
from frayprint.typeset.page import Box, Item
from frayprint.typeset.shapes import line
from frayprint.typeset.stacking import stack
from frayprint.typeset.text import Span

# Points.
SIZE = 8
RULE_WEIGHT = 0.8
LEADING = 1.12
# Millimetres.
GUTTER = 4.0
GAP = 0.8
GAP_OVER_RULE = 5.0


def rules_strip(sheet: GmSheet) -> list[Slab]:
    """Three columns under a line: the costs, an exchange of blows, and the options."""
    columns = [list(_costs(sheet)), list(_exchange(sheet)), list(_options(sheet))]
    width = column_width(sheet.width, len(columns), GUTTER)
    items: list[Item] = []
    height = 0.0
    for index, texts in enumerate(columns):
        slabs = [
            slab for text in texts for slab in paragraph(text, width, gap=GAP, leading=LEADING)
        ]
        items.append(stack(slabs, Box(index * (width + GUTTER), 0, width, height_of(slabs))))
        height = max(height, height_of(slabs))
    rule = line(0, 0, sheet.width, 0, sheet.design.colour("board"), RULE_WEIGHT)
    return [Slab(GAP, [rule], gap=GAP_OVER_RULE), Slab(height, items, gap=GAP)]


def _costs(sheet: GmSheet) -> Iterator[list[Span]]:
    rules = sheet.rules
    words = sheet.design.words
    yield sheet.design.phrase("gm_sheet.roll", SIZE, die=rules.die)
    for kind in reversed(KINDS):
        names = [
            words(f"actions.{action}").lower()
            for action, its_kind in rules.actions.items()
            if its_kind == kind and action != "be_surprised"
        ]
        names += [own.name for own in rules.own_actions if own.kind == kind]
        if names:
            steps = getattr(rules.costs, kind)
            yield sheet.design.phrase("gm_sheet.cost", SIZE, steps=steps, actions=", ".join(names))


def _exchange(sheet: GmSheet) -> Iterator[list[Span]]:
    phrase = sheet.design.phrase
    rules = sheet.rules
    yield phrase("gm_sheet.first_exchange", SIZE)
    yield phrase("gm_sheet.defence", SIZE, steps=rules.cost("defend"))
    yield phrase("gm_sheet.upper_hand", SIZE, steps=rules.cost("defend"))
    yield phrase("gm_sheet.outmanoeuvred", SIZE, steps=rules.costs.complex)


def _options(sheet: GmSheet) -> Iterator[list[Span]]:
    phrase = sheet.design.phrase
    rules = sheet.rules
    yield phrase("gm_sheet.feint_any" if rules.feint_in_defence else "gm_sheet.feint", SIZE)
    yield phrase("gm_sheet.quick_move", SIZE, steps=rules.quick_move_steps, least=rules.least_cost)
    yield phrase("gm_sheet.stake", SIZE)
    yield phrase("gm_sheet.wait", SIZE, bonus=rules.wait_bonus, steps=rules.cost("wait"))
