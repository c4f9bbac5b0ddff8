"""The costs and the few rules that every turn needs, as the house rules have them."""

from collections.abc import Iterator

from frayprint.documents.sheets.strip import StripRule, rule_strip
from frayprint.systems.board.settings import KINDS
from frayprint.systems.board.sheets.briefing.sheet import GmSheet
from frayprint.typeset.flow import Slab
from frayprint.typeset.shapes import line
from frayprint.typeset.text import Span

# Points.
SIZE = 8
RULE_WEIGHT = 0.8
# Millimetres.
GAP_OVER_RULE = 4.0
GAP_UNDER_RULE = 1.5


def rules_strip(sheet: GmSheet) -> list[Slab]:
    """Under a line: the costs, an exchange of blows, and the options."""
    design = sheet.design
    rules = [
        StripRule(design.words("gm_sheet.costs_title"), list(_costs(sheet))),
        StripRule(design.words("gm_sheet.exchange_title"), list(_exchange(sheet))),
        StripRule(design.words("gm_sheet.options_title"), list(_options(sheet))),
    ]
    rule = line(0, 0, sheet.width, 0, design.colour("ink"), RULE_WEIGHT)
    strip = rule_strip(design, rules, sheet.width, "board")
    return [Slab(0, [rule], gap=GAP_OVER_RULE), strip._replace(gap=GAP_UNDER_RULE)]


def _costs(sheet: GmSheet) -> Iterator[list[Span]]:
    rules = sheet.rules
    words = sheet.design.words
    yield sheet.design.phrase("gm_sheet.roll", SIZE, die=rules.die)
    for kind in reversed(KINDS):
        names = [
            words(f"actions.{action}")
            for action, its_kind in rules.actions.items()
            if its_kind == kind and action != "be_surprised"
        ]
        names += [own.name for own in rules.own_actions if own.kind == kind]
        if names:
            steps = getattr(rules.costs, kind)
            yield sheet.design.phrase(
                "gm_sheet.cost", SIZE, steps=steps, actions="\u00a0· ".join(names)
            )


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
