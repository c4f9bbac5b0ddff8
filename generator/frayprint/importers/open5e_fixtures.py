"""Monsters as Open5e's repository keeps them: rows of its database, with a file for each table.

Each is put together as the API would give it, and then read as that.
"""

import json
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from frayprint.importers import open5e
from frayprint.importers.drafts import ForeignRecord, ForeignValue, MonsterDraft

NAME_KEY = "name"

FIRST_VERSION = "api.monster"
SECOND_VERSION = "api_v2.creature"
# The tables that hold only parts of the second version's monsters.
PART_TABLES = ("api_v2.creatureaction", "api_v2.creaturetrait", "api_v2.creatureactionattack")
CREATURE_FILE = "Creature.json"
ACTION_FILE = "CreatureAction.json"
TRAIT_FILE = "CreatureTrait.json"
BOOK_FILE = "Document.json"

_MOVEMENT = ("walk", "burrow", "climb", "fly", "hover", "swim")
_DEFENCES = (
    "damage_vulnerabilities",
    "damage_resistances",
    "damage_immunities",
    "condition_immunities",
)


def is_row(item: ForeignValue) -> bool:
    return isinstance(item, dict) and "pk" in item and isinstance(item.get("fields"), dict)


def table_of(data: ForeignValue) -> str:
    """Such as 'api.monster'. Empty if the data are no database rows."""
    is_table = isinstance(data, list) and data and is_row(data[0])
    return str(data[0].get("model")) if is_table else ""


def joined(
    rows: list[ForeignValue], beside: Mapping[str, list[ForeignRecord]]
) -> list[ForeignRecord]:
    """Each monster's fields, with its rows from the files `beside` it."""
    actions = _by_parent(beside.get(ACTION_FILE, []))
    traits = _by_parent(beside.get(TRAIT_FILE, []))
    books = {str(row["pk"]): row["fields"] for row in beside.get(BOOK_FILE, [])}
    return [
        {
            **row["fields"],
            "actions": actions[str(row["pk"])],
            "traits": traits[str(row["pk"])],
            "book": books.get(str(row["fields"].get("document")), {}),
        }
        for row in filter(is_row, rows)
    ]


def _by_parent(rows: list[ForeignRecord]) -> dict[str, list[ForeignRecord]]:
    children = defaultdict(list)
    for row in rows:
        children[str(row["fields"].get("parent"))].append(row["fields"])
    return children


def recognises(record: ForeignRecord) -> bool:
    return "book" in record


def convert(record: ForeignRecord) -> MonsterDraft:
    is_second = "ability_score_strength" in record
    return open5e.convert(_second_version(record) if is_second else _first_version(record))


def _first_version(fields: ForeignRecord) -> ForeignRecord:
    """Its lists are JSON inside strings, under keys such as `actions_json`."""
    lists = {
        key.removesuffix("_json"): json.loads(text or "null")
        for key, text in fields.items()
        if key.endswith("_json")
    }
    book = {f"document__{key}": value for key, value in fields["book"].items()}
    return {**fields, **lists, **book}


def _second_version(fields: ForeignRecord) -> ForeignRecord:
    return {
        **fields,
        "size": {"name": fields["size"].capitalize()},
        "type": {"name": fields["type"]},
        "challenge_rating": _rating(fields),
        "speed": {mode: fields.get(mode) for mode in _MOVEMENT},
        "ability_scores": open5e.under_prefix(fields, "ability_score_"),
        "saving_throws": open5e.under_prefix(fields, "saving_throw_"),
        "skill_bonuses": open5e.under_prefix(fields, "skill_bonus_"),
        "resistances_and_immunities": {
            **fields,
            **{key: [{"name": name} for name in fields.get(key) or ()] for key in _DEFENCES},
        },
        "languages": {"as_string": fields.get("languages_desc")},
        "actions": [{**one, "usage_limits": _usage_limits(one)} for one in fields["actions"]],
        "document": {**fields["book"], "key": fields.get("document")},
    }


def _rating(fields: ForeignRecord) -> str | None:
    """'1/4' from '0.250'. The key has had two names."""
    rating = fields.get("challenge_rating", fields.get("challenge_rating_decimal"))
    return None if rating is None else str(Fraction(float(rating)))


def _usage_limits(action: ForeignRecord) -> ForeignRecord:
    return {"type": action.get("uses_type"), "param": action.get("uses_param")}
