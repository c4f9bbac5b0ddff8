"""Finds where the stat blocks of a text start, and what they are called.

Every note of a vault passes through here, so no more of it is read than that takes.
"""

import re
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from frayprint.importers.front_matter import FRONT_MATTER
from frayprint.importers.text_blocks import labels
from frayprint.importers.text_blocks.lines import CALLOUT_LEVEL, SourceLine, SourceLines, run_on

# Quicker than the labels themselves, each of which holds one of these.
_ARMOUR_HINT = re.compile(r"AC(?![A-Z])|RK(?![A-Z])|r [Cc]lass|R CLASS|ngsklass|NGSKLASS")
_FENCE = re.compile(r"[>\s]*(?P<fence>`{3,}|~{3,})\s*(?P<language>[^\s`]*)[^`]*")
_COMMENT = re.compile(r"%%[^%]*%%|<!--[^<>]*-->")
_TEXT_LANGUAGES = ("", "text", "txt", "md", "markdown", "homebrewery-statblock")
_MARKS = re.compile(r"[*_|\[\]:]+|</?\w{1,6}>")
_NUMBERING = re.compile(r"^(?:\d+[.)]|\d+(?:\.\d+)+) (?=\w)")
_ALIGNMENT_ENDS = ("Good", "Neutral", "Evil", "Alignment")
_DICE = re.compile(r"\d ?[dt]\d")
_HERO_LABEL = re.compile(
    r"^[\W_]{0,9}(?:class|level|player|klass|nivå|spelare)\b[^\n:*|]{0,12}[:*|]", re.I | re.M
)
_SCORE_NAME = re.compile(r"\b(?:dex|dexterity|smi|smidighet)\b", re.IGNORECASE)
_OBJECT = re.compile(r"\b(?:object|vehicle|föremål|fordon)\b", re.IGNORECASE)
_ROWS_TO_HIT_POINTS = 8
_ROWS_OF_FIGURES = 70
_ROWS_TO_NAME = 40
_ROWS_TO_VALUE = 3
_LONGEST_NAME = 70
# A heading this high is a name, even if it reads like 'Small Dragon'.
_LOWEST_TITLE = 3
_LONGEST_FIGURE_ROW = 600


class BlockStart(NamedTuple):
    """Where the parts of a block's top are, as indexes of lines."""

    name: str
    # The name's own line, or else the block's first.
    top: int
    # The level of the heading that names it, or 0.
    level: int
    subtitle: tuple[int, ...]
    figures: int

    def subtitle_in(self, lines: SourceLines) -> str:
        return reduce(run_on, (lines[index].words for index in self.subtitle), "")


def may_hold_blocks(text: str) -> bool:
    # Most notes have none of these, and plain searching is far quicker than the pattern.
    has_sign = "AC" in text or "RK" in text or "lass" in text or "LASS" in text
    return has_sign and _ARMOUR_HINT.search(text) is not None


