"""Quotes, apostrophes, ellipses and dashes, as a language sets them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frayprint.documents.prose.languages import WITHOUT_EM_DASH, base_of, quotes_of
from frayprint.patterns import lazy_pattern
from frayprint.typeset.fonts import NO_BREAK_SPACE
from frayprint.typeset.text import Span
from frayprint.typeset.word_breaks import ADDRESS, DIE, SIGN_OF_ADDRESS

APOSTROPHE = "’"
EN_DASH = "–"
EM_DASH = "—"
MINUS = "\N{MINUS SIGN}"
FEET_AND_INCHES = {"'": "\N{PRIME}", '"': "\N{DOUBLE PRIME}"}
# Characters: how far from a mark we look to see what it means.
NEAR = 24
FAR = 400

# A letter that stands for each character of code or of an address.
_MASK = "ª"
_MARK = lazy_pattern(r"""\"|'|--+|-(?<![^\W\d]-)|\.\.\.+|\. \. \.(?! \.)""")
_SURPLUS_SPACES = lazy_pattern(r"(?<=\S )[ ]+")
_FRENCH_SPACE = lazy_pattern(r" (?=[;:!?»])|(?<=«) ")

_BEFORE_OPENING = "([{/-–—“‘„«\"'"
_AFTER_CLOSING = ".,;:!?)]}-–—"
_ELIDED = lazy_pattern(r"(?i:\d\d(?:s\b|-tal|[,.;:)](?![\d']))|(?:tis|twas|twere|em|n|til|bout)\b)")
_CLOSING_SINGLE = lazy_pattern(r"\S['’](?!\w)")
_FEET_BEFORE = lazy_pattern(r"\d' ?[\d.,½¼¾]+\Z")
_MEASURE_GOES_ON = lazy_pattern(r"[x×]?\d|[x×] ")
_NEXT_QUOTE = {quote: re.compile(rf"(.){quote}(?!\w)|{quote}(?<!\w.)", re.S) for quote in "\"'"}
# Whole numbers that are no part of a die, a sum, a date or a longer number.
_RANGE_START = lazy_pattern(r"(?<![\w+*/=.,:#-])(?<![-+*×/=] )\d{1,4}\Z")
_RANGE_END = lazy_pattern(
    r"\d{1,4}(?=(?:[cegps]p|ft|[ck]?m|lb|kg)\b|(?![\w+*/=-]|[.,:]\d| [-+*×/=] ))"
)
_NUMBER = lazy_pattern(r"\d+(?![\w-])")


class _Change(NamedTuple):
    start: int
    end: int
    text: str


def punctuate(spans: Sequence[Span]) -> list[Span]:
    """The spans of one paragraph, heading or cell. Code and addresses stay as they are."""
    if not spans:
        return []
    text = "".join([_MASK * len(text) if style.is_verbatim else text for text, style in spans])
    _, style = spans[0]
    changes = _spacing(text, style.language)
    if _MARK.search(text):
        if SIGN_OF_ADDRESS.search(text):
            text = ADDRESS.sub(lambda address: _MASK * len(address[0]), text)
        changes += _Punctuator(text, style.language).changes()
    return list(_changed(spans, sorted(changes))) if changes else list(spans)


def _spacing(text: str, language: str) -> list[_Change]:
    changes = []
    if "  " in text:
        changes += [_Change(*found.span(), "") for found in _SURPLUS_SPACES.finditer(text)]
    if base_of(language) == "fr":
        changes += [
            _Change(*found.span(), NO_BREAK_SPACE) for found in _FRENCH_SPACE.finditer(text)
        ]
    return changes


def _changed(spans: Sequence[Span], changes: Sequence[_Change]) -> Iterator[Span]:
    """A change belongs to the span that it starts in."""
    start = done = index = 0
    for text, style in spans:
        end = start + len(text)
        parts = []
        while index < len(changes) and changes[index].start < end:
            change = changes[index]
            parts += [text[max(0, done - start) : change.start - start], change.text]
            done = max(done, change.end)
            index += 1
        yield "".join(parts) + text[max(0, done - start) :], style
        start = end


