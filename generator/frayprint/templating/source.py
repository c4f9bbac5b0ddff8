"""Readies a text for Jinja2: takes its comments out, and hides the braces that are no template.

Every line stays where it was, so that a mistake is reported at its own line.
"""

import re
from collections.abc import Collection
from typing import NamedTuple

from frayprint.patterns import Pattern, lazy_pattern
from frayprint.templating.brew_braces import BrewBraces
from frayprint.templating.code_braces import TemplateNames, hide_braces, hide_in_indented_code
from frayprint.templating.marks import BREW_OPENING, COMMENT_LINE, PLAIN_BRACE

# Characters.
LOOK_AHEAD = 1_000

_WORTH_A_LOOK = ("{{", "{%", "{#", "%%", "<")
_START = lazy_pattern(r"\\[`%<\\]|`+|~~~+|%%|<!--|<(?i:style|script)(?=[\s>])|\{[{%#]")
_BEFORE_FENCE = lazy_pattern(r"(?:[ \t>]|[-*+] |\d+[.)] )*+")
_QUOTE_MARKS = lazy_pattern(r"[ \t>]*")
# These fences hold text that is printed, and so may hold comments.
_TEXT_FENCE = lazy_pattern(r"\s*(?:(ad-)|statblock|encounter)", re.IGNORECASE)
_COMMENT = lazy_pattern("%%|<!--")
_END_OF_PARAGRAPH = lazy_pattern(r"\n[ \t>]*(?:\n|[-*+] |#+ |```|\|)|\Z")
_BLANK_LINE = lazy_pattern(r"\n[ \t>]*\n|\Z")
_RAW = lazy_pattern(r"\{%[-+]?\s*raw\s*[-+]?%\}")
_END_RAW = lazy_pattern(r"\{%[-+]?\s*endraw\s*[-+]?%\}")
_TAG = lazy_pattern(
    r"""\{[{%](?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|[^"'}%]++|%(?!\})|\}(?!\}))*+"""
)
_ID = lazy_pattern(r"\{#[\w-][^{}\n]*+(?<!#)\}")
# A doubled per cent sign, as in "50%% of them" or "roll d%%".
_PER_CENT = lazy_pattern(r"(?:(?<=\d)|(?<=\b[dDtT]))%%(?=[\s.,;:!?)]|\Z)")


class ReadySource(NamedTuple):
    text: str
    # Where in the source a comment starts that never ends, and where code holds a live rule.
    open_comment: int | None = None
    rule_in_code: int | None = None


def ready_source(source: str, names: Collection[str] = ()) -> ReadySource:
    """`names` are those that the template is given."""
    if not any(sign in source for sign in _WORTH_A_LOOK):
        return ReadySource(source)
    return _Scan(source, names).run()


def is_template(ready_text: str) -> bool:
    _, _, after_comment_mark = ready_text.partition("{#")
    return "{{" in ready_text or "{%" in ready_text or "#}" in after_comment_mark


