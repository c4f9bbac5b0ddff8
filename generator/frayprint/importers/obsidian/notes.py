"""Lists the monsters and encounters of a note. A block is parsed only when it is used."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from frayprint.bestiary.shelves import shelf
from frayprint.diagnostics.problems import Problems
from frayprint.files import read_text
from frayprint.importers.obsidian import statblock, tracker
from frayprint.importers.obsidian.block_keys import SETTINGS, fold_key
from frayprint.importers.obsidian.block_records import BlockRecord, Standing, top_value
from frayprint.importers.obsidian.linked_notes import linked_note
from frayprint.importers.obsidian.note_blocks import NoteBlock, front_matter, note_blocks
from frayprint.importers.obsidian.tracker_text import keep_name_pairs, number_namesakes
from frayprint.scenario.editions import EDITIONS
from frayprint.scenario.records.listed import Listed
from frayprint.yamltree import fold

# Most notes of a vault have none of these, and need no closer look. A pattern is far slower.
_SIGNS_OF_BLOCKS = ("tatblock", "ncounter", "tatBlock", "STATBLOCK")
_TOP_KEY = re.compile(r"^[\"']?([^\s#\"':-][^\"':\n]*)[\"']?\s*:", re.MULTILINE)
_OWN_FIGURES = re.compile(r"^\W?(?:hp|ac|stats|actions|traits)\b", re.MULTILINE)
_NOTE_LINK = re.compile(r"^[\"']?note[\"']?:[ \t\"'\[]*(?P<link>[^\]|#\"\n]+)", re.MULTILINE)
_ENCOUNTER_DIVIDER = re.compile(r"^---[ \t]*$", re.MULTILINE)


class Note(NamedTuple):
    monsters: list[Listed]
    # Blocks that only show a monster which is defined elsewhere.
    mentions: list[Listed]
    encounters: list[Listed]


def read_note(text: str, path: Path) -> Note:
    note = Note(monsters=[], mentions=[], encounters=[])
    if not any(sign in text for sign in _SIGNS_OF_BLOCKS):
        return note
    blocks = note_blocks(text, str(path))
    statblocks = [block for block in blocks if block.language == "statblock"]
    for record in _statblocks(statblocks, front_matter(text, str(path)), path):
        is_mention = record.standing is Standing.MENTION
        (note.mentions if is_mention else note.monsters).append(record)
    encounters = [
        encounter
        for block in blocks
        if block.language != "statblock"
        for encounter in _encounters(block, path.stem)
    ]
    if not encounters:
        return note
    names = number_namesakes([encounter.name for encounter in encounters])
    for encounter, name in zip(encounters, names, strict=True):
        note.encounters.append(replace(encounter, name=name))
    return note


def read_block(block: NoteBlock, text: str, path: Path, untitled: str) -> Note:
    """One block of the note that has this text. An encounter with no name is `untitled`."""
    if block.language != "statblock":
        return Note(monsters=[], mentions=[], encounters=list(_encounters(block, untitled)))
    *_, record = _statblocks([block], front_matter(text, str(path)), path)
    if record.standing is Standing.MENTION:
        return Note(monsters=[], mentions=[record], encounters=[])
    return Note(monsters=[record], mentions=[], encounters=[])


def bestiary_first(monsters: Sequence[Listed]) -> list[Listed]:
    """Blocks of one name change places, so that the one in the plug-in's bestiary is found."""
    namesakes: dict[str, dict[int, BlockRecord]] = {}
    for index, listed in enumerate(monsters):
        if isinstance(listed, BlockRecord):
            namesakes.setdefault(fold(listed.name), {})[index] = listed
    ordered = list(monsters)
    for by_index in namesakes.values():
        if len(by_index) == 1:
            continue
        ranked = sorted(by_index.values(), key=lambda record: record.standing)
        for index, record in zip(by_index, ranked, strict=True):
            ordered[index] = record
    return ordered


def _statblocks(
    blocks: list[NoteBlock], properties: NoteBlock | None, path: Path
) -> Iterator[BlockRecord]:
    front = properties.body if properties else ""
    flag = top_value(front, "statblock").lower() if front else ""
    # Any other value there is the name of a layout.
    names_layout = flag not in ("", "false", "inline") and _OWN_FIGURES.search(front)
    if properties and (flag == "true" or names_layout):
        yield _record(properties, None, path, Standing.BESTIARY)
        blocks = [block for block in blocks if block.body.strip()]
    for index, block in enumerate(blocks):
        joins = flag == "inline" and index == 0
        standing = Standing.BESTIARY if joins else Standing.NAMED
        if not block.body.strip():
            yield _record(block, properties, path, standing)
        elif linked := _linked_properties(block, path):
            yield _record(block, linked, path, Standing.BESTIARY if joins else Standing.ONE_OFF)
        elif joins and not top_value(block.body, "name") and (name := top_value(front, "name")):
            yield BlockRecord(name, block, statblock.convert, standing=standing)
        else:
            yield _record(block, None, path, standing)


def _linked_properties(block: NoteBlock, path: Path) -> NoteBlock | None:
    """The front matter of the note that the block names under 'note'."""
    found = _NOTE_LINK.search(block.body) if "note" in block.body else None
    linked = linked_note(found["link"].strip(" '"), path) if found else None
    # If that note cannot be read, the block says that it lacks it when it is used.
    text = read_text(linked, Problems()) if linked else None
    return front_matter(text, str(linked)) if text else None


def _record(
    block: NoteBlock, properties: NoteBlock | None, path: Path, standing: Standing
) -> BlockRecord:
    body = f"{block.body}\n{properties.body}" if properties else block.body
    own_name = top_value(body, "name")
    base_name = top_value(body, *statblock.BASE_KEYS)
    name = own_name or base_name or (Path(properties.start.file) if properties else path).stem
    if top_value(block.body, "bestiary").lower() == "false":
        standing = Standing.ONE_OFF
    joins_bestiary = own_name and standing is Standing.BESTIARY
    is_variant = bool(base_name) and fold(name) == fold(base_name) and not joins_bestiary
    if base_name and (is_variant or not own_name) and not _states_anything(body):
        standing = Standing.MENTION
    elif is_variant or (standing is Standing.ONE_OFF and not properties and _is_in_srd(name)):
        # Under a name of its own, it changes nothing for the others of its kind.
        name = f"{name} ({path.stem})"
    return BlockRecord(name, block, statblock.convert, properties, standing)


def _states_anything(body: str) -> bool:
    keys = [fold_key(key) for key in _TOP_KEY.findall(body)]
    bases = [key for key in keys if key in statblock.BASE_KEYS]
    return len(bases) > 1 or not set(keys) <= {"name", *bases, *SETTINGS}


def _is_in_srd(name: str) -> bool:
    return any(fold(one.name) == fold(name) for each in EDITIONS for one in shelf("monsters", each))


def _encounters(block: NoteBlock, note_name: str) -> Iterator[BlockRecord]:
    start = block.start
    for body in _ENCOUNTER_DIVIDER.split(keep_name_pairs(block.body)):
        if body.strip():
            name = top_value(body, "name") or note_name
            yield BlockRecord(name, NoteBlock(block.language, body, start), tracker.convert)
        start = start._replace(line=start.line + body.count("\n"))
