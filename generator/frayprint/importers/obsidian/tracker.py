"""An encounter of Obsidian's Initiative Tracker."""

import re
from typing import NamedTuple

from frayprint.importers.drafts import ForeignRecord, ForeignValue
from frayprint.importers.saved_records import open_with_someone
from frayprint.scenario.counts import is_count
from frayprint.yamltree import Pairs, place_of, with_place

_FRIEND_WORDS = ("ally", "friend", "friendly")
_FLAGS = (*_FRIEND_WORDS, "hidden")
# What holds the place of a figure that is left as the monster has it.
_BLANKS = ("", "null", "none", "undefined", "~", "-", "_", "?")
# A number, or dice or a number with a remark. '2nd Captain' is none.
_FIGURE = re.compile(r"[-+]?\d+(?:\.\d+|d\d[-+\d ]*| ?\([^:]*)?")
_QUOTED_NAME = re.compile(r"""(?P<quote>["'])(?P<name>.+?)(?P=quote)\s*(?:,(?P<rest>.*))?""")


class _TrackedCreature(NamedTuple):
    name: str
    called: str | None
    # Hit points, then armour class, then what we have no use for.
    figures: list[ForeignValue]
    is_friend: bool
    is_hidden: bool


def convert(block: ForeignRecord, name: str) -> Pairs:
    creatures = block.get("creatures") or []
    items = creatures if isinstance(creatures, list) else [creatures]
    entries = [_entry(item) for item in items if item and not _is_blank(item)]
    encounter = Pairs()
    encounter.place = place_of(block)
    encounter["name"] = with_place(name, encounter.place)
    encounter["monsters"] = [entry for entry in entries if entry.get("count") != "0"]
    open_with_someone(encounter["monsters"])
    return encounter


def is_figure_or_flag(part: object) -> bool:
    """Whether what follows a comma says something of the creature before it."""
    return _is_blank(part) or _word(part) in _FLAGS or bool(_FIGURE.fullmatch(_word(part)))


def _word(part: object) -> str:
    return str(part).strip().lower()


def _is_blank(part: object) -> bool:
    return _word(part) in _BLANKS


def _entry(item: ForeignValue) -> Pairs:
    """From 'Goblin' or '3: Goblin, 5, 15, 2', or from the same as keys or as a list."""
    entry = Pairs()
    entry.place = place_of(item)
    count, item = _count_and_creature(item)
    if count:
        entry["count"] = with_place(count, entry.place)
    creature = _from_keys(item) if isinstance(item, dict) else _from_sequence(item)
    entry["name"] = with_place(creature.name, place_of(creature.name, entry.place))
    for key, figure in zip(("hp", "ac"), creature.figures, strict=False):
        if _word(figure).isdecimal():
            entry[key] = with_place(_word(figure), entry.place)
    if creature.called:
        entry["called"] = creature.called
    if creature.is_friend:
        entry["side"] = "heroes"
    if creature.is_hidden:
        # The players see the boards and tokens, and those never show a latecomer.
        entry["late"] = "yes"
    return entry


def _count_and_creature(item: ForeignValue) -> tuple[str, ForeignValue]:
    """The count is empty if there is none."""
    if isinstance(item, dict) and len(item) == 1:
        [(key, creature)] = item.items()
        if key not in ("creature", "name"):
            return " ".join(key.split()), creature
    if isinstance(item, str):
        count, colon, creature = item.partition(":")
        if colon and is_count(count):
            return count.strip(), creature.strip()
    return "", item


def _from_keys(item: ForeignRecord) -> _TrackedCreature:
    has_own_name = "creature" in item and not _is_blank(item.get("name"))
    return _TrackedCreature(
        name=_unwrap_link(item.get("creature") or item["name"]),
        called=item["name"] if has_own_name else None,
        figures=[item.get("hp"), item.get("ac")],
        is_friend=any(_word(item.get(word)) == "true" for word in _FRIEND_WORDS),
        is_hidden=_word(item.get("hidden")) == "true",
    )


def _from_sequence(item: ForeignValue) -> _TrackedCreature:
    """The name comes first, or a list of the name and what this one is called."""
    name, *rest = item if isinstance(item, list) else _split_line(item)
    called = None
    if isinstance(name, list):
        name, called = [*name, None][:2]
    elif rest and not is_figure_or_flag(rest[0]):
        # As in the plug-in, this name also takes up the place of the hit points.
        called = rest[0]
    return _TrackedCreature(
        name=_unwrap_link(name),
        called=None if _is_blank(called) else called,
        figures=[part for part in rest if _word(part) not in _FLAGS],
        is_friend=any(_word(part) in _FRIEND_WORDS for part in rest),
        is_hidden="hidden" in map(_word, rest),
    )


def _split_line(line: str) -> list[str]:
    """The name, and each figure or flag. Commas before the first of those belong to the name."""
    if quoted := _QUOTED_NAME.fullmatch(line):
        return [quoted["name"], *(quoted["rest"] or "").split(",")]
    parts = line.split(",")
    figures_at = (at for at, part in enumerate(parts) if at and is_figure_or_flag(part))
    name_end = next(figures_at, len(parts))
    return [",".join(parts[:name_end]).strip(), *parts[name_end:]]


def _unwrap_link(name: ForeignValue) -> str:
    """To YAML, a link without quotes is a list in a list."""
    while isinstance(name, list):
        [name] = name
    if not isinstance(name, str):
        raise TypeError(name)
    return name
