"""The monster JSON of 5e-bits/5e-database, and of its API."""

from typing import Any

from frayprint.importers.common import Draft, bonuses, entry, listing_of, remarked, speeds
from frayprint.scenario.wording import ABILITIES


def recognises(record: Draft) -> bool:
    return "index" in record and "hit_points" in record


def _usage(usage: Draft) -> str:
    match usage.get("type"):
        case "per day":
            return f"{usage['times']}/Day"
        case "recharge on roll":
            return f"Recharge {usage['min_value']}{'–6' * (usage['min_value'] < 6)}"
        case "recharge after rest":
            return f"Recharges after a {' or '.join(usage['rest_types']).title().replace('Or', 'or')} Rest"
    return ""


def _entries(items: Any) -> list[Draft]:
    return [
        entry(item["name"], item.get("desc"), _usage(item.get("usage", {}))) for item in items or ()
    ]


def _armour(kinds: Any) -> str:
    if not isinstance(kinds, list):
        return remarked(kinds, "")

    def cause(kind: Draft) -> str:
        things = [
            *kind.get("armor", ()),
            *(kind[key] for key in ("spell", "condition") if key in kind),
        ]
        natural = kind.get("type") == "natural" and "natural armor"
        return kind.get("desc") or listing_of(
            [natural, *(thing["name"].lower() for thing in things)]
        )

    others = (
        f"{kind['value']} {'if' if 'condition' in kind else 'with'} {cause(kind)}"
        for kind in kinds[1:]
    )
    return (
        remarked(kinds[0]["value"], listing_of([cause(kinds[0]), *others], "; ")) if kinds else ""
    )


def convert(record: Draft) -> Draft:
    def proficiencies(prefix: str) -> str:
        named = (
            (item["proficiency"]["name"], item["value"]) for item in record.get("proficiencies", ())
        )
        return bonuses(
            (name.removeprefix(prefix), value) for name, value in named if name.startswith(prefix)
        )

    conditions = listing_of(
        condition["name"].lower() for condition in record.get("condition_immunities", ())
    )
    senses = record.get("senses", {}).items()
    return {
        "name": record["name"],
        "size": record.get("size"),
        "type": remarked(record.get("type"), record.get("subtype")),
        "alignment": record.get("alignment"),
        "ac": _armour(record.get("armor_class")),
        "hp": remarked(
            record["hit_points"], record.get("hit_points_roll") or record.get("hit_dice")
        ),
        "speed": speeds(record.get("speed", {})),
        **{ability: record.get(ability) for ability in ABILITIES},
        "cr": record.get("challenge_rating"),
        "saves": proficiencies("Saving Throw: "),
        "skills": proficiencies("Skill: "),
        "vulnerable": listing_of(record.get("damage_vulnerabilities", ())),
        "resistant": listing_of(record.get("damage_resistances", ())),
        "immune": listing_of([listing_of(record.get("damage_immunities", ())), conditions], "; "),
        "senses": listing_of(f"{sense.replace('_p', ' P')} {reach}" for sense, reach in senses),
        "languages": record.get("languages"),
        "traits": _entries(record.get("special_abilities")),
        **{
            key: _entries(record.get(key))
            for key in ("actions", "bonus_actions", "reactions", "legendary_actions")
        },
        "description": record.get("desc"),
        "srd": str(record.get("url")).startswith("/api/"),
    }
