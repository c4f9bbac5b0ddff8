"""A block of Obsidian's Fantasy Statblocks."""

from typing import Any

from frayprint.importers.common import Draft, bonuses, entry, listing_of, remarked, unmarked
from frayprint.scenario.creatures import SECTIONS
from frayprint.scenario.wording import ABILITIES
from frayprint.yamltree import fold, place_of, with_place

BASE_KEYS = ("monster", "creature", "extends")
# These have no section of their own on a card, so each entry says what it is.
_OTHER_SECTIONS = {
    "mythic_actions": ("legendary_actions", "mythic"),
    "regional_effects": ("lair_actions", "regional"),
}
_PLAIN = {
    "size": "size",
    "alignment": "alignment",
    "speed": "speed",
    "cr": "cr",
    "damage_vulnerabilities": "vulnerable",
    "damage_resistances": "resistant",
    "senses": "senses",
    "languages": "languages",
    "legendary_description": "legendary_text",
    "description": "description",
    "source": "source",
}
# Settings of the plug-in and of Obsidian, which say nothing of the monster.
_SETTINGS = (
    "layout",
    "image",
    "token",
    "dice",
    "render",
    "columns",
    "columnwidth",
    "columnheight",
    "forcecolumns",
    "bestiary",
    "statblock",
    "export",
    "modifier",
    "note",
    "tags",
    "aliases",
    "cssclasses",
    "cssclass",
    "obsidianuimode",
    "fage_stats",
)


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return listing_of(f"{key}: {_text(item)}" for key, item in value.items())
    return (
        listing_of(map(_text, value)) if isinstance(value, list) else listing_of([unmarked(value)])
    )


def _listed(value: Any) -> list[Any]:
    return [item for item in (value if isinstance(value, list) else [value]) if _text(item)]


def _bonuses(value: Any) -> str:
    def one(item: Any) -> str:
        if not isinstance(item, dict):
            return _text(item)
        return (
            f"{item['name']} {_text(item.get('desc'))}" if "name" in item else bonuses(item.items())
        )

    return listing_of(map(one, _listed(value)))


def _entries(value: Any, section: str, remark: str = "") -> list[Draft]:
    found: list[Draft] = []
    for item in _listed(value):
        if isinstance(item, dict) and {"name", "desc"} & item.keys():
            pairs = [(item.get("name"), [rest for key, rest in item.items() if key != "name"])]
        elif isinstance(item, dict):
            pairs = [(name, [text]) for name, text in item.items()]
        else:
            pairs = [(item[0], item[1:])] if isinstance(item, list) else [("", [item])]
        for name, parts in pairs:
            text = "\n".join(
                unmarked(part) if isinstance(part, str) else _text(part) for part in parts
            )
            if _text(name) or not found:
                found.append(
                    entry(_text(name) or section.replace("_", " ").capitalize(), text, remark)
                )
            else:
                found[-1]["text"] += f"\n{text}"
    return found


def convert(block: Draft) -> Draft:
    """Reads keys off `rest`, so that whatever is left over is still printed, as a detail."""
    rest = {fold(key.rstrip("-")) + "-" * key.endswith("-"): value for key, value in block.items()}

    def take(key: str) -> str:
        return _text(rest.pop(key, ""))

    bases = [value for key in BASE_KEYS for value in _listed(rest.pop(key, ""))]
    base = with_place(_text(bases[0]), place_of(bases[0])) if bases else ""
    draft: Draft = {
        "name": with_place(take("name") or base, place_of(block)),
        "based_on": base,
        "type": remarked(take("type"), take("subtype")),
        "ac": remarked(take("ac"), take("ac_class")),
        "hp": remarked(hp, take("hit_dice")) if (hp := take("hp")) else take("hit_dice"),
        **dict(zip(ABILITIES, map(_text, _listed(rest.pop("stats", ""))), strict=False)),
        "saves": _bonuses(rest.pop("saves", "")),
        "skills": _bonuses(rest.pop("skillsaves", "")),
        "immune": listing_of([take("damage_immunities"), take("condition_immunities")], "; "),
        **{ours: take(theirs) for theirs, ours in _PLAIN.items()},
        "without": [],
    }
    for section in SECTIONS:
        # A section replaces the base monster's; 'actions+' adds to it, and 'actions-' takes from it.
        if base and section in rest:
            draft["without"].append(section)
        draft["without"] += [found["name"] for found in _removed(rest.pop(f"{section}-", ""))]
        draft[section] = [
            found
            for key in (section, f"{section}+")
            for found in _entries(rest.pop(key, ""), section)
        ]
    if spells := _listed(rest.pop("spells", "")):
        draft["traits"].append(entry("Spellcasting", "\n".join(map(_text, spells))))
    for section, (ours, remark) in _OTHER_SECTIONS.items():
        draft[ours] += _entries(rest.pop(section, ""), section, remark)
    details = {
        key.replace("_", " ").capitalize(): _text(value)
        for key, value in rest.items()
        if key not in _SETTINGS
    }
    return draft | {"details": {label: text for label, text in details.items() if text}}


def _removed(value: Any) -> list[Draft]:
    return [
        {"name": _text(item.get("name") if isinstance(item, dict) else item)}
        for item in _listed(value)
    ]
