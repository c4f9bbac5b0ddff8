"""The .monster files of Tetra-cube's stat block generator.

They hold what was entered in its form. The figures are worked out from that, as its page does.
"""

from frayprint.importers import common
from frayprint.importers.common import listing_of, with_remark
from frayprint.importers.drafts import ActionDraft, ForeignRecord, MonsterDraft
from frayprint.importers.tetra_figures import (
    OWN_RATING,
    ability_bonus,
    armour_class,
    hit_points,
    number_at,
    proficiency,
    shown_text,
)
from frayprint.scenario.abilities import ABILITIES

NAME_KEY = "name"

_PASSIVE_BASE = 10
_VULNERABLE, _RESISTANT, _IMMUNE = "v", "r", "i"


def recognises(record: ForeignRecord) -> bool:
    return "strPoints" in record and "armorName" in record


def convert(record: ForeignRecord) -> MonsterDraft:
    conditions = listing_of(item["name"].lower() for item in record.get("conditions") or ())
    rating = record.get("cr")
    draft: MonsterDraft = {
        "name": record["name"],
        "size": record["size"].capitalize(),
        "type": with_remark(record.get("type"), record.get("tag")),
        "alignment": record.get("alignment"),
        "ac": armour_class(record),
        "hp": hit_points(record),
        "speed": _speed(record),
        **common.ability_scores(
            {name: record[f"{common.abbreviation(name).lower()}Points"] for name in ABILITIES}
        ),
        "cr": record.get("customCr") if rating in OWN_RATING else rating,
        "saves": common.bonuses(
            (save["name"], ability_bonus(record, save["name"]) + proficiency(record))
            for save in record.get("sthrows") or ()
        ),
        "skills": common.bonuses(
            (skill["name"], _skill_bonus(record, skill)) for skill in record.get("skills") or ()
        ),
        "vulnerable": _damage_types(record, _VULNERABLE),
        "resistant": _damage_types(record, _RESISTANT),
        "immune": common.immunities(_damage_types(record, _IMMUNE), conditions),
        "senses": _senses(record),
        "languages": _languages(record),
        "traits": _actions(record, "abilities"),
        "actions": _actions(record, "actions"),
        # The key has had both names.
        "bonus_actions": [*_actions(record, "bonusActions"), *_actions(record, "bonus")],
        "reactions": _actions(record, "reactions"),
    }
    return draft | _legendary_parts(record) if record.get("isLegendary") else draft


def _speed(record: ForeignRecord) -> str:
    if record.get("customSpeed"):
        return shown_text(record, "speedDesc")
    modes = {mode: number_at(record, f"{mode}Speed") for mode in ("burrow", "climb", "fly", "swim")}
    hovers = bool(modes["fly"] and record.get("hover"))
    return common.speeds({"walk": number_at(record, "speed"), **modes, "hover": hovers})


def _skill_bonus(record: ForeignRecord, skill: ForeignRecord) -> int:
    """A skill with a note is one with expertise."""
    times = 2 if "note" in skill else 1
    return ability_bonus(record, skill["stat"]) + times * proficiency(record)


def _damage_types(record: ForeignRecord, kind: str) -> str:
    def names(key: str) -> list[str]:
        return [item["name"].lower() for item in record.get(key) or () if item["type"] == kind]

    return listing_of([listing_of(names("damagetypes")), *names("specialdamage")], "; ")


def _senses(record: ForeignRecord) -> str:
    senses = []
    for sense in common.SENSES:
        if feet := number_at(record, sense):
            is_blind = sense == "blindsight" and record.get("blind")
            remark = "blind beyond this radius" if is_blind else ""
            senses.append(with_remark(f"{sense} {feet} ft.", remark))
    perception = ability_bonus(record, "wis")
    for skill in record.get("skills") or ():
        if skill["name"].lower() == "perception":
            perception = _skill_bonus(record, skill)
    return listing_of([*senses, f"passive Perception {_PASSIVE_BASE + perception}"])


def _languages(record: ForeignRecord) -> str:
    languages = record.get("languages") or ()
    parts = [item["name"] for item in languages if item.get("speaks", True)]
    if understood := [item["name"] for item in languages if not item.get("speaks", True)]:
        names = listing_of([listing_of(understood[:-1]), understood[-1]], " and ")
        parts.append(listing_of([f"understands {names}", record.get("understandsBut")], " but "))
    if feet := number_at(record, "telepathy"):
        parts.append(f"telepathy {feet} ft.")
    return listing_of(parts)


def _actions(record: ForeignRecord, key: str, remark: str = "") -> list[ActionDraft]:
    return [
        common.action(item["name"], shown_text(record, "desc", item), remark)
        for item in record.get(key) or ()
    ]


def _legendary_parts(record: ForeignRecord) -> MonsterDraft:
    """A part whose box is not ticked is saved too, with a stock text, but is not shown."""
    draft: MonsterDraft = {
        "legendary_text": shown_text(record, "legendariesDescription"),
        "legendary_actions": _actions(record, "legendaries"),
    }
    if record.get("isMythic"):
        draft["legendary_actions"] += _opening(record, "Mythic Actions", "mythicDescription")
        draft["legendary_actions"] += _actions(record, "mythics", "Mythic")
    if record.get("isLair"):
        opening = _opening(record, "Lair", "lairDescription", "lairDescriptionEnd")
        draft["lair_actions"] = opening + _actions(record, "lairs")
    if record.get("isRegional"):
        effects = (f"{one['name']}. {one['text']}" for one in _actions(record, "regionals"))
        opening_text = f"Regional Effects. {shown_text(record, 'regionalDescription')}"
        closing_text = shown_text(record, "regionalDescriptionEnd")
        draft["description"] = listing_of([opening_text, *effects, closing_text], "\n")
    return draft


def _opening(record: ForeignRecord, title: str, *keys: str) -> list[ActionDraft]:
    """What is said of a whole section, as its first entry."""
    text = listing_of((shown_text(record, key) for key in keys), " ")
    return [common.action(title, text)] if text else []
