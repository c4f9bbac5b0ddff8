"""Monsters as the Open5e API gives them, in its first and second versions."""

from typing import Any

from frayprint.importers.common import Draft, bonuses, entry, listing_of, remarked, speeds, unmarked
from frayprint.scenario.wording import ABILITIES
from frayprint.yamltree import fold

_SECTIONS = ("actions", "bonus_actions", "reactions", "legendary_actions", "lair_actions")
_SRD_KEYS = ("wotc-srd", "srd", "srd-2014")


def recognises(record: Draft) -> bool:
    return "hit_points" in record and ("slug" in record or "ability_scores" in record)


def convert(record: Draft) -> Draft:
    return {
        "name": record["name"],
        "alignment": record.get("alignment"),
        "ac": remarked(
            record.get("armor_class"), record.get("armor_desc") or record.get("armor_detail")
        ),
        "hp": remarked(record["hit_points"], record.get("hit_dice")),
        "speed": speeds(record.get("speed") or {}),
        "cr": record.get("challenge_rating", record.get("challenge_rating_text")),
        **(_second(record) if "ability_scores" in record else _first(record)),
    }


def _entries(items: Any) -> list[Draft]:
    return [entry(item["name"], unmarked(item.get("desc")), _usage(item)) for item in items or ()]


def _usage(action: Draft) -> str:
    limit, cost = action.get("usage_limits") or {}, action.get("legendary_action_cost") or 1
    times = limit.get("param")
    usage = {
        **dict.fromkeys(("RECHARGE_ON_ROLL", "RECHARGE"), f"Recharge {times}{'–6' * (times != 6)}"),
        "PER_DAY": f"{times}/Day",
        "RECHARGE_AFTER_REST": "Recharges after a Short or Long Rest",
    }.get(limit.get("type", ""))
    return listing_of([usage, cost > 1 and f"Costs {cost} Actions", action.get("limited_to_form")])


def _section(action: Draft) -> str:
    section = f"{fold(action.get('action_type') or '')}s"
    return section if section in _SECTIONS else "actions"


def _credit(key: object, title: object) -> Draft:
    return {"srd": True} if key in _SRD_KEYS else {"source": title}


def _first(record: Draft) -> Draft:
    return {
        "size": record.get("size"),
        "type": remarked(record.get("type"), record.get("subtype")),
        **{ability: record.get(ability) for ability in ABILITIES},
        "saves": bonuses((ability, record.get(f"{ability}_save")) for ability in ABILITIES),
        "skills": bonuses((record.get("skills") or {}).items()),
        "vulnerable": record.get("damage_vulnerabilities"),
        "resistant": record.get("damage_resistances"),
        "immune": listing_of(
            [record.get("damage_immunities"), record.get("condition_immunities")], "; "
        ),
        "senses": record.get("senses"),
        "languages": listing_of([record.get("languages")]),
        "traits": _entries(record.get("special_abilities")),
        **{section: _entries(record.get(section)) for section in _SECTIONS},
        "legendary_text": unmarked(record.get("legendary_desc")),
        "description": unmarked(record.get("desc")),
        **_credit(record.get("document__slug"), record.get("document__title")),
    }


def _second(record: Draft) -> Draft:
    defences, document = (
        record.get("resistances_and_immunities") or {},
        record.get("document") or {},
    )

    def defence(key: str) -> str:
        return defences.get(f"{key}_display") or listing_of(
            item["name"].lower() for item in defences.get(key, ())
        )

    ranges = {
        sense: record.get(f"{sense}_range")
        for sense in ("blindsight", "darkvision", "tremorsense", "truesight")
    }
    passive = record.get("passive_perception")
    actions = sorted(
        record.get("actions") or (), key=lambda action: action.get("order_in_statblock") or 0
    )
    return {
        "size": record["size"]["name"],
        "type": record["type"]["name"].lower(),
        **{ability: record["ability_scores"].get(ability) for ability in ABILITIES},
        "saves": bonuses((record.get("saving_throws") or {}).items()),
        "skills": bonuses((record.get("skill_bonuses") or {}).items()),
        "vulnerable": defence("damage_vulnerabilities"),
        "resistant": defence("damage_resistances"),
        "immune": listing_of([defence("damage_immunities"), defence("condition_immunities")], "; "),
        "senses": listing_of(
            [
                *(f"{sense} {feet:g} ft." for sense, feet in ranges.items() if feet),
                passive and f"passive Perception {passive}",
            ]
        ),
        "languages": (record.get("languages") or {}).get("as_string"),
        "traits": _entries(record.get("traits")),
        **{
            section: _entries(a for a in actions if _section(a) == section) for section in _SECTIONS
        },
        **_credit(document.get("key"), document.get("name")),
    }
