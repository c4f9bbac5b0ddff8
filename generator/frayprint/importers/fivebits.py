"""The monster JSON of 5e-bits/5e-database, and of its API."""

from frayprint.importers import common
from frayprint.importers.common import listing_of, with_remark
from frayprint.importers.drafts import ActionDraft, ForeignRecord, ForeignValue, MonsterDraft
from frayprint.importers.fivebits_spells import text_with_spells

NAME_KEY = "name"


def recognises(record: ForeignRecord) -> bool:
    return "index" in record and "hit_points" in record


def convert(record: ForeignRecord) -> MonsterDraft:
    hit_dice = record.get("hit_points_roll") or record.get("hit_dice")
    return {
        "name": record["name"],
        "size": record.get("size"),
        "type": with_remark(record.get("type"), record.get("subtype")),
        "alignment": record.get("alignment"),
        "ac": _armour(record.get("armor_class")),
        "hp": with_remark(record["hit_points"], hit_dice),
        "speed": common.speeds(record.get("speed", {})),
        **common.ability_scores(record),
        "cr": record.get("challenge_rating"),
        "saves": _proficiencies(record, "Saving Throw: "),
        "skills": _proficiencies(record, "Skill: "),
        "vulnerable": listing_of(record.get("damage_vulnerabilities", ())),
        "resistant": listing_of(record.get("damage_resistances", ())),
        "immune": _immunities(record),
        "senses": _senses(record.get("senses", {})),
        "languages": record.get("languages"),
        "traits": _actions(record.get("special_abilities")),
        "actions": _actions(record.get("actions")),
        "bonus_actions": _actions(record.get("bonus_actions")),
        "reactions": _actions(record.get("reactions")),
        "legendary_actions": _actions(record.get("legendary_actions")),
        "description": record.get("desc"),
        "srd": _srd_version(str(record.get("url"))),
    }


def _armour(armour_class: ForeignValue) -> str:
    """A number in older files. In newer ones a list, whose first item is the usual class."""
    if not isinstance(armour_class, list):
        return with_remark(armour_class, "")
    if not armour_class:
        return ""
    usual, *others = armour_class
    remarks = [_armour_cause(usual)]
    for other in others:
        link = "if" if "condition" in other else "with"
        remarks.append(f"{other['value']} {link} {_armour_cause(other)}")
    return with_remark(usual["value"], listing_of(remarks, "; "))


def _armour_cause(armour: ForeignRecord) -> str:
    if armour.get("desc"):
        return str(armour["desc"])
    causes = ["natural armor"] if armour.get("type") == "natural" else []
    causes += [piece["name"].lower() for piece in armour.get("armor", ())]
    causes += [armour[key]["name"].lower() for key in ("spell", "condition") if key in armour]
    return listing_of(causes)


def _proficiencies(record: ForeignRecord, prefix: str) -> str:
    """Saves and skills share a list, and are told apart by how their names start."""
    pairs = []
    for item in record.get("proficiencies", ()):
        name = item["proficiency"]["name"]
        if name.startswith(prefix):
            pairs.append((name.removeprefix(prefix), item["value"]))
    return common.bonuses(pairs)


def _immunities(record: ForeignRecord) -> str:
    conditions = map(_condition, record.get("condition_immunities", ()))
    damage = record.get("damage_immunities", ())
    return common.immunities(listing_of(damage), listing_of(conditions))


def _condition(condition: str | ForeignRecord) -> str:
    if isinstance(condition, str):
        return condition
    return with_remark(condition["name"].lower(), condition.get("note"))


def _senses(senses: ForeignRecord) -> str:
    return listing_of(
        f"{sense.replace('_perception', ' Perception')} {reach}" for sense, reach in senses.items()
    )


def _actions(items: list[ForeignRecord] | None) -> list[ActionDraft]:
    return [
        common.action(
            item["name"].removesuffix("."), text_with_spells(item), _usage(item.get("usage") or {})
        )
        for item in items or ()
    ]


def _usage(usage: ForeignRecord) -> str:
    match usage.get("type"):
        case "per day" if usage.get("times_in_lair"):
            return f"{usage['times']}/Day, or {usage['times_in_lair']}/Day in Lair"
        case "per day":
            return f"{usage['times']}/Day"
        case "recharge on roll":
            return common.recharge(usage["min_value"])
        case "recharge after rest":
            rests = " or ".join(rest.title() for rest in usage["rest_types"])
            return f"Recharges after a {rests} Rest"
    return ""


def _srd_version(url: str) -> bool | str:
    if url.startswith("/api/2024/monsters/"):
        return "5.2"
    return url.startswith(("/api/2014/monsters/", "/api/monsters/"))
