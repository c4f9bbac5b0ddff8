"""Lists, whose bullets and numbers change with their depth."""

from collections.abc import Sequence
from itertools import chain
from string import ascii_lowercase
from typing import NamedTuple

from frayprint.documents.markdown.nodes import Node, opening_checkbox
from frayprint.documents.prose.boxes import END_PADDING
from frayprint.documents.prose.setter import Setter
from frayprint.documents.prose.signs import tick_box
from frayprint.typeset.flow import Slab, hang_mark, indent_slabs, with_gap
from frayprint.typeset.line_setting import BASELINE_BELOW_MIDDLE
from frayprint.typeset.page import Group, Item, Text
from frayprint.typeset.tags import Tag
from frayprint.typeset.text import label

BULLETS = ("•", "\N{EN DASH}", "\N{WHITE BULLET}")
# As a share of the gap between paragraphs.
GAP_ABOVE_LIST = 0.7
# As a share of the type size.
SPACE_AFTER_MARK = 0.48
# Millimetres. Nested lists stop indenting at this width, and a mark then has a line of its own.
NARROWEST_ITEM = 18

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


class _Mark(NamedTuple):
    """Its items are placed from the left end of its baseline."""

    width: float
    items: Sequence[Item]


def set_list(setter: Setter, node: Node, width: float) -> list[Slab]:
    style, items = setter.style, node.children
    if node.type == "ordered_list":
        texts = _numbers(node, style.number_depth)
        inner = setter.restyled(style._replace(number_depth=style.number_depth + 1))
    else:
        texts = [BULLETS[style.bullet_depth % len(BULLETS)]] * len(items)
        inner = setter.restyled(style._replace(bullet_depth=style.bullet_depth + 1))
    marks = [_mark(setter, item, text) for item, text in zip(items, texts, strict=True)]
    widest = max(mark.width for mark in marks)
    indent = widest + style.em * SPACE_AFTER_MARK
    line_height = style.em * style.leading
    usual_baseline = line_height / 2 + style.em * BASELINE_BELOW_MIDDLE
    is_cramped = width - indent < NARROWEST_ITEM

    list_tag = Tag("L", is_numbered=node.type == "ordered_list")
    set_items = []
    for item, mark in zip(items, marks, strict=True):
        item_tag = Tag("LI")
        body = inner.blocks(item.children, width if is_cramped else width - indent)
        if is_cramped or not body:
            body = [Slab(line_height, keep=bool(body)), *body]
        baseline = _baseline(body) or usual_baseline
        sign = Group(mark.items, widest - mark.width, baseline, tag=Tag("Lbl"))
        labelled = Group((Group((sign,), tag=item_tag),), tag=list_tag)
        slabs = indent_slabs(body, 0 if is_cramped else indent, (list_tag, item_tag, Tag("LBody")))
        slabs[0] = slabs[0]._replace(items=(labelled, *slabs[0].items))
        set_items.append(slabs)
    if style.bullet_depth or style.number_depth:
        return list(chain.from_iterable(set_items))
    return with_gap(_without_strays(set_items), style.gap * GAP_ABOVE_LIST)


def set_footnote(setter: Setter, node: Node, width: float) -> list[Slab]:
    """Where there is no foot of a page, as on a card, it follows the text under its number."""
    style = setter.style
    mark = label(str(node.attrs["number"]), setter.design.style(style.size, "bold"), 0, 0)
    indent = sum(run.width for run in mark) + style.em * SPACE_AFTER_MARK
    body = setter.blocks(node.children, width - indent)
    baseline = _baseline(body) or style.em
    return hang_mark([Group(mark, 0, baseline)], body, indent)


def _without_strays(set_items: list[list[Slab]]) -> list[Slab]:
    """An item of one line is not left alone at either end of its list."""
    slabs = list(chain.from_iterable(set_items))
    if len(set_items) > 1:
        for end_item, index in ((set_items[0], 0), (set_items[-1], -2)):
            if len(end_item) == 1:
                slabs[index] = slabs[index]._replace(keep=True)
    return slabs


def _mark(setter: Setter, item: Node, text: str) -> _Mark:
    style = setter.style
    if (checkbox := opening_checkbox(item)) and checkbox.hidden:
        is_ticked = bool(checkbox.attrs.get("checked"))
        box = tick_box(setter.design, is_ticked, style.size, style.colour)
        return _Mark(box.width, [Group(box.items, 0, box.depth - box.height)])
    bold = setter.design.style(style.size, "bold", style.colour)
    runs = label(text, bold._replace(face=bold.face.tabular), 0, 0)
    return _Mark(sum(run.width for run in runs), runs)


def _baseline(slabs: Sequence[Slab]) -> float | None:
    """Of the first line, which in a box has the padding over it."""
    top = 0.0
    for slab in slabs[:2]:
        if baseline := _first_baseline(slab.items):
            return top + baseline
        if slab.height > END_PADDING:
            break
        top += slab.height
    return None


def _first_baseline(items: Sequence[Item]) -> float | None:
    for item in items:
        if isinstance(item, Text):
            return item.y
        if isinstance(item, Group) and (inner := _first_baseline(item.items)) is not None:
            return item.y + inner * item.scale
    return None


def _numbers(node: Node, depth: int) -> list[str]:
    """Figures, then letters, then Roman numerals, unless the list outruns those."""
    first = int(node.attrs.get("start", 1))
    numbers = range(first, first + len(node.children))
    spellings = (str, _letter, _roman)
    can_spell = first > 0 and numbers[-1] <= len(ascii_lowercase)
    spell = spellings[depth % len(spellings)] if can_spell else str
    return [spell(number) + node.markup for number in numbers]


def _letter(number: int) -> str:
    return ascii_lowercase[number - 1]


def _roman(number: int) -> str:
    tens, units = divmod(number, len(_ROMAN_UNITS))
    return "x" * tens + _ROMAN_UNITS[units]