class _Scan:
    """Goes through the text once. Whatever starts first, of code, comment and tag, has the rest."""

    def __init__(self, source: str, names: Collection[str]) -> None:
        self._names = TemplateNames(source, names)
        self._source = source = hide_in_indented_code(source, self._names)
        self._braces = BrewBraces(source, self._names.known)
        self._parts: list[str] = []
        self._copied_to = 0
        self._open_comment: int | None = None
        self._rule_in_code: int | None = None
        # The next match of each pattern, so that no stretch is searched twice.
        self._ahead: dict[Pattern | str, re.Match[str] | None] = {}
        self._line_start = 0
        self._lines_seen_to = 0
        # Where the closing line of the open text fence starts and ends.
        self._text_fence_end = range(0)
        # Up to these, comments are taken out but braces are plain.
        self._yaml_until = 0
        self._raw_until = 0

    def run(self) -> ReadySource:
        position = 0
        while found := _START.search(self._source, position):
            position = self._step(found)
        text = "".join(self._parts) + self._source[self._copied_to :]
        return ReadySource(text, self._open_comment, self._rule_in_code)

    def _step(self, found: re.Match[str]) -> int:
        """Deals with what starts here, and tells where to go on."""
        start, sign = found.start(), found[0]
        self._line_start = (
            self._source.rfind("\n", self._lines_seen_to, start) + 1 or self._line_start
        )
        self._lines_seen_to = start
        if sign[0] in "`~":
            return self._code(found)
        if sign[0] == "{":
            return self._braces_at(start)
        if sign == "%%":
            return self._obsidian_comment(start)
        if sign == "<!--":
            return self._html_comment(start, "-->", "")
        if sign[0] == "<":
            # An empty element is left, to be counted with the rest of the markup.
            name = sign[1:].lower()
            return self._html_comment(start, rf"(?i)</{name}\s*>", f"<{name}></{name}>")
        return found.end()

    def _next(self, pattern: Pattern | str, start: int) -> re.Match[str] | None:
        known = self._ahead.get(pattern)
        if pattern not in self._ahead or (known and known.start() < start):
            compiled = re.compile(pattern) if isinstance(pattern, str) else pattern
            known = self._ahead[pattern] = compiled.search(self._source, start)
        return known

    def _offset_of(self, pattern: Pattern | str, start: int) -> int:
        found = self._next(pattern, start)
        return found.start() if found else len(self._source)

    def _replace(self, start: int, end: int, text: str) -> int:
        self._parts += [self._source[self._copied_to : start], text]
        self._copied_to = end
        return end

    def _follows_only(self, marks: Pattern, start: int) -> bool:
        return bool(marks.fullmatch(self._source, self._line_start, start))

    def _code(self, opening: re.Match[str]) -> int:
        start, marks = opening.start(), opening[0]
        if start in self._text_fence_end:
            return opening.end()
        if len(marks) >= len("```") and self._follows_only(_BEFORE_FENCE, start):
            line_end = self._offset_of("\n", start)
            if self._source.find("`", opening.end(), line_end) < 0:
                return self._fence(opening, line_end)
        if marks[0] == "`":
            closing = self._next(f"(?<!`){marks}(?!`)", opening.end())
            if closing and closing.start() < self._offset_of(_END_OF_PARAGRAPH, start):
                code = self._source[start : closing.end()]
                # Two stray marks in different cells or items must not lay a comment bare.
                if not (_COMMENT.search(code) and ("\n" in code or "|" in code)):
                    return self._keep_as_code(start, closing.end())
        return opening.end()

    def _fence(self, opening: re.Match[str], line_end: int) -> int:
        marks = opening[0]
        pattern = rf"\n[ \t>]*+{marks[0]}{{{len(marks)},}}+[ \t]*+(?=\n|\Z)"
        if ">" in self._source[self._line_start : opening.start()]:
            pattern += r"|\n(?![ \t]*>)"
        closing = self._next(pattern, line_end)
        if not closing and opening.start() > self._line_start:
            # It ends with the list's item that it is in.
            closing = self._next(r"\n(?=\S)", line_end)
        if kind := _TEXT_FENCE.match(self._source, opening.end(), line_end):
            self._text_fence_end = range(*closing.span()) if closing else range(0)
            if not kind[1]:
                self._yaml_until = closing.start() if closing else len(self._source)
            return line_end
        return self._keep_as_code(opening.start(), closing.end() if closing else len(self._source))

    def _keep_as_code(self, start: int, end: int) -> int:
        code = self._source[start:end]
        if start < self._raw_until or (_RAW.search(code) and _END_RAW.search(code)):
            return end
        if self._rule_in_code is None and (use := self._names.first_use(code)) is not None:
            self._rule_in_code = start + use
        return self._replace(start, end, hide_braces(code))

    def _braces_at(self, start: int) -> int:
        source = self._source
        if start < self._raw_until:
            return start + 2
        if start < self._yaml_until:
            return self._replace(start, start + 1, PLAIN_BRACE)
        if source.startswith("{#", start):
            end = self._next(r"#\}", start + 2)
            is_comment = end and end.start() < self._offset_of(r"\n|\{#", start + 2)
            if not is_comment and _ID.match(source, start):
                return self._replace(start, start + 1, PLAIN_BRACE)
            return end.end() if end else start + 2
        if _RAW.match(source, start):
            end = self._next(_END_RAW, start)
            self._raw_until = end.end() if end else len(source)
            return start + 2
        if self._braces.opens_at(start):
            return self._replace(start, start + 2, BREW_OPENING)
        tag = _TAG.match(source, start)
        assert tag
        return tag.end() + 1

    def _obsidian_comment(self, start: int) -> int:
        closing = self._next("%%", start + 2)
        if self._is_per_cent(start):
            return start + 2
        if closing:
            return self._hide(start, closing.end())
        if self._follows_only(_QUOTE_MARKS, start):
            return self._hide_unclosed(start, len(self._source))
        if self._source[start + 2 : start + 3].isalpha():
            return self._hide_unclosed(start, self._offset_of(_BLANK_LINE, start))
        return start + 2

    def _is_per_cent(self, start: int) -> bool:
        """Not if the rest of its paragraph would then have a comment with one end."""
        if not _PER_CENT.match(self._source, start):
            return False
        end = min(self._offset_of(_BLANK_LINE, start), start + LOOK_AHEAD)
        rest = self._source[start + 2 : end]
        closing = rest.find("%%")
        return closing < 0 or rest.count("%%") % 2 == 0 or bool(_PER_CENT.match(rest, closing))

    def _html_comment(self, start: int, ending: str, leave: str) -> int:
        if closing := self._next(ending, start + 2):
            return self._hide(start, closing.end(), leave)
        if self._follows_only(_QUOTE_MARKS, start):
            return self._hide_unclosed(start, len(self._source))
        return start + 2

    def _hide_unclosed(self, start: int, end: int) -> int:
        if self._open_comment is None:
            self._open_comment = start
        return self._hide(start, end)

    def _hide(self, start: int, end: int, leave: str = "") -> int:
        source = self._source
        starts_line = self._follows_only(_QUOTE_MARKS, start)
        line_end = self._offset_of("\n", end)
        next_word = self._offset_of(r"\S", end)
        ends_line = next_word >= line_end
        breaks = source.count("\n", start, end)
        if starts_line or breaks or ends_line or source[start - 1] == " ":
            end = min(next_word, line_end)
        if ends_line and not starts_line:
            # Two spaces before a comment would otherwise become a line break.
            start = self._copied_to + len(source[self._copied_to : start].rstrip(" "))
        lines = [leave or (COMMENT_LINE if starts_line and (breaks or ends_line) else "")]
        if breaks:
            quote_marks = _QUOTE_MARKS.match(source, self._line_start)
            assert quote_marks
            lines += [quote_marks[0] + COMMENT_LINE] * (breaks - 1)
            lines.append(quote_marks[0] + (COMMENT_LINE if ends_line else ""))
        return self._replace(start, end, "\n".join(lines))
