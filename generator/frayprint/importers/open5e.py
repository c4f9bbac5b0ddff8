"""Monsters as the Open5e API gives them, in its first and second versions."""

from frayprint.importers import common
from frayprint.importers.common import bonuses, listing_of, with_remark
from frayprint.importers.drafts import ActionDraft, ForeignRecord, MonsterDraft
from frayprint.importers.markup import strip_markdown
from frayprint.scenario.actions.parts import ABILITIES
from frayprint.yamltree import fold

NAME_KEY = "name"

_SRD_OF_DOCUMENT = {"wotc-srd": "5.1", "srd": "5.1", "srd-2014": "5.1", "srd-2024": "5.2"}
_SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")
_ACTION_TYPES = ("action", "bonus_action", "reaction", "legendary_action", "lair_action")


def recognises(record: ForeignRecord) -> bool:
    return "hit_points" in record and ("slug" in record or "ability_scores" in record)


def convert(record: ForeignRecord) -> MonsterDraft:
    armour = record.get("armor_desc") or record.get("armor_detail")
    draft: MonsterDraft = {
        "name": record["name"],
        "alignment": record.get("alignment"),
        "ac": with_remark(record.get("armor_class"), armour),
        "hp": with_remark(record["hit_points"], record.get("hit_dice")),
        "speed": common.speeds(record.get("speed") or {}),
        "cr": record.get("challenge_rating", record.get("challenge_rating_text")),
    }
    if "ability_scores" in record:
        return draft | _second_version(record)
    return draft | _first_version(record)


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
        "description": strip_markdown(record.get("desc")),
        **_credit(record.get("document__slug"), record.get("document__title")),
    }


def _second_version(record: ForeignRecord) -> MonsterDraft:
    defences = record.get("resistances_and_immunities") or {}
    document = record.get("document") or {}
    return {
        "size": record["size"]["name"],
        "type": record["type"]["name"].lower(),
        **common.ability_scores(record["ability_scores"]),
        "saves": bonuses((record.get("saving_throws") or {}).items()),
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
        **_credit(document.get("key"), document.get("name")),
    }


def _defence(defences: ForeignRecord, key: str) -> str:
    if in_words := defences.get(f"{key}_display"):
        return str(in_words)
    return listing_of(item["name"].lower() for item in defences.get(key, ()))


def _senses(record: ForeignRecord) -> str:
    senses = []
    for sense in _SENSES:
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
    remarks = [_usage_limit(action.get("usage_limits") or {})]
    cost = action.get("legendary_action_cost") or 1
    if cost > 1:
        remarks.append(f"Costs {cost} Actions")
    return listing_of([*remarks, action.get("limited_to_form")])


def _usage_limit(limit: ForeignRecord) -> str:
    match limit.get("type"):
        case "RECHARGE_ON_ROLL" | "RECHARGE":
            return common.recharge(limit.get("param"))
        case "PER_DAY":
            return f"{limit.get('param')}/Day"
        case "RECHARGE_AFTER_REST":
            return "Recharges after a Short or Long Rest"
    return ""


def _credit(document_key: str | None, title: str | None) -> MonsterDraft:
    version = _SRD_OF_DOCUMENT.get(document_key or "")
    return {"srd": version} if version else {"source": title}
