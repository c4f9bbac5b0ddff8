"""Reads what follows the figures: traits, actions and the other sections."""

import re
from dataclasses import dataclass, field

from frayprint.importers import common
from frayprint.importers.drafts import ActionDraft
from frayprint.importers.text_blocks import labels
from frayprint.importers.text_blocks.lines import SourceLine, run_on
from frayprint.importers.text_blocks.names import (
    SPELL_ROW,
    is_bare_title,
    marked_name,
    unmarked_name,
)

_PAGE_FOOT = re.compile(
    r"\d{1,3}|(?:\d{1,3} )?System Reference Document [\d. ]+|Not for resale\..*", re.IGNORECASE
)
_SPEAKS_OF_RULES = re.compile(
    r"\d[dt]\d|\b(?:DC|SG) ?\d"
    r"|\b(?:attacks?|target|saving throw|damage|hit points?|turn|action|målet|skada)\b",
    re.IGNORECASE,
)
_ATTACK = re.compile(r"(?:Melee|Ranged) (?:or|Weapon|Spell|Attack)")
_SENTENCE_ENDS = (".", "!", "?", ".)", '."', ".”")
# No column is this wide, so such a line is a whole paragraph.
_WIDEST_COLUMN = 130
# Stands for a name that is known only once its two lines are joined.
_BROKEN_NAME = "…"


@dataclass
class Entries:
    sections: dict[str, list[ActionDraft]] = field(default_factory=dict)
    legendary_text: str = ""
    description: list[SourceLine] = field(default_factory=list)
    # Prose after the last entry, which may be no part of the block.
    trailing: list[SourceLine] = field(default_factory=list)
    page_feet: list[SourceLine] = field(default_factory=list)


@dataclass
class _NamedEntry:
    key: str
    # Empty for the words that open a section.
    name: str
    remark: str
    heading: str
    first_words: str
    first_line: SourceLine
    more: list[SourceLine] = field(default_factory=list)

    @property
    def last_line(self) -> SourceLine:
        return self.more[-1] if self.more else self.first_line


def paragraphs(lines: list[SourceLine], text: str = "", before: SourceLine | None = None) -> str:
    """The lines as running text, which may go on from some words on the line `before`."""
    done: list[str] = []
    for line in lines:
        if before and text and _starts_paragraph(line, before):
            done.append(text)
            text = line.words
        else:
            text = run_on(text, line.words)
        before = line
    return "\n".join([*done, text])


def _starts_paragraph(line: SourceLine, before: SourceLine) -> bool:
    if line.is_bullet or line.level or before.level or len(line.cells) > 1:
        return True
    is_apart = line.number > before.number + 1 or len(before.words) > _WIDEST_COLUMN
    is_mid_sentence = line.words[0].islower() or before.words.endswith((",", "-"))
    if line.words[0].isdigit() and before.words[-1].isalpha():
        is_mid_sentence = True
    return bool(SPELL_ROW.match(line.words)) or (is_apart and not is_mid_sentence)


