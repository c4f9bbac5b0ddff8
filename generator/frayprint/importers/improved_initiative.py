"""Improved Initiative's stat blocks."""

from frayprint.importers.common import Draft, bonuses, entry, listing_of, remarked, unmarked
from frayprint.scenario.wording import ABILITIES


def recognises(record: Draft) -> bool:
    return "Name" in record and "Abilities" in record


def convert(record: Draft) -> Draft:
    def entries(*keys: str) -> list[Draft]:
        items = (item for key in keys for item in record.get(key) or ())
        return [
            entry(item["Name"], unmarked(item.get("Content")), item.get("Usage")) for item in items
        ]

    def listing(key: str) -> str:
        return listing_of(record.get(key) or ())

    def modifiers(key: str) -> str:
        return bonuses((item["Name"], item["Modifier"]) for item in record.get(key) or ())

    kind, _, alignment = str(record.get("Type") or "").rpartition(", ")
    return {
        "name": record["Name"],
        "type": kind or alignment,
        "alignment": kind and alignment,
        "ac": remarked(record["AC"]["Value"], record["AC"].get("Notes")),
        "hp": remarked(record["HP"]["Value"], record["HP"].get("Notes")),
        "speed": listing("Speed"),
        **{ability: record["Abilities"].get(ability[:3].title()) for ability in ABILITIES},
        "cr": record.get("Challenge"),
        "saves": modifiers("Saves"),
        "skills": modifiers("Skills"),
        "vulnerable": listing("DamageVulnerabilities"),
        "resistant": listing("DamageResistances"),
        "immune": listing_of([listing("DamageImmunities"), listing("ConditionImmunities")], "; "),
        "senses": listing("Senses"),
        "languages": listing("Languages"),
        "traits": entries("Traits"),
        "actions": entries("Actions"),
        "bonus_actions": entries("BonusActions"),
        "reactions": entries("Reactions"),
        "legendary_actions": entries("LegendaryActions", "MythicActions"),
        "description": unmarked(record.get("Description")),
        "source": record.get("Source"),
    }
