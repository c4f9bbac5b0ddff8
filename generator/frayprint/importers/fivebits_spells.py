"""The spells of a 5e-bits caster. The 2024 records list them apart from the text."""

from collections import defaultdict

from frayprint.bestiary.shelves import shelf
from frayprint.diagnostics.problems import Problems
from frayprint.importers.common import listing_of, with_remark
from frayprint.importers.drafts import ForeignRecord


def text_with_spells(action: ForeignRecord) -> str:
    """A text that ends in a colon gets the list that it leads up to."""
    text = str(action.get("desc") or "").strip()
    if not text.endswith(":"):
        return text
    by_usage = defaultdict(list)
    for spell in (action.get("spellcasting") or {}).get("spells", ()):
        by_usage[_usage(spell.get("usage") or {})].append(_spell(spell))
    lines = (listing_of([usage, listing_of(names)], ": ") for usage, names in by_usage.items())
    return listing_of([text, *lines], "\n")


def _usage(usage: ForeignRecord) -> str:
    if usage.get("type") == "per day":
        return f"{usage['times']}/Day Each"
    return str(usage.get("type") or "").title()


def _spell(spell: ForeignRecord) -> str:
    """A record has the level that the spell is cast at, which matters if it is not its own."""
    level = spell.get("level") or 0
    own = next((one for one in shelf("spells", "2024") if one.name == spell["name"]), None)
    is_raised = own is not None and level > int(str(own.read(Problems()).get("level", 0)))
    remarks = [f"level {level} version" if is_raised else "", spell.get("notes")]
    return with_remark(spell["name"], listing_of(remarks))
