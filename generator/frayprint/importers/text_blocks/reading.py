"""Lists the monsters of a text. Each is read only when it is used."""

from collections.abc import Sequence
from dataclasses import dataclass

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.importers import common
from frayprint.importers.drafts import MonsterDraft
from frayprint.importers.text_blocks import labels
from frayprint.importers.text_blocks.entries import paragraphs, read_entries
from frayprint.importers.text_blocks.extent import extent
from frayprint.importers.text_blocks.figures import as_draft, read_figures
from frayprint.importers.text_blocks.finding import (
    BlockStart,
    block_starts,
    may_hold_blocks,
    visible_lines,
)
from frayprint.importers.text_blocks.lines import SourceLine, SourceLines
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import Pairs, Place, fold, with_place

# More prose than this round a block is a chapter, and no description for a card.
_LONGEST_PROSE = 1_500


@dataclass(frozen=True, eq=False)
class TextMonster:
    lines: SourceLines
    start: BlockStart
    # The index of the line where the next block starts, or else the number of lines.
    limit: int
    file: str

    @property
    def name(self) -> str:
        return self.start.name

    def place(self, problems: Problems) -> Place:
        return Place(self.file, self.start.top + 1, 1)

    def read(self, problems: Problems) -> Pairs:
        limit = min(self.limit, self.start.figures + limits.STAT_BLOCK_LINES)
        block = extent(self.lines, self.start, limit)
        figures = read_figures(block.lines)
        entries = read_entries(block.lines[figures.length :], block.is_framed)
        stated = as_draft(figures, self.start.subtitle_in(self.lines))
        description = [*figures.unplaced]
        self._note_kept(figures.unplaced, problems)
        self._note_left_out(entries.page_feet, problems)
        if limit < self.limit and len(block.lines) == limits.STAT_BLOCK_LINES:
            what = Message("text_blocks.too_long", name=self.name, most=limits.STAT_BLOCK_LINES)
            problems.note(Place(self.file, limit + 1, 1), what)
        for prose, is_in_doubt in (
            (self._introduction(), False),
            (entries.description, False),
            (entries.trailing, True),
        ):
            if sum(len(line.words) for line in prose) > _LONGEST_PROSE:
                self._note_left_out(prose, problems)
            else:
                description += prose
                if is_in_doubt:
                    self._note_kept(prose, problems)
        draft: MonsterDraft = {
            "name": with_place(self.name, self.place(problems)),
            **stated,
            "traits": entries.sections.get("traits", []),
            "actions": entries.sections.get("actions", []),
            "bonus_actions": entries.sections.get("bonus_actions", []),
            "reactions": entries.sections.get("reactions", []),
            "legendary_text": entries.legendary_text,
            "legendary_actions": entries.sections.get("legendary_actions", []),
            "lair_actions": entries.sections.get("lair_actions", []),
            "description": paragraphs(sorted(description, key=lambda line: line.number)),
        }
        return common.monster(draft)

    def _introduction(self) -> list[SourceLine]:
        """What stands between the name and the figures."""
        rows = range(self.start.top + 1, self.start.figures)
        lines = (self.lines[index] for index in rows if index not in self.start.subtitle)
        return [line for line in lines if line.words and not _only_says_what_follows(line)]

    def _note_kept(self, lines: list[SourceLine], problems: Problems) -> None:
        if first := _first_of(lines):
            what = Message("text_blocks.kept", name=self.name, words=first.words)
            problems.note(Place(self.file, first.number, 1), what)

    def _note_left_out(self, lines: list[SourceLine], problems: Problems) -> None:
        if first := _first_of(lines):
            what = Message("text_blocks.left", name=self.name, words=first.words)
            problems.note(Place(self.file, first.number, 1), what)


def _first_of(lines: list[SourceLine]) -> SourceLine | None:
    return min(lines, key=lambda line: line.number, default=None)


def _only_says_what_follows(line: SourceLine) -> bool:
    return labels.is_filler(line.words) or bool(labels.section(line.words))


def list_text_blocks(text: str, file: str, fallback_name: str) -> list[TextMonster]:
    """A block that states no name gets `fallback_name`."""
    if not may_hold_blocks(text):
        return []
    lines = visible_lines(text)
    starts = block_starts(lines, fallback_name)
    ends = [*(start.top for start in starts[1:]), len(lines)]
    return [TextMonster(lines, *pair, file) for pair in zip(starts, ends, strict=False)]


def not_among(monsters: list[TextMonster], fenced: Sequence[Listed]) -> list[TextMonster]:
    """Without those that the same note also has in a `statblock` fence."""
    if not monsters:
        return []
    taken = {fold(monster.name) for monster in fenced}
    others = [monster for monster in monsters if fold(monster.name) not in taken]
    # A note about one monster may well call it both 'Goblin' and 'Goblin (MM)'.
    if len(others) == len(monsters) == len(fenced) == 1:
        return [] if _main_figures(others[0]) == _main_figures(fenced[0]) else others
    return others


def _main_figures(listed: Listed) -> list[list[str]]:
    record = listed.read(Problems())
    stated = record if isinstance(record, dict) else {}
    return [str(stated.get(key, "")).split()[:1] for key in ("ac", "hp")]