def visible_lines(text: str) -> SourceLines:
    """With front matter, comments and the plug-ins' own fenced blocks left blank."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if front_matter := FRONT_MATTER.match(text):
        text = "\n" * front_matter[0].count("\n") + text[front_matter.end() :]
    rows = _COMMENT.sub(lambda hidden: "\n" * hidden[0].count("\n"), text).split("\n")
    if "```" in text or "~~~" in text:
        _blank_code(rows)
    return SourceLines(rows)


def _blank_code(rows: list[str]) -> None:
    closing = ""
    for index, row in enumerate(rows):
        if closing:
            closing = "" if row.lstrip("> \t").startswith(closing) else closing
            rows[index] = ""
        elif opening := _FENCE.fullmatch(row[:_LONGEST_FIGURE_ROW]):
            language = opening["language"].lower()
            if language not in _TEXT_LANGUAGES and not language.startswith("ad-"):
                closing = opening["fence"]
                rows[index] = ""


def block_starts(lines: SourceLines, fallback_name: str) -> list[BlockStart]:
    armour_rows = list(_armour_rows(lines))
    starts: list[BlockStart] = []
    floor = 0
    for row, next_row in zip(armour_rows, [*armour_rows[1:], len(lines)], strict=False):
        start = _start(lines, row, floor, fallback_name)
        if _is_monster(lines, start, min(next_row, row + _ROWS_OF_FIGURES)):
            starts.append(start)
        floor = row + 1
    return starts


def _bare(line: SourceLine) -> str:
    """Its words, near enough to tell a label by, and far quicker than the real ones."""
    return " ".join(_MARKS.sub(" ", line.marked[:_LONGEST_FIGURE_ROW]).split())


def _is_labelled(line: SourceLine) -> bool:
    return bool(labels.label_pattern().match(_bare(line)))


def _states(lines: SourceLines, index: int, key: str) -> bool:
    """Whether the line labels this figure, with a value beside the label or below it."""
    if not labels.label_pattern(key).search(lines.rows[index][:_LONGEST_FIGURE_ROW]):
        return False
    line = lines[index]
    words = _bare(line)
    found = labels.label_pattern(key).search(words)
    if not found or not _is_labelled(line):
        return False
    value = words[found.end() :].lstrip(" =")
    if value[:1].isdigit():
        return True
    if line.cells and all(map(labels.figure_key, (cell.rstrip(":") for cell in line.cells))):
        below = (lines[row] for row in range(index + 1, min(index + _ROWS_TO_VALUE, len(lines))))
        values = next((other.cells for other in below if other.words), [])
        return any(value[0].isdigit() for value in values)
    # A summoned creature's hit points may be in words.
    return key == "hp" and found.start() == 0 and words[0].isupper() and len(line.cells) <= 2


def _armour_rows(lines: SourceLines) -> Iterator[int]:
    for index, row in enumerate(lines.rows):
        if may_hold_blocks(row) and _states(lines, index, "ac"):
            near = range(max(index - 2, 0), min(index + _ROWS_TO_HIT_POINTS, len(lines)))
            if any(_states(lines, other, "hp") for other in near):
                yield index


def _is_monster(lines: SourceLines, start: BlockStart, end: int) -> bool:
    """A door, a ship and a hero have armour and hit points too."""
    subtitle = start.subtitle_in(lines)
    if _OBJECT.search(subtitle):
        return False
    if labels.is_subtitle(subtitle):
        return True
    rows = range(start.figures, end)
    if any(_states(lines, index, "cr") for index in rows):
        return True
    text = "\n".join(lines.rows[start.top : end])
    if _HERO_LABEL.search(text):
        return False
    if any(_DICE.search(lines.rows[index]) and _states(lines, index, "hp") for index in rows):
        return True
    has_section = any(labels.section(_bare(lines[index])) for index in rows)
    return has_section and bool(_SCORE_NAME.search(text))


def _start(lines: SourceLines, armour_row: int, floor: int, fallback_name: str) -> BlockStart:
    rows = range(armour_row - 1, max(floor, armour_row - _ROWS_TO_NAME) - 1, -1)
    above = (index for index in rows if not lines[index].is_layout and lines[index].words)
    figures, filler = armour_row, None
    subtitle: tuple[int, ...] = ()
    rest_of_subtitle: tuple[int, ...] = ()
    is_next_to_figures, is_sized = True, False
    # Under '## Stat block', the name is not the '## Lore' before it but a higher heading.
    deepest = CALLOUT_LEVEL
    for index in above:
        line = lines[index]
        if labels.is_filler(line.words):
            filler = index if filler is None else filler
            deepest = min(deepest, line.level - 1) if line.level else deepest
        elif (
            labels.is_subtitle(line.words) and not is_sized and not 0 < line.level <= _LOWEST_TITLE
        ):
            subtitle, is_sized = (index, *rest_of_subtitle), True
        elif 0 < line.level <= deepest and not labels.section(line.words):
            return BlockStart(_NUMBERING.sub("", line.words), index, line.level, subtitle, figures)
        elif not is_next_to_figures:
            if line.lead.endswith(".") or line.quote_depth > lines[armour_row].quote_depth:
                break
        elif not subtitle and index > floor and _ends_subtitle(line, lines[index - 1]):
            rest_of_subtitle = (index,)
        elif not subtitle and _is_subtitle(line):
            subtitle = (index,)
        elif not subtitle and _is_figure_above(line):
            figures = index
        elif filler is None and _is_name(line):
            return BlockStart(line.words.rstrip(":"), index, 0, subtitle, figures)
        else:
            is_next_to_figures = False
    top = min(index for index in (figures, *subtitle, filler) if index is not None)
    return BlockStart(fallback_name, top, 0, subtitle, figures)


def _is_subtitle(line: SourceLine) -> bool:
    is_in_italics = line.lead == line.words and line.marked[:2] not in ("**", "__")
    is_short = len(line.words) <= _LONGEST_NAME and not line.words.endswith((".", "!", '"', "”"))
    is_object = labels.SUBTITLE.match(line.words) and _OBJECT.search(line.words)
    return bool(is_object) or (is_in_italics and is_short and ":" not in line.words)


def _ends_subtitle(line: SourceLine, above: SourceLine) -> bool:
    """Whether it is the 'alignment' of a 'Medium humanoid, any' that was broken in two."""
    goes_on = line.words[0].islower() or line.words[0] == "(" or line.words in _ALIGNMENT_ENDS
    is_rest = goes_on or above.words.endswith(",")
    return is_rest and not above.level and labels.is_subtitle(above.words)


def _is_figure_above(line: SourceLine) -> bool:
    """Such as 'Type: undead' or 'HP 7', which some put before the armour."""
    has_label = bool(line.lead and line.after_lead) and not line.lead.endswith(".")
    is_set_off = ":" in line.words or line.marked.startswith("|") or line.words[-1].isdigit()
    return has_label or (_is_labelled(line) and is_set_off)


def _is_name(line: SourceLine) -> bool:
    words = line.words
    is_sentence = words.endswith((".", ",", "!", "?")) or not words[0].isalnum()
    return len(words) <= _LONGEST_NAME and not is_sentence and not line.marked.startswith("|")
