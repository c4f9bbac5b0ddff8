"""Improved Initiative's stat blocks."""

from frayprint.bestiary.shelves import is_on_shelf
from frayprint.importers import common
from frayprint.importers.drafts import ActionDraft, ForeignRecord, MonsterDraft
from frayprint.importers.markup import strip_markdown
from frayprint.scenario.abilities import ABILITIES

NAME_KEY = "Name"
# Stands for the name of a row that has only a text.
_UNNAMED = "…"
# What the tool calls the source of its own monsters, which are those of SRD 5.1.
_SRD_SOURCE = "Basic Rules"


def recognises(record: ForeignRecord) -> bool:
    return "Name" in record and "Abilities" in record


def convert(record: ForeignRecord) -> MonsterDraft:
    return {
        "name": record["Name"],
        **common.type_and_alignment(str(record.get("Type") or "")),
        "ac": _figure(record["AC"]),
        "hp": _figure(record["HP"]),
        "speed": _listing(record, "Speed"),
        **_ability_scores(record["Abilities"]),
        "cr": record.get("Challenge"),
        "saves": _bonuses(record, "Saves"),
        "skills": _bonuses(record, "Skills"),
        "vulnerable": _listing(record, "DamageVulnerabilities"),
        "resistant": _listing(record, "DamageResistances"),
        "immune": common.immunities(
            _listing(record, "DamageImmunities"), _listing(record, "ConditionImmunities")
        ),
        "senses": _listing(record, "Senses"),
        "languages": _listing(record, "Languages"),
        "traits": _actions(record, "Traits"),
        "actions": _actions(record, "Actions"),
        "bonus_actions": _actions(record, "BonusActions"),
        "reactions": _actions(record, "Reactions"),
        "legendary_actions": [
            *_actions(record, "LegendaryActions"),
            *_actions(record, "MythicActions", remark="Mythic"),
        ],
        "description": strip_markdown(record.get("Description")),
        "source": record.get("Source"),
        "srd": record.get("Source") == _SRD_SOURCE and is_on_shelf(record["Name"], "monsters"),
    }


def _figure(figure: ForeignRecord) -> str:
    return common.with_remark(figure["Value"], figure.get("Notes"))


def _ability_scores(scores: ForeignRecord) -> MonsterDraft:
    return common.ability_scores(
        {ability: scores.get(common.abbreviation(ability)) for ability in ABILITIES}
    )


def _listing(record: ForeignRecord, key: str) -> str:
    return common.listing_of(record.get(key) or ())


def _bonuses(record: ForeignRecord, key: str) -> str:
    named = (item for item in record.get(key) or () if item.get("Name"))
    return common.bonuses((item["Name"], item["Modifier"]) for item in named)


def _actions(record: ForeignRecord, key: str, remark: str = "") -> list[ActionDraft]:
    """The tool's editor saves a row that was added and left blank."""
    actions = []
    for item in record.get(key) or ():
        text = strip_markdown(item.get("Content"))
        name = str(item.get("Name") or "").strip()
        if name or text:
            usage = common.listing_of([item.get("Usage"), remark])
            actions.append(common.action(name or _UNNAMED, text, usage))
    return actions
