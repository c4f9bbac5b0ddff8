"""The keys of a Fantasy Statblocks block, which are taken off as they are read."""

import re

from frayprint.importers.common import listing_of
from frayprint.importers.drafts import ForeignRecord, ForeignValue
from frayprint.importers.markup import strip_markdown
from frayprint.yamltree import fold

# What may follow a key: add to, take from and change what is inherited.
SIGNS = ("+", "-", "~")
# Settings of the plug-in and of Obsidian, which say nothing of the monster.
SETTINGS = frozenset(
    {
        *("layout", "image", "token", "dice", "render", "export", "bestiary", "note"),
        *("columns", "column_width", "column_height", "force_columns", "use_dice"),
        *("columnwidth", "columnheight", "forcecolumns", "statblock", "statblock_link"),
        *("tags", "aliases", "cssclasses", "cssclass", "css_classes", "css_class", "publish"),
        *("obsidian_uimode", "obsidianuimode", "obsidian_editing_mode", "note_type", "note_icon"),
        *("mtime", "roll_hp", "dg_publish", "permalink"),
    }
)
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")


class UnreadKeys:
    """What is left in the end can still be printed."""

    def __init__(self, block: ForeignRecord) -> None:
        self._values = {fold_key(key): value for key, value in block.items()}

    def has(self, key: str) -> bool:
        return key in self._values

    def left(self) -> dict[str, ForeignValue]:
        return {
            key: value for key, value in self._values.items() if split_sign(key)[0] not in SETTINGS
        }

    def take_text(self, key: str) -> str:
        return text_of(self._values.pop(key, ""))

    def take_list(self, key: str) -> list[ForeignValue]:
        """With its blanks, for where an item's position tells what it is."""
        value = self._values.pop(key, [])
        return value if isinstance(value, list) else [value]

    def take_items(self, key: str) -> list[ForeignValue]:
        return [item for item in self.take_list(key) if _says_something(item)]


def _says_something(value: ForeignValue) -> bool:
    if isinstance(value, dict):
        is_entry = "name" in value or "desc" in value
        return any(map(_says_something, value.values() if is_entry else value))
    if isinstance(value, list):
        return any(map(_says_something, value))
    return bool(listing_of([value]))


def text_of(value: ForeignValue) -> str:
    if isinstance(value, dict) and value.keys() == {"name", "desc"}:
        return listing_of([text_of(value["name"]), text_of(value["desc"])], " ")
    if isinstance(value, dict):
        return listing_of(f"{text_of(key)}: {text_of(item)}" for key, item in value.items())
    if isinstance(value, list):
        return listing_of(map(text_of, value))
    return listing_of([strip_markdown(value)])


def split_sign(key: str) -> tuple[str, str]:
    return (key[:-1], key[-1]) if key.endswith(SIGNS) else (key, "")


def fold_key(typed: str) -> str:
    """'spellsNotes' as 'spells_notes'. The hyphen of 'actions-' has a meaning, and stays."""
    key, sign = split_sign(typed.strip())
    return fold(_WORD_START.sub("_", key)) + sign


def label_of(key: str) -> str:
    words = key.replace("_", " ").strip()
    return words.upper() if len(words) <= len("xp") else words.capitalize()
