"""Joins the copies of a monster, such as its JSON export and its Markdown note, into one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.scenario.monsters import HIT_DIE_OF_SIZE, Monster
from frayprint.yamltree import fold

# Monsters that differ in any of these are variants. A picture's path holds only in its own file.
_MUST_AGREE = ("actions", "based_on", "edition", "picture", "linked_picture")
# One copy may have only some of what these list. Any other key is there in whole, or not at all.
_LISTS_OF_FACTS = (
    *("ac", "hp", "type", "speed", "senses", "languages", "details"),
    *("saves", "skills", "vulnerable", "resistant", "immune"),
)
# Keeps a file with a thousand monsters of one name quick to read.
_MOST_COMPARED = 10
_BETWEEN_FACTS = re.compile(r"[,;()]")
# Bullets, spaces, full stops, and the "e" that some tools put in "1e/Day Each".
_LAYOUT = re.compile(r"\n[-*•] |[\s.]|(?<=\d)e(?=/)")
_PLAIN_SIGNS = str.maketrans("–−’", "--'")


@dataclass
class JoinedCopies:
    """The first of some copies, with all that the later ones add to it."""

    position: int
    monster: Monster
    added_keys: set[str] = field(default_factory=set)


def join_copies(monsters: Sequence[Monster], problems: Problems) -> list[JoinedCopies]:
    """Monsters that share a name but disagree on anything are not copies, and all are kept."""
    kept: list[JoinedCopies] = []
    by_name: dict[tuple[str, str], list[JoinedCopies]] = {}
    copies: list[Monster] = []
    for position, monster in enumerate(monsters):
        hit_points = str(monster.hp.value) if monster.hp else ""
        namesakes = by_name.setdefault((fold(monster.name), hit_points), [])
        if any(_take_in(earlier, monster) for earlier in namesakes[:_MOST_COMPARED]):
            copies.append(monster)
        else:
            kept.append(JoinedCopies(position, monster))
            namesakes.append(kept[-1])
    if copies:
        note = Message("loading.copies", count=len(copies), name=copies[0].name)
        problems.note(copies[0].at(), note)
    return kept


def _take_in(earlier: JoinedCopies, later: Monster) -> bool:
    """Whether the later is a copy. If so, the earlier gets whatever only the later says."""
    first_facts, later_facts = _facts(earlier.monster), _facts(later)
    differing = {key for key in first_facts if first_facts[key] != later_facts[key]}
    # One format may lack what another has. Within one format, any difference was meant.
    may_differ = later.hp is not None and _format(earlier.monster) != _format(later)
    if differing and not (may_differ and differing.isdisjoint(_MUST_AGREE)):
        return False
    # Published copies often have a wrong size. One that does not go with the hit die gives way.
    if "size" in differing and _size_fits(earlier.monster) != _size_fits(later):
        (first_facts if _size_fits(later) else later_facts)["size"] = set()
    fuller = {key for key in differing if later_facts[key] > first_facts[key]}
    if not all(later_facts[key] < first_facts[key] for key in differing - fuller):
        return False
    earlier.monster = earlier.monster.changed(**{key: getattr(later, key) for key in fuller})
    earlier.added_keys |= fuller
    return True


def _size_fits(monster: Monster) -> bool:
    sides = HIT_DIE_OF_SIZE.get(monster.size.lower().split(" ")[0])
    return bool(monster.hp and re.search(rf"d{sides}\b", monster.hp.remark))


def _format(monster: Monster) -> str:
    return PurePath(monster.at().file).suffix.lower()


def _facts(monster: Monster) -> dict[str, set[str]]:
    """What each key says, without regard to case and spacing."""
    stated = monster.model_dump()
    facts = {}
    for key in Monster.model_fields:
        parts = _parts(stated.get(key))
        if key not in _LISTS_OF_FACTS:
            parts = ["|".join(parts)]
        facts[key] = set(map(_bare, parts)) - {""}
    return facts


def _bare(text: str) -> str:
    return _LAYOUT.sub("", text).translate(_PLAIN_SIGNS).casefold()


def _parts(value: object) -> list[str]:
    if isinstance(value, dict):
        return [f"{label}:{','.join(_parts(item))}" for label, item in sorted(value.items())]
    if isinstance(value, list | tuple):
        return [part for item in value for part in _parts(item)]
    return [] if value is None else _BETWEEN_FACTS.split(str(value))
