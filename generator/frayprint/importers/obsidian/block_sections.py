"""The traits and actions of a Fantasy Statblocks block, under whatever keys its layout has."""

from collections.abc import Iterator
from typing import NamedTuple

from frayprint.importers import common
from frayprint.importers.drafts import ActionDraft, ForeignValue
from frayprint.importers.markup import strip_markdown
from frayprint.importers.obsidian.block_keys import UnreadKeys, label_of, split_sign, text_of
from frayprint.scenario.creatures import SECTIONS
from frayprint.yamltree import fold


class _Home(NamedTuple):
    """Where the entries of one of the block's keys go."""

    section: str
    heading: str = ""
    remark: str = ""


_HOMES = {
    **{section: _Home(section) for section in SECTIONS},
    # These share a section with others, so each says what it is.
    "mythic_actions": _Home("legendary_actions", remark="mythic"),
    "regional_effects": _Home("lair_actions", remark="regional"),
    # The keys of the plug-in's other layouts.
    "attacks": _Home("actions"),
    "abilities_top": _Home("traits"),
    "abilities_mid": _Home("traits"),
    "abilities_bot": _Home("traits"),
}
# The plug-in's own monsters repeat under these what their text says.
_REPEATED_FIGURES = ("attack_bonus", "damage_dice", "damage_bonus")
# Texts that lead in to a section, which become traits of these names.
_INTRODUCTIONS = {
    "mythic_description": "Mythic actions",
    "lair_description": "Lair",
    "regional_description": "Regional effects",
}


class BlockSections(NamedTuple):
    entries: dict[str, list[ActionDraft]]
    # The whole sections that are not inherited, and the single entries that are not.
    without: list[str]
    removes: dict[str, str]


def take_sections(keys: UnreadKeys, has_base: bool, replaces_base: bool) -> BlockSections:
    """With `replaces_base`, a key with no sign stands in place of the base's whole section."""
    found = BlockSections({section: [] for section in SECTIONS}, [], {})
    spells = _spellcasting(keys)
    for key, home in (_HOMES | _own_sections(keys)).items():
        is_stated = keys.has(key)
        entries, removed = _take_section(keys, key, home, has_base)
        found.entries[home.section].extend(entries)
        if replaces_base and is_stated and (key in SECTIONS or (home.heading and entries)):
            found.without.append(home.heading or key)
        if has_base and removed:
            names = [found.removes.get(home.section), *removed]
            found.removes[home.section] = common.listing_of(names, "; ")
    found.entries["traits"].extend(spells)
    for key, name in _INTRODUCTIONS.items():
        if text := keys.take_text(key):
            found.entries["traits"].append(common.action(name, text))
    return found


def _own_sections(keys: UnreadKeys) -> dict[str, _Home]:
    """Any other key that holds names with texts."""
    own = (split_sign(key)[0] for key, value in keys.left().items() if _holds_entries(value))
    return {key: _Home("traits", label_of(key)) for key in own if key not in _HOMES}


def _holds_entries(value: ForeignValue) -> bool:
    items = value if isinstance(value, list) else [value]
    return any(isinstance(item, dict) and ("name" in item or "desc" in item) for item in items)


def _take_section(
    keys: UnreadKeys, key: str, home: _Home, has_base: bool
) -> tuple[list[ActionDraft], list[str]]:
    """Its entries, and the names of the inherited ones that it goes without."""
    stated = _entries(keys.take_items(key), key, home)
    own_names = {fold(entry["name"]) for entry in stated}
    removed = [_name_in(item) for item in keys.take_items(f"{key}-")]
    unwanted = set(map(fold, removed))
    entries = [entry for entry in stated if fold(entry["name"]) not in unwanted]
    for change in _entries(keys.take_items(f"{key}~"), key, home):
        name = fold(change["name"])
        if name in own_names:
            entries = [change if fold(entry["name"]) == name else entry for entry in entries]
        else:
            entries.append({**change, "replaces": "yes"} if has_base else change)
    for added in _entries(keys.take_items(f"{key}+"), key, home):
        entries.append({**added, "replaces": "no"} if has_base else added)
    return entries, [name for name in removed if fold(name) not in own_names]


def _name_in(item: ForeignValue) -> str:
    name, text = next(_names_and_texts(item))
    return name or text


def _spellcasting(keys: UnreadKeys) -> list[ActionDraft]:
    spells = [text_of(item) for item in keys.take_items("spells")]
    notes = keys.take_text("spells_notes")
    added = "\n".join(map(text_of, keys.take_items("spells+")))
    if spells:
        return [common.action("Spellcasting", "\n".join(filter(None, [*spells, added, notes])))]
    # Under other names, so that inherited spells stay.
    texts = {"Further spells": added, "Spell notes": notes}
    return [common.action(name, text) for name, text in texts.items() if text]


def _entries(items: list[ForeignValue], key: str, home: _Home) -> list[ActionDraft]:
    """A text without a name goes on from the one before, or else is named for its section."""
    entries: list[ActionDraft] = []
    for item in items:
        for name, text in _names_and_texts(item):
            if name or not entries:
                title = name or label_of(key if home.heading or home.remark else home.section)
                entries.append(common.action(title, text, home.remark))
            else:
                entries[-1]["text"] += f"\n{text}"
    return [{**entry, "heading": home.heading} for entry in entries] if home.heading else entries


def _names_and_texts(item: ForeignValue) -> Iterator[tuple[str, str]]:
    """From {name: …, desc: …}, from {Bite: text}, from [Bite, text] or from a bare text."""
    if isinstance(item, dict) and ("name" in item or "desc" in item):
        skipped = ("name", *_REPEATED_FIGURES) if item.get("desc") else ("name",)
        parts = [_part(key, value) for key, value in item.items() if key not in skipped]
        yield text_of(item.get("name")), _paragraphs(parts)
    elif isinstance(item, dict):
        for name, text in item.items():
            yield text_of(name), _paragraphs([text])
    elif isinstance(item, list):
        name, *parts = item
        yield text_of(name), _paragraphs(parts)
    else:
        yield "", _paragraphs([item])


def _part(key: str, value: ForeignValue) -> ForeignValue:
    """A bare figure, as under 'bonus' or 'damage', means nothing without its key."""
    if key in ("desc", "text", "description", "entries", "traits"):
        return value
    return {label_of(key): value} if text_of(value) else ""


def _paragraphs(parts: list[ForeignValue]) -> str:
    texts = (strip_markdown(part) if isinstance(part, str) else text_of(part) for part in parts)
    return "\n".join(filter(None, texts))
