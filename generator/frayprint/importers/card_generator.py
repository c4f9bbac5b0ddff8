"""The monster YAML of DnD-Card-Generator, whose texts are ReportLab markup."""

from frayprint.importers import common
from frayprint.importers.drafts import ActionDraft, ForeignRecord, ForeignValue, MonsterDraft
from frayprint.importers.markup import strip_tags

NAME_KEY = "title"


def recognises(record: ForeignRecord) -> bool:
    return "title" in record and "max_hit_points" in record


def convert(record: ForeignRecord) -> MonsterDraft:
    return {
        "name": record["title"],
        **common.type_and_alignment(strip_tags(record.get("subtitle"))),
        "ac": record.get("armor_class"),
        "hp": record["max_hit_points"],
        "speed": record.get("speed"),
        **common.ability_scores(record),
        "cr": record.get("challenge_rating"),
        **_attributes(record.get("attributes") or {}),
        "traits": _actions(record.get("abilities")),
        "actions": _actions(record.get("actions")),
        "reactions": _actions(record.get("reactions")),
        **_legendary(record.get("legendary") or []),
        "source": record.get("source"),
        "linked_picture": common.picture_link(record.get("image_path")),
    }


def _attributes(attributes: ForeignRecord) -> MonsterDraft:
    """Lines under labels of the user's choice. Those that we have no key for become details."""
    unread = {label: strip_tags(text) for label, text in attributes.items()}

    def take(wanted: str) -> str:
        labels = [label for label in unread if label.lower() == wanted]
        return common.listing_of([unread.pop(label) for label in labels])

    return {
        "saves": take("saving throws"),
        "skills": take("skills"),
        "vulnerable": take("damage vulnerabilities"),
        "resistant": take("damage resistances"),
        "immune": common.immunities(take("damage immunities"), take("condition immunities")),
        "senses": take("senses"),
        "languages": take("languages"),
        "details": unread,
    }


def _actions(texts_by_name: ForeignRecord | None) -> list[ActionDraft]:
    return [common.action(name, strip_tags(text)) for name, text in (texts_by_name or {}).items()]


def _legendary(items: list[ForeignValue]) -> MonsterDraft:
    """One list holds both the opening paragraphs and the actions."""
    paragraphs = []
    actions = []
    for item in items:
        if isinstance(item, str):
            paragraphs.append(strip_tags(item))
        elif isinstance(item, dict):
            actions += _actions(item)
    return {"legendary_text": common.listing_of(paragraphs, "\n"), "legendary_actions": actions}
