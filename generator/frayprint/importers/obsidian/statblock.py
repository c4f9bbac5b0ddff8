"""A block of Obsidian's Fantasy Statblocks."""

import re
from typing import cast

from frayprint.importers import common
from frayprint.importers.common import listing_of, with_remark
from frayprint.importers.drafts import ForeignRecord, ForeignValue, MonsterDraft
from frayprint.importers.obsidian.block_keys import UnreadKeys, label_of, split_sign, text_of
from frayprint.importers.obsidian.block_sections import take_sections
from frayprint.scenario.abilities import ABILITIES
from frayprint.yamltree import Pairs, fold, place_of, with_place

# The first two name a monster whose sections the block's replace. The last merges with them.
BASE_KEYS = ("monster", "creature", "extends")

# The plug-in's keys that hold a text, and ours.
_TEXT_KEYS = {
    **{key: key for key in ("size", "alignment", "speed", "cr", "senses", "languages")},
    **{key: key for key in ("description", "source")},
    "damage_vulnerabilities": "vulnerable",
    "damage_resistances": "resistant",
    "legendary_description": "legendary_text",
}
_BONUS_KEYS = {
    "saves": "saves",
    "skillsaves": "skills",
    "skill_saves": "skills",
    "skills": "skills",
}
_IMMUNITY_KEYS = {"damage_immunities": "damage", "condition_immunities": "conditions"}
# A figure, and the key of the words that follow it in brackets.
_REMARK_KEYS = {"type": "subtype", "ac": "ac_class", "hp": "hit_dice"}
_OUR_KEYS = {
    **_TEXT_KEYS,
    **_BONUS_KEYS,
    **dict.fromkeys(_IMMUNITY_KEYS, "immune"),
    **{key: key for key in _REMARK_KEYS},
}
# Lists of figures whose layout has a heading for each.
_FIGURE_TABLES = {
    "ability_mods": ("Modifiers", tuple(map(common.abbreviation, ABILITIES))),
    "fage_stats": (
        "Abilities",
        (
            *("Accuracy", "Communication", "Constitution", "Dexterity", "Fighting"),
            *("Intelligence", "Perception", "Strength", "Willpower"),
        ),
    ),
}
# The Pathfinder layout's lines of figures, which are written as sections with one entry.
_LINE_KEYS = {"perception": "Perception", "armorclass": "Defences", "health": "Health"}
_NUMBERED_TAG = re.compile(r"(?:trait|rare)_\d+")


def convert(block: ForeignRecord, name: str) -> Pairs:
    """`name` is the one that it is listed under, which a one-off block does not state."""
    keys = UnreadKeys(block)
    recalled = _base_names(keys, "monster", "creature")[:1]
    bases = recalled + _base_names(keys, "extends")
    keys.take_text("name")
    changes = _Changes(keys, has_base=bool(bases))
    figures = _figures(keys, changes)
    layout_details = _layout_details(keys)
    sections = take_sections(keys, has_base=bool(bases), replaces_base=bool(recalled))
    details = layout_details | _other_details(keys, changes)
    draft: MonsterDraft = {
        "name": with_place(name, place_of(block)),
        "based_on": bases[0] if bases else "",
        "also_based_on": bases[1:],
        "linked_picture": common.picture_link(block.get("image")),
        **figures,
        "without": sections.without,
        "adds": changes.adds,
        "removes": changes.removes | sections.removes,
        **cast(MonsterDraft, sections.entries),
        "details": details,
    }
    return common.monster(draft)


class _Changes:
    """Takes a key's text, and gathers what its '+' and '-' do to the one that is inherited."""

    def __init__(self, keys: UnreadKeys, has_base: bool) -> None:
        self._keys = keys
        self.has_base = has_base
        self.adds: dict[str, str] = {}
        self.removes: dict[str, str] = {}

    def take(self, key: str) -> str:
        our_key = _OUR_KEYS.get(key) or label_of(key)
        self.add(our_key, self._text(f"{key}+"))
        self.remove(our_key, self._text(f"{key}-"))
        stated = self._text(key)
        return self._text(f"{key}~") or stated

    def add(self, our_key: str, words: str) -> None:
        if words:
            self.adds[our_key] = listing_of([self.adds.get(our_key), words])

    def remove(self, our_key: str, words: str) -> None:
        if words:
            self.removes[our_key] = listing_of([self.removes.get(our_key), words])

    def _text(self, key: str) -> str:
        if split_sign(key)[0] in _BONUS_KEYS:
            return listing_of(map(_bonus, self._keys.take_items(key)))
        return self._keys.take_text(key)


