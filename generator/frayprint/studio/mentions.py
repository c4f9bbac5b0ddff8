"""Where a night names one of its heroes or monsters, so that a new name can be written there."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from frayprint.scenario.counts import singulars
from frayprint.studio.editing.edits import FormPath
from frayprint.yamltree import fold

# As in 'Goblin B'.
_LETTER = re.compile(r" [A-Z]{1,2}$")


class Mention(NamedTuple):
    path: FormPath
    # What follows the name there.
    ending: str = ""


def hero_mentions(data: dict[str, Any], index: int) -> list[Mention]:
    names = _names(data, "heroes")
    name = names.pop(index, "")
    if not name or name in names.values():
        return []
    patterns = (
        "encounters.*.heroes.*.name",
        "encounters.*.monsters.*.against",
        "encounters.*.surprised.*",
    )
    return [Mention(path) for path, typed in _texts(data, *patterns) if fold(typed) == name]


def monster_mentions(data: dict[str, Any], index: int) -> list[Mention]:
    names = _names(data, "monsters")
    name = names.pop(index, "")
    # Of two namesakes, the first is the one that is meant.
    if not name or any(other == name for at, other in names.items() if at < index):
        return []

    def means_it(typed: str) -> bool:
        readings = map(fold, (typed, *singulars(typed)))
        return next((one for one in readings if one in (name, *names.values())), None) == name

    patterns = (
        "encounters.*.monsters.*.name",
        "wandering.*.rows.*.monsters.*.name",
        "monsters.*.based_on",
        "monsters.*.also_based_on.*",
    )
    found = [
        Mention(path)
        for path, typed in _texts(data, *patterns)
        # Its own base is another monster of the same name.
        if means_it(typed) and path[:2] != ("monsters", index)
    ]
    fights = {path[1] for path, _ in found if path[0] == "encounters"}
    heroes = _names(data, "heroes").values()
    for path, typed in _texts(data, "encounters.*.surprised.*", "encounters.*.monsters.*.against"):
        if path[1] not in fights or fold(typed) in heroes:
            continue
        if means_it(typed):
            found.append(Mention(path))
        elif (letter := _LETTER.search(typed)) and means_it(typed[: letter.start()]):
            found.append(Mention(path, letter[0]))
    return found


def _names(data: dict[str, Any], key: str) -> dict[int, str]:
    return {int(path[1]): fold(name) for path, name in _texts(data, f"{key}.*.name")}


def _texts(data: object, *patterns: str) -> Iterator[tuple[FormPath, str]]:
    """Each text at some paths, in which a star stands for every item of a list."""
    for pattern in patterns:
        yield from _follow(data, pattern.split("."), ())


def _follow(value: object, steps: list[str], path: FormPath) -> Iterator[tuple[FormPath, str]]:
    if not steps:
        if isinstance(value, str):
            yield path, value
    elif steps[0] == "*" and isinstance(value, list):
        for index, item in enumerate(value):
            yield from _follow(item, steps[1:], (*path, index))
    elif isinstance(value, dict):
        yield from _follow(value.get(steps[0]), steps[1:], (*path, steps[0]))


def places_to_clear(data: dict[str, Any], among: str, index: int) -> list[FormPath]:
    """What goes with a hero or a monster, in an order in which no deletion moves a later one."""
    names = _names(data, among)
    if list(names.values()).count(names.get(index, "")) > 1:
        # Its namesake takes over.
        return []
    find = hero_mentions if among == "heroes" else monster_mentions
    # A monster that is based on it would lose its figures in silence, so that stays an error.
    paths = [path for path, _ in find(data, index) if path[0] != "monsters"]
    places = {path[:-1] if path[-1] == "name" else path for path in paths}
    for row in {place[:4] for place in places if place[0] == "wandering"}:
        lines = _texts(data, "wandering.*.rows.*.monsters.*.name")
        if all(path[:-1] in places for path, _ in lines if path[:4] == row):
            places.add(row)
    outermost = (one for one in places if not any(one[:n] in places for n in range(len(one))))
    return sorted(outermost, reverse=True)
