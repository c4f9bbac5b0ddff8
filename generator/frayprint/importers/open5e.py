"""Monsters as the Open5e API gives them, in its first and second versions."""

import re

from frayprint.importers import common
from frayprint.importers.common import bonuses, listing_of, with_remark
from frayprint.importers.drafts import ActionDraft, ForeignRecord, ForeignValue, MonsterDraft
from frayprint.importers.markup import strip_markdown
from frayprint.importers.open5e_books import SRD_OF_DOCUMENT, credit
from frayprint.scenario.abilities import ABILITIES, modifier
from frayprint.yamltree import fold

NAME_KEY = "name"

# Many descriptions have lost the mark that opened their first paragraph.
_UNOPENED_ITALICS = re.compile(r"(?<=[.!?”])_(?=\s|$)")
# In SRD 5.2, Open5e has "Small" for these sizes too. The hit die tells them apart.
_CALLED_SMALL = {"d4": "Tiny", "d8": "Medium or Small"}
_ACTION_TYPES = ("action", "bonus_action", "reaction", "legendary_action", "lair_action")


def recognises(record: ForeignRecord) -> bool:
    return "hit_points" in record and ("slug" in record or "ability_scores" in record)


def monsters_on_all_pages(data: ForeignValue) -> int:
    """Zero for anything but a page of results."""
    count = data.get("count") if isinstance(data, dict) and "results" in data else 0
    return count if isinstance(count, int) else 0


def under_prefix(record: ForeignRecord, prefix: str) -> ForeignRecord:
    return {key.removeprefix(prefix): record[key] for key in record if key.startswith(prefix)}


def convert(record: ForeignRecord) -> MonsterDraft:
    draft: MonsterDraft = {
        "name": record["name"],
        "alignment": record.get("alignment"),
        "ac": with_remark(record.get("armor_class"), _armour(record)),
        "hp": with_remark(record["hit_points"], record.get("hit_dice")),
        "speed": common.speeds(record.get("speed") or {}),
        "cr": record.get("challenge_rating", record.get("challenge_rating_text")),
    }
    if "ability_scores" in record:
        return draft | _second_version(record)
    return draft | _first_version(record)


def _is_from_2024(record: ForeignRecord) -> bool:
    document = record.get("document")
    return isinstance(document, dict) and SRD_OF_DOCUMENT.get(document.get("key", "")) == "5.2"


def _armour(record: ForeignRecord) -> object:
    """SRD 5.2 names no armour, but Open5e has 'natural armor' for all, even the Knight."""
    return "" if _is_from_2024(record) else record.get("armor_desc") or record.get("armor_detail")


def _size(record: ForeignRecord) -> str:
    size: str = record["size"]["name"]
    hit_die = re.search(r"d\d+", record.get("hit_dice") or "")
    if size == "Small" and hit_die and _is_from_2024(record):
        return _CALLED_SMALL.get(hit_die[0], size)
    return size


def _first_version(record: ForeignRecord) -> MonsterDraft:
    return {
        "size": record.get("size"),
        "type": with_remark(record.get("type"), record.get("subtype")),
        **common.ability_scores(record),
        "saves": bonuses((ability, record.get(f"{ability}_save")) for ability in ABILITIES),
        "skills": bonuses((record.get("skills") or {}).items()),
        "vulnerable": record.get("damage_vulnerabilities"),
        "resistant": record.get("damage_resistances"),
        "immune": common.immunities(
            record.get("damage_immunities"), record.get("condition_immunities")
        ),
        "senses": record.get("senses"),
        "languages": listing_of([record.get("languages")]),
        "traits": _actions(record.get("special_abilities")),
        "actions": _actions(record.get("actions")),
        "bonus_actions": _actions(record.get("bonus_actions")),
        "reactions": _actions(record.get("reactions")),
        "legendary_actions": _actions(record.get("legendary_actions")),
        "lair_actions": _actions(record.get("lair_actions")),
        "legendary_text": strip_markdown(record.get("legendary_desc")),
        "description": _UNOPENED_ITALICS.sub("", strip_markdown(record.get("desc"))),
        **credit(under_prefix(record, "document__")),
    }


