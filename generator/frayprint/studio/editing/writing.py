"""Writes values as YAML, in the way that a tidy person would type them."""

import json
import re
import textwrap
from typing import Any, NamedTuple

LINE_WIDTH = 100
_NOT_PLAIN = re.compile(r"""^[\s!&*#|>'"%@`,\[\]{}]|^[-?:](?:\s|$)|:(?:\s|$)|\s#|\s$|^<<$|^$""")
_NOT_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}:?]")
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u00a0\u2028\u2029\ufeff\ufffe\uffff]")


class BlockPairs(dict[str, Any]):
    """Is written with one key to a line, where there is room for that."""


class BlockItems(list[Any]):
    """Is written with one item to a line, where there is room for that."""


class Written(NamedTuple):
    # What goes after the key's colon or the item's dash, and the lines under that.
    head: str
    lines: tuple[str, ...] = ()

    def after(self, start: str) -> str:
        """As whole lines."""
        return "".join(f"{line}\n" for line in (f"{start} {self.head}".rstrip(), *self.lines))


def can_be_plain(text: str, in_flow: bool) -> bool:
    is_misread = _NOT_PLAIN.search(text) or _UNSEEN.search(text)
    return not (is_misread or (in_flow and _NOT_PLAIN_IN_FLOW.search(text)))


def one_line(text: str, in_flow: bool = False, quote: str = "") -> str:
    if not quote and can_be_plain(text, in_flow):
        return text
    prefers_single = quote == "'" or (not quote and '"' in text and "'" not in text)
    if prefers_single and not _UNSEEN.search(text):
        return "'" + text.replace("'", "''") + "'"
    # A JSON string is also one in YAML.
    quoted = json.dumps(text, ensure_ascii=False)
    return _UNSEEN.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)


def in_brackets(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(flow_pair(key, item) for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(in_brackets, value)) + "]"
    return one_line(value, in_flow=True)


def flow_pair(key: str, value: Any) -> str:
    return f"{one_line(key, in_flow=True)}: {in_brackets(value)}"


def fits_block(text: str) -> bool:
    """Our reader would mend odd spaces in a block's lines, so those are safe only in quotes."""
    return bool(text) and text.replace("\n", "").isprintable()


def text_block(text: str, column: int, sign: str = "|") -> Written:
    lines = text.split("\n")
    if sign.startswith(">") and "  " not in text:
        width = LINE_WIDTH - column
        lines = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
    return Written(sign, tuple(" " * column + line if line else "" for line in lines))


def _has_several_lines(value: Any) -> bool:
    if isinstance(value, str):
        return "\n" in value
    return any(map(_has_several_lines, value.values() if isinstance(value, dict) else value))


class Writer(NamedTuple):
    # How much further in than its key a mapping stands, and a list.
    indent: int = 2
    list_indent: int = 2

    def under_key(self, value: Any, column: int) -> Written:
        """`column` is that of the key."""
        if short := self._short(value, column):
            return short
        if isinstance(value, dict):
            text = "".join(self.pair(*pair, column + self.indent) for pair in value.items())
        else:
            gap = "\n" if isinstance(value[0], BlockPairs) else ""
            text = gap.join(self.item(item, column + self.list_indent) for item in value)
        return Written("", tuple(text.split("\n")[:-1]))

    def after_dash(self, value: Any, column: int) -> Written:
        """`column` is that of the dash."""
        if short := self._short(value, column):
            return short
        inner = column + len("- ")
        if isinstance(value, dict):
            text = "".join(self.pair(*pair, inner) for pair in value.items())
        else:
            text = "".join(self.item(item, inner) for item in value)
        head, *lines = text.split("\n")[:-1]
        return Written(head.lstrip(), tuple(lines))

    def pair(self, key: str, value: Any, column: int) -> str:
        return self.under_key(value, column).after(f"{' ' * column}{one_line(key)}:")

    def item(self, value: Any, column: int) -> str:
        return self.after_dash(value, column).after(f"{' ' * column}-")

    def _short(self, value: Any, column: int) -> Written | None:
        """None for a list or a mapping that needs lines of its own."""
        if isinstance(value, str):
            if "\n" in value and fits_block(value):
                return text_block(value, column + max(self.indent, len("- ")))
            return Written(one_line(value) if value else "")
        if value and (isinstance(value, BlockPairs | BlockItems) or _has_several_lines(value)):
            return None
        line = in_brackets(value)
        return Written(line) if not value or column + len(line) < LINE_WIDTH else None
