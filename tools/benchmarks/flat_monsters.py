"""A monster of 5e-bits/5e-database as plain text, which Typst's side and the books are made of."""

from typing import Any

Monster = dict[str, Any]

ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
SECTIONS = {
    "special_abilities": "Traits",
    "actions": "Actions",
    "reactions": "Reactions",
    "legendary_actions": "Legendary Actions",
}
FRACTIONS = {0.125: "1/8", 0.25: "1/4", 0.5: "1/2"}


def entry_name(entry: dict[str, Any]) -> str:
    usage = entry.get("usage", {})
    if usage.get("type") == "per day":
        return f"{entry['name']} ({usage['times']}/Day)"
    if usage.get("type") == "recharge on roll":
        return f"{entry['name']} (Recharge {usage['min_value']}+)"
    return str(entry["name"])


def flatten(monster: Monster) -> Monster:
    def bonuses(prefix: str) -> str:
        return ", ".join(
            f"{p['proficiency']['name'].removeprefix(prefix)} {p['value']:+d}"
            for p in monster["proficiencies"]
            if p["proficiency"]["name"].startswith(prefix)
        )

    props = {
        "Saves": bonuses("Saving Throw: "),
        "Skills": bonuses("Skill: "),
        "Vulnerable": ", ".join(monster["damage_vulnerabilities"]),
        "Resistant": ", ".join(monster["damage_resistances"]),
        "Immune": ", ".join(
            monster["damage_immunities"]
            + [c["name"].lower() for c in monster["condition_immunities"]]
        ),
        "Senses": ", ".join(f"{k.replace('_', ' ')} {v}" for k, v in monster["senses"].items()),
        "Languages": monster["languages"],
    }
    return {
        "name": monster["name"],
        "subtitle": f"{monster['size']} {monster['type']}, {monster['alignment']}",
        "ac": str(monster["armor_class"][0]["value"]),
        "hp": f"{monster['hit_points']} ({monster['hit_points_roll']})",
        "speed": ", ".join(k if v is True else f"{k} {v}" for k, v in monster["speed"].items()),
        "cr": FRACTIONS.get(monster["challenge_rating"], str(monster["challenge_rating"])),
        "abilities": [monster[a] for a in ABILITIES],
        "props": [{"name": k, "text": v} for k, v in props.items() if v],
        "sections": [
            {
                "title": title,
                "entries": [
                    {"name": entry_name(e), "text": " ".join(e["desc"].split())}
                    for e in monster[key]
                ],
            }
            for key, title in SECTIONS.items()
            if monster.get(key)
        ],
    }
