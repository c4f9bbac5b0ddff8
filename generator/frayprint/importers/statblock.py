"""A block of Obsidian's Fantasy Statblocks."""

from collections.abc import Iterator

from frayprint.importers import common
from frayprint.importers.common import listing_of, with_remark
from frayprint.importers.drafts import ActionDraft, ForeignRecord, ForeignValue, MonsterDraft
from frayprint.importers.markup import strip_markdown
from frayprint.scenario.actions.parts import ABILITIES
from frayprint.scenario.creatures import SECTIONS
from frayprint.yamltree import Pairs, fold, place_of, with_place

BASE_KEYS = ("monster", "creature", "extends")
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


class _UnreadKeys:
    """A block whose keys are taken off as they are read, so that the rest can still be printed."""

    def __init__(self, block: ForeignRecord) -> None:
        self._values = {_fold_key(key): value for key, value in block.items()}

    def has(self, key: str) -> bool:
        return key in self._values

    def take_text(self, key: str) -> str:
        return _text(self._values.pop(key, ""))

    def take_items(self, key: str) -> list[ForeignValue]:
        value = self._values.pop(key, "")
        items = value if isinstance(value, list) else [value]
        return [item for item in items if _text(item)]

    def as_details(self) -> dict[str, str]:
        texts = {key: _text(value) for key, value in self._values.items() if key not in _SETTINGS}
        return {_label(key): text for key, text in texts.items() if text}


def convert(block: ForeignRecord, fallback_name: str) -> Pairs:
    keys = _UnreadKeys(block)
    base = _base_name(keys)
    name = keys.take_text("name") or base or fallback_name
    draft: MonsterDraft = {
        "name": with_place(name, place_of(block)),
        "based_on": base,
        "linked_picture": common.picture_link(block.get("image")),
        **_figures(keys),
        "without": _removals(keys, has_base=bool(base)),
        **_sections(keys),
        "details": keys.as_details(),
    }
    return common.monster(draft)


def _base_name(keys: _UnreadKeys) -> str:
    bases = [item for key in BASE_KEYS for item in keys.take_items(key)]
    return with_place(_text(bases[0]), place_of(bases[0])) if bases else ""


def _figures(keys: _UnreadKeys) -> MonsterDraft:
    take = keys.take_text
    hit_points = take("hp")
    hit_dice = take("hit_dice")
    scores = map(_text, keys.take_items("stats"))
    return {
        "type": with_remark(take("type"), take("subtype")),
        "ac": with_remark(take("ac"), take("ac_class")),
        "hp": with_remark(hit_points, hit_dice) if hit_points else hit_dice,
        **common.ability_scores(dict(zip(ABILITIES, scores, strict=False))),
        "saves": listing_of(map(_bonus, keys.take_items("saves"))),
        "skills": listing_of(map(_bonus, keys.take_items("skillsaves"))),
        "immune": common.immunities(take("damage_immunities"), take("condition_immunities")),
        "size": take("size"),
        "alignment": take("alignment"),
        "speed": take("speed"),
        "cr": take("cr"),
        "vulnerable": take("damage_vulnerabilities"),
        "resistant": take("damage_resistances"),
        "senses": take("senses"),
        "languages": take("languages"),
        "legendary_text": take("legendary_description"),
        "description": take("description"),
        "source": take("source"),
    }


def _bonus(item: ForeignValue) -> str:
    if not isinstance(item, dict):
        return _text(item)
    if "name" in item:
        return f"{item['name']} {_text(item.get('desc'))}"
    return common.bonuses(item.items())


def _removals(keys: _UnreadKeys, has_base: bool) -> list[str]:
    """What is not inherited: 'actions' replaces all the base's, and 'actions-' names some."""
    names = []
    for section in SECTIONS:
        if has_base and keys.has(section):
            names.append(section)
        for item in keys.take_items(f"{section}-"):
            names.append(_text(item.get("name") if isinstance(item, dict) else item))
    return names


def _sections(keys: _UnreadKeys) -> MonsterDraft:
    def section(key: str) -> list[ActionDraft]:
        return _actions(keys.take_items(key), key) + _actions(keys.take_items(f"{key}+"), key)

    traits = section("traits")
    if spells := keys.take_items("spells"):
        traits.append(common.action("Spellcasting", "\n".join(map(_text, spells))))
    # These have no section of their own on a card, so each says what it is.
    mythic = _actions(keys.take_items("mythic_actions"), "mythic_actions", "mythic")
    regional = _actions(keys.take_items("regional_effects"), "regional_effects", "regional")
    return {
        "traits": traits,
        "actions": section("actions"),
        "bonus_actions": section("bonus_actions"),
        "reactions": section("reactions"),
        "legendary_actions": section("legendary_actions") + mythic,
        "lair_actions": section("lair_actions") + regional,
    }


def _actions(items: list[ForeignValue], section: str, remark: str = "") -> list[ActionDraft]:
    """A text without a name goes on from the one before, or else is named for its section."""
    actions: list[ActionDraft] = []
    for item in items:
        for name, text in _names_and_texts(item):
            if name or not actions:
                actions.append(common.action(name or _label(section), text, remark))
            else:
                actions[-1]["text"] += f"\n{text}"
    return actions


def _names_and_texts(item: ForeignValue) -> Iterator[tuple[str, str]]:
    """From {name: …, desc: …}, from {Bite: text}, from [Bite, text] or from a bare text."""
    if isinstance(item, dict) and ("name" in item or "desc" in item):
        parts = [value for key, value in item.items() if key != "name"]
        yield _text(item.get("name")), _paragraphs(parts)
    elif isinstance(item, dict):
        for name, text in item.items():
            yield _text(name), _paragraphs([text])
    elif isinstance(item, list):
        name, *parts = item
        yield _text(name), _paragraphs(parts)
    else:
        yield "", _paragraphs([item])


def _paragraphs(parts: list[ForeignValue]) -> str:
    texts = (strip_markdown(part) if isinstance(part, str) else _text(part) for part in parts)
    return "\n".join(texts)


def _text(value: ForeignValue) -> str:
    if isinstance(value, dict):
        return listing_of(f"{key}: {_text(item)}" for key, item in value.items())
    if isinstance(value, list):
        return listing_of(map(_text, value))
    return listing_of([strip_markdown(value)])


def _fold_key(key: str) -> str:
    """Keeps the last hyphen of 'actions-', which has a meaning."""
    return f"{fold(key.rstrip('-'))}-" if key.endswith("-") else fold(key)


def _label(key: str) -> str:
    return key.replace("_", " ").capitalize()
