"""An encounter of Obsidian's Initiative Tracker."""

import re
from typing import Any

from frayprint.importers.common import Draft
from frayprint.scenario.counts import is_count
from frayprint.yamltree import Pairs, place_of, with_place


def _creature(item: Any) -> Pairs:
    """'Goblin', '3: Goblin, 5, 15, 2' (hit points, armour class, initiative), or those as keys or a list."""
    found = Pairs()
    found.place = place = place_of(item)
    if isinstance(item, dict) and len(item) == 1 and is_count(count := next(iter(item))):
        found["count"], item = count, item[count]
    if isinstance(item, dict):
        name, called = item.get("creature") or item["name"], "creature" in item and item.get("name")
        figures = [item.get("hp"), item.get("ac")]
        is_friend = any(
            str(item.get(key)).lower() == "true" for key in ("friend", "friendly", "ally")
        )
    else:
        name, *figures = (
            item
            if isinstance(item, list)
            else re.split(r",\s*(?=[-\d,]|(?:ally|friend\w*|hidden)\b)", item)
        )
        name, called = name if isinstance(name, list) else (name, "")
        is_friend = bool({"ally", "friend", "friendly"}.intersection(figures))
    found["name"] = with_place(name, place_of(name, place))
    found |= {
        key: with_place(n, place)
        for key, n in zip(("hp", "ac"), figures, strict=False)
        if str(n).isdigit()
    }
    found |= {
        key: value for key, value in (("called", called), ("side", is_friend and "heroes")) if value
    }
    return found


def convert(block: Draft, name: str) -> Pairs:
    creatures = block.get("creatures") or []
    items = creatures if isinstance(creatures, list) else [creatures]
    found = Pairs(
        name=with_place(name, place_of(block)), monsters=[_creature(item) for item in items if item]
    )
    found.place = place_of(block)
    return found
