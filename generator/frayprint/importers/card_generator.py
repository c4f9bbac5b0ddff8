"""The monster YAML of DnD-Card-Generator, whose texts are ReportLab markup."""

import html
import re
from typing import Any

from frayprint.importers.common import Draft, entry, listing_of
from frayprint.scenario.wording import ABILITIES

_ATTRIBUTES = {
    "saves": ("saving throws",),
    "skills": ("skills",),
    "vulnerable": ("damage vulnerabilities",),
    "resistant": ("damage resistances",),
    "immune": ("damage immunities", "condition immunities"),
    "senses": ("senses",),
    "languages": ("languages",),
}


def recognises(record: Draft) -> bool:
    return "title" in record and "max_hit_points" in record


def _text(markup: object) -> str:
    text = re.sub(r"</?(?:b|i|u|strong|em)>", "", re.sub(r"<br ?/?>", "\n", str(markup or "")))
    return html.unescape(text).strip()


def _entries(pairs: Any) -> list[Draft]:
    return [entry(name, _text(text)) for name, text in (pairs or {}).items()]


def convert(record: Draft) -> Draft:
    attributes = {label: _text(text) for label, text in (record.get("attributes") or {}).items()}
    lowered = {label.lower(): text for label, text in attributes.items()}
    known = {label for labels in _ATTRIBUTES.values() for label in labels}
    legendary = record.get("legendary") or ()
    kind, _, alignment = _text(record.get("subtitle")).rpartition(", ")
    return {
        "name": record["title"],
        "type": kind or alignment,
        "alignment": kind and alignment,
        "ac": record.get("armor_class"),
        "hp": record["max_hit_points"],
        "speed": record.get("speed"),
        **{ability: record.get(ability) for ability in ABILITIES},
        "cr": record.get("challenge_rating"),
        **{key: listing_of(map(lowered.get, labels), "; ") for key, labels in _ATTRIBUTES.items()},
        "details": {
            label: text for label, text in attributes.items() if label.lower() not in known
        },
        "traits": _entries(record.get("abilities")),
        "actions": _entries(record.get("actions")),
        "reactions": _entries(record.get("reactions")),
        "legendary_text": listing_of(
            (_text(item) for item in legendary if isinstance(item, str)), "\n"
        ),
        "legendary_actions": [
            found for item in legendary if isinstance(item, dict) for found in _entries(item)
        ],
        "source": record.get("source"),
    }
