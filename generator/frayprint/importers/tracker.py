"""An encounter of Obsidian's Initiative Tracker."""

import re
from typing import NamedTuple

from frayprint.importers.drafts import ForeignRecord, ForeignValue
from frayprint.scenario.counts import is_count
from frayprint.yamltree import Pairs, place_of, with_place

_FRIEND_WORDS = ("ally", "friend", "friendly")
# A comma before a figure or a flag. Any other comma is part of the name.
_NEXT_FIGURE = re.compile(r",\s*(?=[-\d,]|(?:ally|friend\w*|hidden)\b)")


class _TrackedCreature(NamedTuple):
    name: str
    called: str | None
    # Hit points, then armour class, then what we have no use for.
    figures: list[ForeignValue]
    is_friend: bool


def convert(block: ForeignRecord, name: str) -> Pairs:
    creatures = block.get("creatures") or []
    items = creatures if isinstance(creatures, list) else [creatures]
    encounter = Pairs()
    encounter.place = place_of(block)
    encounter["name"] = with_place(name, encounter.place)
    encounter["monsters"] = [_entry(item) for item in items if item]
    return encounter


def _entry(item: ForeignValue) -> Pairs:
    """From 'Goblin' or '3: Goblin, 5, 15, 2', or from the same as keys or as a list."""
    entry = Pairs()
    entry.place = place_of(item)
    if isinstance(item, dict) and len(item) == 1:
        [(key, value)] = item.items()
        if is_count(key):
            entry["count"] = key
            item = value
    creature = _from_keys(item) if isinstance(item, dict) else _from_sequence(item)
    entry["name"] = with_place(creature.name, place_of(creature.name, entry.place))
    for key, figure in zip(("hp", "ac"), creature.figures, strict=False):
        if str(figure).isdigit():
            entry[key] = with_place(figure, entry.place)
    if creature.called:
        entry["called"] = creature.called
    if creature.is_friend:
        entry["side"] = "heroes"
    return entry


def _from_keys(item: ForeignRecord) -> _TrackedCreature:
    return _TrackedCreature(
        name=item.get("creature") or item["name"],
        called=item.get("name") if "creature" in item else None,
        figures=[item.get("hp"), item.get("ac")],
        is_friend=any(str(item.get(word)).lower() == "true" for word in _FRIEND_WORDS),
    )


def _from_sequence(item: ForeignValue) -> _TrackedCreature:
    """The name comes first, or a list of the name and what this one is called."""
    name, *figures = item if isinstance(item, list) else _NEXT_FIGURE.split(item)
    called = None
    if isinstance(name, list):
        name, called = name
    is_friend = any(word in figures for word in _FRIEND_WORDS)
    return _TrackedCreature(name, called, figures, is_friend)