class _Punctuator:
    def __init__(self, text: str, language: str) -> None:
        self._text = text
        self._quotes = quotes_of(language)
        self._has_em_dash = base_of(language) not in WITHOUT_EM_DASH
        self._is_open = {'"': False, "'": False}

    def changes(self) -> Iterator[_Change]:
        for mark in _MARK.finditer(self._text):
            typed, (start, end) = mark[0], mark.span()
            before, after = self._text[start - 1 : start] or "\n", self._text[end : end + 1] or "\n"
            if typed == '"':
                yield self._double_quote(start, before, after)
            elif typed == "'":
                yield _Change(start, end, self._single_quote(start, before, after))
            elif typed == "-":
                yield _Change(start, end, self._hyphen(start, before, after))
            elif typed in ("--", "---"):
                yield _Change(start, end, self._dash(typed, before, after))
            elif typed in ("...", ". . ."):
                yield _Change(start, end, "…")

    def _double_quote(self, at: int, before: str, after: str) -> _Change:
        if self._is_measure(at, '"'):
            return _Change(at, at + 1, FEET_AND_INCHES['"'])
        opens = self._is_open['"'] = self._opens('"', before, after)
        quote = self._quotes.open_double if opens else self._quotes.close_double
        # A quote that brings its own space takes the place of a typed one.
        has_space = NO_BREAK_SPACE in quote
        start = at - (has_space and not opens and before == " ")
        return _Change(start, at + 1 + (has_space and opens and after == " "), quote)

    def _single_quote(self, at: int, before: str, after: str) -> str:
        text = self._text
        if self._is_measure(at, "'"):
            return FEET_AND_INCHES["'"]
        if before.isalnum() and after.isalnum():
            return APOSTROPHE
        if not self._opens("'", before, after):
            was_open, self._is_open["'"] = self._is_open["'"], False
            return self._quotes.close_single if was_open else APOSTROPHE
        is_closed = _CLOSING_SINGLE.search(text, at + 1, at + FAR) or len(text) > at + FAR
        # It stands for what is left out in '90s and 'tis, and wherever no quotation is closed.
        if _ELIDED.match(text, at + 1) or not (is_closed or after.isupper()):
            return APOSTROPHE
        self._is_open["'"] = True
        return self._quotes.open_single

    def _opens(self, quote: str, before: str, after: str) -> bool:
        if before.isspace():
            return not (self._is_open[quote] and (after.isspace() or after in ",;:!?)"))
        if before in _BEFORE_OPENING:
            is_followed = not after.isspace() and after not in _AFTER_CLOSING
            return is_followed and (before in "([{" or not self._is_open[quote])
        return before == ":" and after.isalnum() and not self._is_open[quote]

    def _is_measure(self, at: int, quote: str) -> bool:
        """After a figure it is feet or inches, unless a quotation has no other end."""
        text = self._text
        if not (at and text[at - 1].isnumeric()):
            return False
        if _MEASURE_GOES_ON.match(text, at + 1) or _FEET_BEFORE.search(text, max(0, at - NEAR), at):
            return True
        if text[at + 1 : at + 2].isalpha():
            return False
        if not self._is_open[quote]:
            return True
        following = _NEXT_QUOTE[quote].search(text, at + 1, at + FAR)
        return bool(following and following[1] and not following[1].isspace())

    def _dash(self, typed: str, before: str, after: str) -> str:
        is_arrow = after == ">" or before == "<"
        is_option = typed == "--" and (before.isspace() or before == "(") and after.islower()
        if is_arrow or is_option:
            return typed
        is_short = typed == "--" or (not self._has_em_dash and after.isspace())
        return EN_DASH if is_short else EM_DASH

    def _hyphen(self, at: int, before: str, after: str) -> str:
        text, near = self._text, max(0, at - NEAR)
        if before.isdecimal():
            first, last = _RANGE_START.search(text, near, at), _RANGE_END.match(text, at + 1)
            return EN_DASH if first and last and _is_range(first[0], last[0]) else "-"
        if not (before.isspace() or before == "("):
            return "-"
        # Beside a die or between figures it is a sum, which is left as it would be typed.
        word_before = text[near:at].rstrip(" ").rpartition(" ")[2]
        if DIE.search(word_before):
            return "-"
        if _NUMBER.match(text, at + 1) and not word_before[-1:].isdigit():
            return MINUS
        word_after = text[at + 1 : at + NEAR].lstrip(" ").partition(" ")[0]
        is_sum = word_after[:1].isdigit() or DIE.match(word_after)
        return EN_DASH if after == " " and not is_sum else "-"


def _is_range(first: str, last: str) -> bool:
    """On a table for a hundred-sided die, 00 is 100. And 555-1234 is a telephone number."""
    is_telephone = (len(first), len(last)) == (3, 4) and not last.endswith("0")
    return last == "00" or (int(first) < int(last) and not is_telephone)