def _base_names(keys: UnreadKeys, *base_keys: str) -> list[str]:
    items = [item for key in base_keys for item in keys.take_items(key)]
    return [with_place(text_of(item), place_of(item)) for item in items]


def _figures(keys: UnreadKeys, changes: _Changes) -> MonsterDraft:
    figures = {our_key: changes.take(key) for key, our_key in _TEXT_KEYS.items()}
    for key, our_key in _BONUS_KEYS.items():
        figures[our_key] = listing_of([figures.get(our_key), changes.take(key)])
    for key, remark_key in _REMARK_KEYS.items():
        figure, remark = changes.take(key), keys.take_text(remark_key)
        if figure:
            figures[key] = with_remark(figure, remark)
        elif changes.has_base:
            changes.add(key, with_remark(None, remark))
        else:
            figures[key] = remark
    figures["immune"] = _immunities(changes)
    return {**cast(MonsterDraft, figures), **common.ability_scores(_scores(keys))}


def _immunities(changes: _Changes) -> str:
    """We have one key for the plug-in's two, and one of them alone leaves the other inherited."""
    stated = {kind: changes.take(key) for key, kind in _IMMUNITY_KEYS.items()}
    if all(stated.values()) or not changes.has_base:
        return common.immunities(*stated.values())
    for kind, words in stated.items():
        if words:
            changes.remove("immune", kind)
            changes.add("immune", words)
    return ""


def _scores(keys: UnreadKeys) -> dict[str, str]:
    """A dash holds the place of a score that the monster lacks."""
    items = keys.take_list("stats")
    if len(items) == 1 and isinstance(items[0], str):
        items = re.split(r" *, *", items[0])
    if items and all(isinstance(item, dict) for item in items):
        pairs = (pair for item in items for pair in item.items())
        by_name = {common.abbreviation(name): text_of(score) for name, score in pairs}
        return {ability: by_name.get(common.abbreviation(ability), "") for ability in ABILITIES}
    return dict(zip(ABILITIES, map(text_of, items), strict=False))


def _bonus(item: ForeignValue) -> str:
    if not isinstance(item, dict):
        return text_of(item)
    if "name" in item:
        return _line_entry(item, "Skills")
    return common.bonuses((text_of(name), text_of(bonus) or None) for name, bonus in item.items())


def _line_entry(item: ForeignValue, label: str) -> str:
    """Without a name that only repeats the label of its line."""
    if not isinstance(item, dict) or "name" not in item:
        return text_of(item)
    name, text = text_of(item["name"]), text_of(item.get("desc"))
    if fold(name) == fold(label):
        return text.removeprefix(label).strip("; ")
    return listing_of([name, text], " ").strip("; ")


def _layout_details(keys: UnreadKeys) -> dict[str, str]:
    bonus = keys.take_text("modifier")
    details = {"Initiative": f"+{bonus}" if bonus[:1].isdigit() else bonus}
    for key, (label, headings) in _FIGURE_TABLES.items():
        figures = [text_of(item) or None for item in keys.take_list(key)]
        details[label] = common.bonuses(zip(headings, figures, strict=False))
    for key, label in _LINE_KEYS.items():
        details[label] = listing_of((_line_entry(one, label) for one in keys.take_items(key)), "; ")
    tag_keys = filter(_NUMBERED_TAG.fullmatch, keys.left())
    details["Tags"] = listing_of(map(keys.take_text, tag_keys))
    return {label: text for label, text in details.items() if text}


def _other_details(keys: UnreadKeys, changes: _Changes) -> dict[str, str]:
    unread = dict.fromkeys(split_sign(key)[0] for key in keys.left())
    texts = {label_of(key): changes.take(key) for key in unread}
    # This is the tracker's setting, unless it names who plays.
    if texts.get("Player") in ("true", "false"):
        del texts["Player"]
    return {label: text for label, text in texts.items() if label and text}
