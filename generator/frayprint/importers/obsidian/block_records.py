"""A block in a note, which is known by its name until it is used."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.importers.drafts import SHAPE_ERRORS, ForeignValue
from frayprint.importers.markup import WIKI_LINK, link_label, strip_markdown
from frayprint.importers.obsidian.note_blocks import NoteBlock
from frayprint.yaml_files import parse_yaml
from frayprint.yamltree import Pairs, Place, place_of

# A picture's link is to a file, whatever label or width follows it.
_IMAGE_LINK = re.compile(r"^image:[ \t]*[\"']?!?\[\[(?P<file>[^\[\]\"\\\n|#]+).*$", re.MULTILINE)
_LINKS_TO_NOTE = re.compile(r"^note:[ \t\"']*\[\[", re.MULTILINE)
# A value that starts with [label](address) and has no quotes.
_LEADING_LINK = re.compile(
    r"^(?P<key>[ \t]*(?:- +)?(?:[\w\"+~-]+: +)?)\[(?P<label>[^\[\]\n]*)\]\([^()\n]*\)", re.MULTILINE
)
# Narrower than YAML's comments, so that 'Door #2' keeps its number.
_TRAILING_COMMENT = re.compile(r"\s\s#|\s# \D")
_FIRST_IN_LIST = re.compile(r"\[(?!\[)(?P<first>[^,]*)(?:,.*)?\]")


class Standing(IntEnum):
    """Of several blocks with one name, the first of these is the one that fights."""

    BESTIARY = auto()
    NAMED = auto()
    ONE_OFF = auto()
    # It only shows a monster that is defined elsewhere.
    MENTION = auto()


@dataclass(frozen=True, eq=False)
class BlockRecord:
    name: str
    block: NoteBlock
    # From the parsed block and the name to our YAML.
    convert: Callable[[ForeignValue, str], Pairs]
    # A note's front matter, which gives what the block does not state.
    properties: NoteBlock | None = None
    standing: Standing = Standing.NAMED

    def read(self, problems: Problems) -> Pairs | None:
        parts = [part for part in (self.properties, self.block) if part and part.body.strip()]
        if not parts:
            problems.error(self.block.start, Message("foreign.empty_block"))
            return None
        parsed = [_parse(part, problems) for part in parts]
        if None in parsed:
            return None
        if self.properties is None and isinstance(parsed[0], dict) and "note" in parsed[0]:
            missing = Message("foreign.no_linked_note", name=str(parsed[0]["note"]))
            if len(parsed[0]) == 1:
                problems.error(self.block.start, missing)
                return None
            # Beside other keys, a text that is no link may be just a remark.
            if _LINKS_TO_NOTE.search(self.block.body):
                problems.note(self.block.start, missing)
        try:
            return self.convert(_merged(parsed), self.name)
        except SHAPE_ERRORS:
            problems.error(self.block.start, Message("foreign.block_shape"))
            return None

    def place(self, problems: Problems) -> Place:
        return self.block.start


def _parse(block: NoteBlock, problems: Problems) -> ForeignValue:
    # Links go first, since YAML would take one without quotes for a list.
    body = WIKI_LINK.sub(link_label, _IMAGE_LINK.sub(r'image: "\g<file>"', block.body))
    body = _LEADING_LINK.sub(r"\g<key>\g<label>", body)
    documents = parse_yaml(body, block.start, problems, lenient=True)
    if documents is None:
        return None
    return documents[0] if documents else Pairs()


def _merged(parsed: list[ForeignValue]) -> ForeignValue:
    if len(parsed) == 1:
        return parsed[0]
    merged = Pairs(pair for part in parsed for pair in part.items())
    merged.place = place_of(parsed[-1])
    return merged


def top_value(body: str, *keys: str) -> str:
    """A top-level key's value, found without parsing, so that a broken block still has a name."""
    found = _key_line(keys).search(f"\n{body}")
    if found is None:
        return ""
    value = _TRAILING_COMMENT.split(found["value"])[0].strip()
    if listed := _FIRST_IN_LIST.fullmatch(value):
        value = listed["first"].strip()
    if value[:1] in ("'", '"') and value.endswith(value[0]):
        value = value[1:-1].replace("''", "'").replace('\\"', '"')
    return strip_markdown(value)


@cache
def _key_line(keys: tuple[str, ...]) -> re.Pattern[str]:
    """Of a list or a folded text below the key, the first line is taken."""
    key = rf"\n[\"']?(?:{'|'.join(keys)})[\"']?[ \t]*:[ \t]*"
    return re.compile(rf"{key}(?:\n *- +|[>|]-?\n +)?(?P<value>.*)", re.IGNORECASE)