def _second_version(record: ForeignRecord) -> MonsterDraft:
    defences = record.get("resistances_and_immunities") or {}
    return {
        "size": _size(record),
        "type": record["type"]["name"].lower(),
        **common.ability_scores(record["ability_scores"]),
        "saves": _saves(record),
        "skills": bonuses((record.get("skill_bonuses") or {}).items()),
        "vulnerable": _defence(defences, "damage_vulnerabilities"),
        "resistant": _defence(defences, "damage_resistances"),
        "immune": common.immunities(
            _defence(defences, "damage_immunities"), _defence(defences, "condition_immunities")
        ),
        "senses": _senses(record),
        "languages": (record.get("languages") or {}).get("as_string"),
        "traits": _actions(record.get("traits")),
        **_actions_by_section(record.get("actions") or []),
        **credit(record.get("document") or {}),
    }


def _saves(record: ForeignRecord) -> str:
    """For SRD 5.2 all six are given, also those that are only the ability's modifier."""
    scores = record["ability_scores"]
    return bonuses(
        (ability, bonus)
        for ability, bonus in (record.get("saving_throws") or {}).items()
        if scores.get(ability) is None or bonus != modifier(scores[ability])
    )


def _defence(defences: ForeignRecord, key: str) -> str:
    if in_words := defences.get(f"{key}_display"):
        return str(in_words)
    return listing_of(item["name"].lower() for item in defences.get(key, ()))


def _senses(record: ForeignRecord) -> str:
    senses = []
    for sense in common.SENSES:
        if feet := record.get(f"{sense}_range"):
            senses.append(f"{sense} {feet:g} ft.")
    if passive := record.get("passive_perception"):
        senses.append(f"passive Perception {passive}")
    return listing_of(senses)


def _actions_by_section(items: list[ForeignRecord]) -> MonsterDraft:
    """The second version has all in one list. A type that we do not know counts as an action."""
    by_type: dict[str, list[ForeignRecord]] = {name: [] for name in _ACTION_TYPES}
    for item in sorted(items, key=lambda item: item.get("order_in_statblock") or 0):
        action_type = fold(item.get("action_type") or "")
        by_type.get(action_type, by_type["action"]).append(item)
    return {
        "actions": _actions(by_type["action"]),
        "bonus_actions": _actions(by_type["bonus_action"]),
        "reactions": _actions(by_type["reaction"]),
        "legendary_actions": _actions(by_type["legendary_action"]),
        "lair_actions": _actions(by_type["lair_action"]),
    }


def _actions(items: list[ForeignRecord] | None) -> list[ActionDraft]:
    return [
        common.action(item["name"], strip_markdown(item.get("desc")), _usage(item))
        for item in items or ()
    ]


def _usage(action: ForeignRecord) -> str:
    remarks = []
    # A name may say how it recharges in other words than ours.
    if "(recharge" not in action["name"].lower():
        remarks.append(_usage_limit(action.get("usage_limits") or {}))
    cost = action.get("legendary_action_cost") or action.get("legendary_cost") or 1
    if cost > 1:
        remarks.append(f"Costs {cost} Actions")
    return listing_of([*remarks, action.get("limited_to_form") or action.get("form_condition")])


def _usage_limit(limit: ForeignRecord) -> str:
    match limit.get("type"):
        case "RECHARGE_ON_ROLL" | "RECHARGE" if limit.get("param"):
            return common.recharge(limit["param"])
        case "PER_DAY" if limit.get("param"):
            return f"{limit['param']}/Day"
        case "RECHARGE_AFTER_REST":
            return "Recharges after a Short or Long Rest"
    return ""
