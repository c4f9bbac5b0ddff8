"""One line of a text: its words, and what its marks say of it.

Lines are looked at one by one, since a pasted block has no paragraphs for Markdown to find.
"""

import html
import re
from collections.abc import Sequence
from functools import cached_property

from frayprint.importers.markup import strip_markdown

_LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
_SIGNS = {"−": "-", "‐": "-", "‑": "-", "⏤": "—", "\u200b": "", "\ufeff": "", "\x00": ""}
_PLAIN_CHARACTERS = str.maketrans({**_LIGATURES, **_SIGNS})
SOFT_HYPHEN = "\u00ad"

_MARGIN = re.compile(
    r"""
    (?P<quotes>[>\s]*)
    (?P<callout>\[![^\]]{1,60}\][-+]?\s*|title:\s)?
    (?: (?P<hashes>\#{1,6})(?:\s+|(?=[A-Z*])(?=\S*\s)|(?<=\#\#))
      | (?P<bullet>[-*+]\s+|[•●▪]\s*) )?
    """,
    re.VERBOSE,
)
# Rules, a table's dashes, and the commands by which Homebrewery and GM Binder lay a page out.
_LAYOUT = re.compile(r"[-_*:|=+\s]*|\\(?:page|column)\w*|\{\{[^\s}]*|\}\}|(?:```|~~~).*|\^[\w-]+")
_BREW_MARKS = re.compile(r"\{\{[\w,:#-]* ?|\}\}|::|</?(?:div|span|p|hr|img)\b[^<>]{0,300}>")
_EMPHASIS_TAG = re.compile(r"</?(?:b|strong|i|em)>")
_MAY_HOLD_MARKUP = re.compile(r"[*_`\[<\\~=]")
_LEAD = re.compile(r"[*_]{1,3}(?P<lead>[^*_]{1,100})[*_]")
_CELL_EDGE = re.compile(r"(?<!\\)\|(?![^\[\]|]{0,200}\]\])")
# More than this is no Markdown, and slow to parse as such.
_MOST_UNCLOSED_BRACKETS = 10
# A callout's title ranks below every heading, and what it holds may have any.
CALLOUT_LEVEL = 7


class SourceLine:
    def __init__(self, raw: str, number: int) -> None:
        margin = _MARGIN.match(raw)
        assert margin is not None
        self.number = number
        self.quote_depth = margin["quotes"].count(">")
        self.level = len(margin["hashes"] or "") or (CALLOUT_LEVEL if margin["callout"] else 0)
        self.is_bullet = bool(margin["bullet"])
        # What follows the margin, still with its marks, but less a forced line break.
        self.marked = raw[margin.end() :].strip().removesuffix("\\")
        self.is_layout = bool(_LAYOUT.fullmatch(self.marked))

    @cached_property
    def cells(self) -> list[str]:
        """Its words, cell by cell if it is a row of a table."""
        if self.is_layout:
            return []
        marked = _BREW_MARKS.sub(" ", self.marked)
        if self.level:
            marked = marked.rstrip("# ")
        parts = _CELL_EDGE.split(marked) if marked.startswith("|") else [marked]
        return [words for part in parts if (words := _words(part))]

    @cached_property
    def words(self) -> str:
        return " ".join(self.cells)

    @cached_property
    def lead(self) -> str:
        """The words in bold or italics that it starts with."""
        found = _LEAD.match(_EMPHASIS_TAG.sub("*", self.marked).lstrip("| "))
        lead = _words(found["lead"]) if found else ""
        return lead if self.words.startswith(lead) else ""

    @property
    def after_lead(self) -> str:
        return self.words[len(self.lead) :].lstrip(".:–— ")


def _words(marked: str) -> str:
    words = html.unescape(marked)
    unclosed = words.count("[") + words.count("(") - words.count("]") - words.count(")")
    if _MAY_HOLD_MARKUP.search(words) and unclosed <= _MOST_UNCLOSED_BRACKETS:
        # Bold that is typed with a space too many or too few is left over.
        words = strip_markdown(words).replace("***", " ").replace("**", " ")
    words = " ".join(words.translate(_PLAIN_CHARACTERS).split())
    return words[:-1].replace(SOFT_HYPHEN, "") + words[-1:]


class SourceLines:
    """The lines of a text, each looked at only when it is asked for."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.rows = rows
        self._seen: dict[int, SourceLine] = {}

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: int) -> SourceLine:
        if index not in self._seen:
            self._seen[index] = SourceLine(self.rows[index], index + 1)
        return self._seen[index]


# A hyphen after these belongs to the word, wherever the line ends.
_KEEPS_HYPHEN = re.compile(r"(?:\d|-\w+|\b(?:foot|half|self|well|one|two|three|fots?))-$", re.I)
_END_LOOKED_AT = 30


def run_on(text: str, more: str) -> str:
    """Two lines as one, with a word that was broken between them made whole."""
    end = text[-_END_LOOKED_AT:]
    if end.endswith(SOFT_HYPHEN):
        return text[:-1] + more
    if end.endswith(("-", "–", "/")) and end[-2:-1].isalnum():
        is_broken = end.endswith("-") and more[:1].islower() and not _KEEPS_HYPHEN.search(end)
        return text[:-1] + more if is_broken else text + more
    return f"{text} {more}".strip()
