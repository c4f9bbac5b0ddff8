"""The monsters and fights that a handout has in other tools' Markdown.

A block that cannot be read stops nothing: it earns a note, and is printed as it was typed.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import FrayprintError
from frayprint.importers.obsidian.note_blocks import NoteBlock
from frayprint.importers.obsidian.notes import Note, read_block
from frayprint.importers.text_blocks.reading import list_text_blocks
from frayprint.loading.fights import build_fight
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.loading.stock import read_record
from frayprint.scenario.heroes import Hero
from frayprint.scenario.model import Encounter
from frayprint.scenario.monsters import Monster
from frayprint.scenario.night import Fight
from frayprint.yamltree import Place

Read = TypeVar("Read")
_LOSES_WORDS = ("text_blocks.left", "text_blocks.too_long")


class HandoutBlock(NamedTuple):
    # "statblock", "encounter" or "monster".
    kind: str
    text: str
    # The line of its fence, from 1.
    line: int
    # Whether it holds what a stat block has no place for, such as a picture.
    has_more_than_text: bool = False


class HandoutBlocks:
    """`catalogue` also knows the monsters that the blocks define."""

    def __init__(
        self, blocks: Sequence[HandoutBlock], path: Path, catalogue: Catalogue, untitled: str
    ) -> None:
        self._path = path
        self._problems = catalogue.problems
        self._notes = {block: self._list(block, untitled) for block in blocks}
        defined = [listed for note in self._notes.values() for listed in note.monsters]
        self.catalogue = catalogue.with_monsters(defined)

    def monsters(self, block: HandoutBlock) -> list[Monster]:
        if block.has_more_than_text:
            self._note_unread(block, Message("book_fights.more_than_text"))
            return []
        note = self._notes[block]
        records = [*note.monsters, *note.mentions]
        monsters = self._all_or_none(block, lambda: list(map(self.catalogue.monster, records)))
        # The importer names a changed monster after its note, which a reader need not be told.
        suffix = f" ({self._path.stem})"
        return [
            monster.changed(name=monster.name.removesuffix(suffix))
            if monster.name.endswith(suffix)
            else monster
            for monster in monsters
        ]

    def fights(self, block: HandoutBlock, party: Sequence[Hero]) -> list[Fight]:
        def read_fights() -> list[Fight | None]:
            records = self._notes[block].encounters
            encounters = [read_record(Encounter, listed, self._problems) for listed in records]
            return [
                build_fight(0, each, party, self.catalogue) if each and each.monsters else None
                for each in encounters
            ]

        return self._all_or_none(block, read_fights)

    def _list(self, block: HandoutBlock, untitled: str) -> Note:
        file = str(self._path)
        if block.kind == "monster":
            return Note([*list_text_blocks(block.text, file, untitled)], [], [])
        fenced = NoteBlock(block.kind, block.text, Place(file, block.line + 1, 1))
        return read_block(fenced, self._problems.sources.get(file, ""), self._path, untitled)

    def _all_or_none(
        self, block: HandoutBlock, read: Callable[[], list[Read | None]]
    ) -> list[Read]:
        records: list[Read | None] = []
        with self._problems.held() as found, suppress(FrayprintError):
            records = read()
        # A stat block in Markdown is read again only to be set anew, so no word of it may be lost.
        faults = [one for one in found if not one.is_note or one.code in _LOSES_WORDS]
        if records and None not in records and not faults:
            if block.kind != "monster":
                self._problems.add(found)
            return list(filter(None, records))
        self._note_unread(block, faults[0].what if faults else Message("book_fights.no_figures"))
        return []

    def _note_unread(self, block: HandoutBlock, cause: Message) -> None:
        place = Place(str(self._path), block.line, 1)
        self._problems.note(place, Message("book_fights.unread_block", cause=cause))
