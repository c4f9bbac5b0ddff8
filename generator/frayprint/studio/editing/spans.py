"""Where in the text each key and value starts and ends."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, Literal

import yaml

from frayprint.yamltree.builder import COMMENT_START, ParserEvent
from frayprint.yamltree.silent_slips import is_cut_short

SpanKind = Literal["text", "alias", "list", "pairs"]
_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s,\]}]*(?:\s+(?:#.*\s+)*)?)+")
_ENDS = (yaml.SequenceEndEvent, yaml.MappingEndEvent)


class YamlSpan:
    """A value as it is typed. Offsets count characters from the start of the text."""

    __slots__ = (
        "anchor",
        "children",
        "end",
        "is_flow",
        "key",
        "kind",
        "outer_start",
        "parent",
        "start",
        "style",
        "value",
    )

    def __init__(self, kind: SpanKind, start: int, end: int, parent: "YamlSpan | None") -> None:
        self.kind = kind
        # `outer_start` is before any anchor or tag, and `start` is after them.
        self.outer_start = self.start = start
        self.end = end
        self.parent = parent
        self.key: YamlSpan | None = None
        # A list's items, or a mapping's values, each of which has its key.
        self.children: list[YamlSpan] = []
        # Its own anchor, or the one that an alias names.
        self.anchor = ""
        self.value = ""
        # The quote or the sign of a block of text, if any.
        self.style = ""
        self.is_flow = False

    @property
    def is_block(self) -> bool:
        """Whether it is a list or a mapping without brackets."""
        return self.kind in ("list", "pairs") and not self.is_flow

    @property
    def is_in_flow(self) -> bool:
        return self.parent is not None and self.parent.is_flow

    @property
    def is_missing(self) -> bool:
        """As after `key:` with nothing."""
        return self.kind == "text" and self.start == self.end

    def child(self, step: str | int) -> "YamlSpan | None":
        if isinstance(step, int):
            return self.children[step]
        return next((each for each in self.children if each.key and each.key.value == step), None)

    def walk(self) -> Iterator["YamlSpan"]:
        """Itself, and all keys and values in it."""
        yield self
        for child in self.children:
            if child.key:
                yield child.key
            yield from child.walk()


class SpanReader:
    """Parses the lines as our reader has mended them, and gives offsets in the text as typed."""

    def __init__(self, text: str, mended_lines: list[str]) -> None:
        self._text = text
        self._lines = text.split("\n")
        self._mended_lines = mended_lines
        self._is_mended = self._lines != mended_lines
        self._line_starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        self._parser: Any = yaml.CSafeLoader("\n".join(mended_lines))

    def root(self) -> YamlSpan | None:
        while event := self._parser.get_event():
            if isinstance(event, yaml.NodeEvent):
                span = self._span(event, None, "")
                if not span.is_missing:
                    return span
        return None

    def _offset(self, mark: Any) -> int:
        column: int = mark.column
        line: int = mark.line
        if self._is_mended and (typed := self._lines[line]) != self._mended_lines[line]:
            # What follows a mend is as far from the end of the line as it was.
            mended = self._mended_lines[line]
            if typed[:column] != mended[:column] or column == len(mended):
                column = max(0, column + len(typed) - len(mended))
        return self._line_starts[line] + column

    def _span(self, event: ParserEvent, parent: YamlSpan | None, key: str) -> YamlSpan:
        span = YamlSpan(
            "text", self._offset(event.start_mark), self._offset(event.end_mark), parent
        )
        span.anchor = event.anchor or ""
        if type(event) is yaml.AliasEvent:
            span.kind = "alias"
            return span
        if (event.anchor or event.tag) and (found := _ANCHOR_AND_TAG.match(self._text, span.start)):
            span.start = min(found.end(), span.end)
        if type(event) is yaml.ScalarEvent:
            self._finish_text(span, event, key)
        else:
            self._finish_collection(span, event, key)
        return span

    def _finish_text(self, span: YamlSpan, event: ParserEvent, key: str) -> None:
        text = self._text
        span.value = event.value
        # Quotes that our reader has added are not in the text.
        span.style = event.style if event.style and text.startswith(event.style, span.start) else ""
        if span.style in ("|", ">"):
            span.end = span.start + len(text[span.start : span.end].rstrip())
        elif not event.style and text.startswith(COMMENT_START, span.end):
            rest = text[span.end : text.index("\n", span.end)]
            if is_cut_short(key, span.value, rest.removeprefix(COMMENT_START)):
                span.start += not span.value
                span.value = f"{span.value}{rest}".strip()
                span.end += len(rest.rstrip())

    def _finish_collection(self, span: YamlSpan, event: ParserEvent, key: str) -> None:
        span.kind = "list" if type(event) is yaml.SequenceStartEvent else "pairs"
        span.is_flow = bool(event.flow_style)
        while type(event := self._parser.get_event()) not in _ENDS:
            child = self._span(event, span, key)
            if span.kind == "pairs":
                key_span = child
                child = self._span(self._parser.get_event(), span, key_span.value)
                child.key = key_span
                if child.is_missing and not child.anchor:
                    self._put_after_colon(child, key_span)
            span.children.append(child)
        has_bracket = span.is_flow and event.end_mark.index > event.start_mark.index
        span.end = self._offset(event.end_mark) if has_bracket else span.children[-1].end

    def _put_after_colon(self, missing: YamlSpan, key: YamlSpan) -> None:
        between = self._text[key.end : missing.start + 1]
        missing.outer_start = missing.start = missing.end = key.end + between.find(":") + 1
