"""Lists the monsters and encounters of a note. A block is parsed only when it is used."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.importers import statblock, tracker
from frayprint.importers.drafts import SHAPE_ERRORS, ForeignValue
from frayprint.importers.markup import strip_markdown
from frayprint.importers.note_blocks import NoteBlock, note_blocks
from frayprint.importers.tracker_text import keep_name_pairs, number_namesakes
from frayprint.scenario.listed import Listed
from frayprint.yaml_files import parse_yaml
from frayprint.yamltree import Pairs, Place

# Most notes of a vault have neither word, and need no closer look.
_MAY_HOLD_BLOCKS = re.compile("[Ss]tatblock|[Ee]ncounter")
_WIKI_LINK = re.compile(r"(?P<embed>!?)\[\[(?P<target>[^\[\]\"\n]+)\]\]")
# A picture's link is to a file, whatever label or width follows it.
_IMAGE_LINK = re.compile(r"^image:[ \t]*[\"']?!?\[\[(?P<file>[^\[\]\"\\\n|#]+).*$", re.MULTILINE)
_OWN_FIGURES = re.compile(r"^\W?(?:hp|ac|stats|actions|traits)\b", re.MULTILINE)
_ENCOUNTER_DIVIDER = re.compile(r"^---[ \t]*$", re.MULTILINE)
# Narrower than YAML's comments, so that 'Door #2' keeps its number.
_TRAILING_COMMENT = r"\s\s+#.*|\s# \D.*"


class Note(NamedTuple):
    monsters: list[Listed]
    # Blocks that only show a monster which is defined elsewhere.
    mentions: list[Listed]
    encounters: list[Listed]


@dataclass(frozen=True, eq=False)
class BlockRecord:
    name: str
    block: NoteBlock
    # From the parsed block and the name to our YAML.
    convert: Callable[[ForeignValue, str], Pairs]

    def read(self, problems: Problems) -> Pairs | None:
        documents = parse_yaml(self.block.body, self.block.start, problems, lenient=True)
        if documents is None:
            return None
        try:
            return self.convert(documents[0], self.name)
        except SHAPE_ERRORS:
            problems.error(self.block.start, Message("foreign.block_shape"))
            return None

    def place(self, problems: Problems) -> Place:
        return self.block.start


def read_note(text: str, path: Path) -> Note:
    note = Note(monsters=[], mentions=[], encounters=[])
    if not _MAY_HOLD_BLOCKS.search(text):
        return note
    encounters: list[BlockRecord] = []
    for found in note_blocks(text, str(path)):
        body = _IMAGE_LINK.sub(r'image: "\g<file>"', found.body)
        if found.language != "statblock":
            body = keep_name_pairs(body)
        block = found._replace(body=_WIKI_LINK.sub(_link_label, body))
        if block.language == "statblock":
            _add_statblock(note, block, path.stem)
        elif block.language in ("encounter", "encounter-table"):
            encounters.extend(_encounters(block, path.stem))
    names = number_namesakes([encounter.name for encounter in encounters])
    for encounter, name in zip(encounters, names, strict=True):
        note.encounters.append(replace(encounter, name=name))
    return note


def _add_statblock(note: Note, block: NoteBlock, note_name: str) -> None:
    own_name = _top_value(block.body, "name")
    base_name = _top_value(block.body, *statblock.BASE_KEYS)
    record = BlockRecord(own_name or base_name or note_name, block, statblock.convert)
    if base_name and not own_name and not _OWN_FIGURES.search(block.body):
        note.mentions.append(record)
    else:
        note.monsters.append(record)


def _encounters(block: NoteBlock, note_name: str) -> Iterator[BlockRecord]:
    start = block.start
    for body in _ENCOUNTER_DIVIDER.split(block.body):
        if body.strip():
            name = _top_value(body, "name") or note_name
            yield BlockRecord(name, NoteBlock(block.language, body, start), tracker.convert)
        start = start._replace(line=start.line + body.count("\n"))


def _link_label(link: re.Match[str]) -> str:
    """What [[folder/note#heading|label]] shows. An embedded picture shows no words."""
    return "" if link["embed"] else re.split(r"[|/#]", link["target"])[-1]


def _top_value(body: str, *keys: str) -> str:
    """A top-level key's value, found without parsing, so that a broken block still has a name."""
    any_key = "|".join(keys)
    line = rf"^[\"']?(?:{any_key})[\"']?\s*:[ \t]*(?P<value>.*?)(?:{_TRAILING_COMMENT})?$"
    found = re.search(line, body, re.MULTILINE | re.IGNORECASE)
    return strip_markdown(found["value"].strip().strip("\"'")) if found else ""
