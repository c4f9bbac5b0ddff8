"""Puts a new value where an old one is typed, or adds one beside it."""

import re
from typing import Any

from frayprint.studio.editing import blocks, flows
from frayprint.studio.editing.lines import Splice, column_of, entry_start, line_end, spliced
from frayprint.studio.editing.spans import YamlSpan
from frayprint.studio.editing.writing import (
    BlockPairs,
    Writer,
    Written,
    can_be_plain,
    fits_block,
    flow_pair,
    in_brackets,
    one_line,
    text_block,
)

_BLOCK_SIGN = re.compile(r"[|>][-+\d]*")
_INDENT = re.compile(r"(?: *\n)*( *)")


def replace_key(text: str, key: YamlSpan, new: str) -> str:
    written = one_line(new, key.is_in_flow, _quote_to_keep(key, new))
    return spliced(text, Splice(key.start, key.end, written))


def replace(text: str, span: YamlSpan, value: Any, writer: Writer) -> str:
    """An anchor before the value stays, and so does a comment after it."""
    head, lines = _written(text, span, value, writer)
    body = "".join(f"{line}\n" for line in lines)
    start, head_end = span.start, span.end
    below = last = line_end(text, span.end)
    if span.style in ("|", ">") and (sign := _BLOCK_SIGN.match(text, start)):
        head_end, below = sign.end(), line_end(text, start)
    elif span.is_block:
        start = entry_start(text, span.children[0])
    if span.key and not span.anchor and "\n" in text[span.key.end : start]:
        # The old value starts on a line under its key.
        colon = text.index(":", span.key.end) + 1
        if span.is_block or lines or not head:
            on_key_line = Splice(colon, colon, f" {head}".rstrip())
            return spliced(text, on_key_line, Splice(text.rindex("\n", 0, start) + 1, last, body))
    if span.is_missing:
        lacks_colon = span.key is not None and start == span.key.end
        head = (":" if lacks_colon else "") + f" {head}".rstrip()
    elif not head:
        start = len(text[:start].rstrip(" "))
    return spliced(text, Splice(start, head_end, head), Splice(below, last, body))


def _written(text: str, span: YamlSpan, value: Any, writer: Writer) -> Written:
    if isinstance(value, str) and value:
        if span.style in ("|", ">") and fits_block(value):
            return _in_same_block(text, span, value, writer)
        if span.is_in_flow or "\n" not in value:
            return Written(one_line(value, span.is_in_flow, _quote_to_keep(span, value)))
    if span.is_in_flow or not span.parent:
        return Written(in_brackets(value))
    column = column_of(text, entry_start(text, span))
    if span.key:
        return writer.under_key(value, column)
    if span.anchor and span.kind != "alias" and not isinstance(value, str):
        # On the line of a first key, the anchor would be that key's.
        return Written(in_brackets(value))
    return writer.after_dash(value, column)


def _in_same_block(text: str, span: YamlSpan, value: str, writer: Writer) -> Written:
    found = _BLOCK_SIGN.match(text, span.start)
    indent = _INDENT.match(text, line_end(text, span.start))
    assert found and indent
    sign = re.sub(r"\d", "", found[0])
    if "\n" in value:
        sign = sign.replace(">", "|")
    least = column_of(text, entry_start(text, span)) + writer.indent
    return text_block(value, len(indent[1]) if span.value.strip() else least, sign)


def _quote_to_keep(span: YamlSpan, new: str) -> str:
    """Quotes that only a half-typed value needed, such as '-' on its way to '-1', go again."""
    if span.style not in ("'", '"'):
        return ""
    is_being_typed = new.startswith(span.value) or span.value.startswith(new)
    return "" if is_being_typed and not can_be_plain(span.value, span.is_in_flow) else span.style


def add_pair(text: str, pairs: YamlSpan, index: int, key: str, value: Any, writer: Writer) -> str:
    if pairs.is_flow:
        return flows.insert(text, pairs, index, flow_pair(key, value))
    lines = writer.pair(key, value, blocks.column(text, pairs))
    is_section = not pairs.parent and not isinstance(value, str) and lines.count("\n") > 1
    return blocks.insert(text, pairs, index, lines, is_section)


def add_item(text: str, items: YamlSpan, index: int, value: Any, writer: Writer) -> str:
    if items.is_flow:
        return flows.insert(text, items, index, in_brackets(value))
    last = items.children[-1]
    if isinstance(value, dict) and last.kind == "pairs":
        is_roomy = isinstance(value, BlockPairs)
        value = BlockPairs(value) if last.is_block else dict(value)
    else:
        is_roomy = False
    lines = writer.item(value, blocks.column(text, items))
    is_second = len(items.children) == 1 and is_roomy and last.is_block
    return blocks.insert(text, items, index, lines, is_second or blocks.has_gaps(text, items))


def remove(text: str, child: YamlSpan) -> str:
    holder = child.parent
    assert holder
    index = holder.children.index(child)
    return (flows.remove if holder.is_flow else blocks.remove)(text, holder, index)


def reorder(text: str, holder: YamlSpan, order: list[int]) -> str:
    return (flows.reorder if holder.is_flow else blocks.reorder)(text, holder, order)


def copy(text: str, items: YamlSpan, index: int) -> str:
    if items.is_flow:
        return flows.copy(text, items, index)
    child = items.children[index]
    is_second = len(items.children) == 1 and child.is_block and len(child.children) > 1
    return blocks.copy(text, items, index, is_second or blocks.has_gaps(text, items))