class _Reader:
    def __init__(self, lines: list[SourceLine]) -> None:
        self.found = Entries()
        self.entries: list[_NamedEntry] = []
        self._has_marked_names = any(map(marked_name, lines))
        self._key, self._remark, self._heading, self._level = "traits", "", "", 0
        self._open: _NamedEntry | None = None
        self._lists_spells = False
        self._is_in_aside = False

    def take(self, line: SourceLine, below: str) -> None:
        section = labels.section(line.words)
        if section and (self._is_heading(line) or line.words.isupper()):
            self._start_section(line, *section)
        elif line.level:
            self._take_heading(line)
        elif _PAGE_FOOT.fullmatch(line.words):
            self.found.page_feet.append(line)
        elif self._key == labels.DESCRIPTION:
            self.found.description.append(line)
        elif self._is_aside(line, below):
            self.found.trailing.append(line)
        elif name := self._name(line, below):
            self._start_entry(line, *name)
        elif self._open:
            self._open.more.append(line)
            self._lists_spells = self._lists_spells or bool(SPELL_ROW.match(line.words))
        else:
            self._start_entry(line, "", line.words)

    def _is_aside(self, line: SourceLine, below: str) -> bool:
        """In bare text, a title of its own starts lore, which lasts until the rules go on."""
        if self._is_in_aside:
            self._is_in_aside = not (
                unmarked_name(line.words) and _SPEAKS_OF_RULES.search(line.words)
            )
        elif self._open and not self._has_marked_names and not below[:1].islower():
            has_ended = self._open.last_line.words.endswith(_SENTENCE_ENDS)
            self._is_in_aside = has_ended and is_bare_title(line.words)
        return self._is_in_aside

    def _is_heading(self, line: SourceLine) -> bool:
        """A sentence may end with the word 'action' on a line of its own."""
        return bool(line.level or line.lead) or (line.words[0].isupper() and line.words[-1] != ".")

    def _start_section(self, line: SourceLine, key: str, remark: str) -> None:
        self._key, self._remark, self._level = key, remark, line.level
        self._heading = line.words.rstrip(":")
        self._open = None
        self._is_in_aside = False

    def _take_heading(self, line: SourceLine) -> None:
        """One that is no section of ours names an entry, a section like ours or some lore."""
        title = re.sub(r" ?\(.*", "", line.words)
        if section := labels.section(title):
            self._start_section(line, *section)
            self._start_entry(line, "", line.words)
        elif self._key != labels.DESCRIPTION and 0 < self._level < line.level:
            self._start_entry(line, line.words.rstrip(".:"), "")
        elif title.lower().startswith("spell"):
            self._start_section(line, "traits", "")
        elif title.lower().endswith(" actions"):
            self._start_section(line, "traits", labels.OWN_HEADING)
        elif not labels.is_filler(title):
            self._start_section(line, labels.DESCRIPTION, "")
            self.found.description.append(line)

    def _start_entry(self, line: SourceLine, name: str, words: str) -> None:
        self._open = _NamedEntry(self._key, name, self._remark, self._heading, words, line)
        self.entries.append(self._open)
        self._lists_spells = False

    def _name(self, line: SourceLine, below: str) -> tuple[str, str] | None:
        entry = self._open
        if entry and entry.name:
            is_inner_list = line.is_bullet and not entry.first_line.is_bullet
            if is_inner_list or entry.first_line.level:
                return None
        if self._has_marked_names:
            name = marked_name(line) or unmarked_name(line.words)
            return name if name and (marked_name(line) or _ATTACK.match(name[1])) else None
        name = unmarked_name(line.words)
        if name is None and "(" in line.words and ")" not in line.words:
            # The name's remark goes on below, and is joined to it later.
            name = (_BROKEN_NAME, line.words) if unmarked_name(run_on(line.words, below)) else None
        if name is None or entry is None:
            return name
        before = entry.last_line
        has_ended = before.words.endswith(_SENTENCE_ENDS) and bool(entry.first_words or entry.more)
        ends_list = self._lists_spells and not before.words.endswith((",", ":"))
        is_apart = line.number > before.number + 1
        return name if has_ended or ends_list or is_apart or _ATTACK.match(name[1]) else None


def read_entries(block: list[SourceLine], is_framed: bool) -> Entries:
    lines = [line for line in block if line.words]
    reader = _Reader(lines)
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        reader.take(line, below.words if below else "")
    found = reader.found
    if reader.entries and not is_framed:
        found.trailing[:0] = _take_trailing_prose(reader.entries[-1])
    for entry in reader.entries:
        _place(entry, found)
    return found


def _take_trailing_prose(entry: _NamedEntry) -> list[SourceLine]:
    """From the first paragraph of the last entry that says nothing of the rules."""
    before = [entry.first_line, *entry.more]
    starts = [
        index
        for index, line in enumerate(entry.more)
        if line.number > before[index].number + 1 and _starts_paragraph(line, before[index])
    ]
    for start, end in zip(starts, [*starts[1:], len(entry.more)], strict=False):
        first = entry.more[start]
        is_listed = first.is_bullet or SPELL_ROW.match(first.words) or len(first.cells) > 1
        is_awaited = before[start].words.endswith(":") or not (start or entry.first_words)
        words = " ".join(line.words for line in entry.more[start:end])
        if not (is_listed or is_awaited or _SPEAKS_OF_RULES.search(words)):
            entry.more, trailing = entry.more[:start], entry.more[start:]
            return trailing
    return []


def _place(entry: _NamedEntry, found: Entries) -> None:
    name, text = entry.name, paragraphs(entry.more, entry.first_words, entry.first_line)
    if name == _BROKEN_NAME:
        first, *others = text.split("\n")
        name, first = unmarked_name(first) or ("", first)
        text = "\n".join([first, *others])
    if not name and entry.key == "legendary_actions" and not entry.remark:
        found.legendary_text = f"{found.legendary_text}\n{text}".strip()
    elif not name and not entry.heading:
        found.trailing[:0] = [entry.first_line, *entry.more]
    elif entry.remark == labels.OWN_HEADING:
        action = common.action(name or entry.heading, text)
        found.sections.setdefault(entry.key, []).append({**action, "heading": entry.heading})
    else:
        action = common.action(name or entry.heading, text, entry.remark)
        found.sections.setdefault(entry.key, []).append(action)
