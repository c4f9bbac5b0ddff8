"""The figures that Tetra-cube's generator works out, and its shortcuts such as [STR ATK]."""

import re

from frayprint import limits
from frayprint.importers.common import listing_of, with_remark
from frayprint.importers.drafts import ForeignRecord
from frayprint.scenario.abilities import modifier, proficiency_bonus
from frayprint.scenario.monsters import HIT_DIE_OF_SIZE

# What `cr` is when the rating and the proficiency bonus were typed in freely.
OWN_RATING = ("*", None)

_LIGHT_ARMOUR = {"padded armor": 11, "leather armor": 11, "studded leather": 12}
_MEDIUM_ARMOUR = {
    "hide armor": 12,
    "chain shirt": 13,
    "scale mail": 14,
    "breastplate": 14,
    "half plate": 15,
}
_HEAVY_ARMOUR = {"ring mail": 14, "chain mail": 16, "splint": 17, "plate": 18}
_UNARMOURED = 10
_MOST_DEXTERITY_IN_MEDIUM = 2
_MAGE_ARMOUR_BONUS = 3
_SAVE_DC_BASE = 8

_BRACKETS = re.compile(r"\[([^\[\]\n]*)\]")
# Matched against the shortcut in small letters, with a space after each word.
_FIGURE = re.compile(
    r"""
    (?: (?P<ability> str|dex|con|int|wis|cha ) [ ] (?: (?P<use> atk|save ) [ ] )? )?
    (?: (?P<count> \d{0,4} ) d (?P<faces> \d{1,4} ) [ ] )?
    (?: (?P<sign> [+-] ) [ ]? (?P<extra> \d{1,4} ) [ ] )?
    """,
    re.VERBOSE,
)
# Italics, bold, and the mark that gives a line a hanging indent.
_STYLE_MARK = re.compile(r"_|\*\*|(?<=\n)> ?")


def number_at(record: ForeignRecord, key: str) -> int:
    """The form saves a number as text once it has been edited."""
    return int(str(record.get(key) or 0))


def ability_bonus(record: ForeignRecord, ability: str) -> int:
    return modifier(int(str(record[f"{ability}Points"])))


def proficiency(record: ForeignRecord) -> int:
    if record.get("cr") in OWN_RATING:
        return int(str(record["customProf"]))
    # The only ratings that are not whole are fractions below 1.
    rating = str(record["cr"])
    return proficiency_bonus(0 if "/" in rating else int(rating))


def armour_class(record: ForeignRecord) -> str:
    armour = record["armorName"]
    if armour == "other":
        return shown_text(record, "otherArmorDesc")
    shield = number_at(record, "shieldBonus")
    total = _class_without_shield(record, armour) + shield
    remarks = ["shield" if shield else ""]
    if armour == "mage armor":
        remarks.append(f"{total + _MAGE_ARMOUR_BONUS} with mage armor")
    elif armour != "none":
        remarks.insert(0, armour)
    return with_remark(total, listing_of(remarks))


def _class_without_shield(record: ForeignRecord, armour: str) -> int:
    dexterity = ability_bonus(record, "dex")
    if armour in _LIGHT_ARMOUR:
        return _LIGHT_ARMOUR[armour] + dexterity
    if armour in _MEDIUM_ARMOUR:
        return _MEDIUM_ARMOUR[armour] + min(dexterity, _MOST_DEXTERITY_IN_MEDIUM)
    if armour in _HEAVY_ARMOUR:
        return _HEAVY_ARMOUR[armour]
    if armour == "natural armor":
        return _UNARMOURED + dexterity + number_at(record, "natArmorBonus")
    if armour in ("none", "mage armor"):
        return _UNARMOURED + dexterity
    raise ValueError(armour)


def hit_points(record: ForeignRecord) -> str:
    if record.get("customHP"):
        return shown_text(record, "hpText")
    count = int(str(record["hitDice"]))
    faces = HIT_DIE_OF_SIZE.get(record["size"].lower())
    if faces is None:
        raise ValueError(record["size"])
    return _roll(count, faces, count * ability_bonus(record, "con"))


def _roll(count: int, faces: int, bonus: int) -> str:
    """'9 (2d6 + 2)'."""
    average = max(count * (faces + 1) // 2 + bonus, 1)
    sign = "+" if bonus > 0 else "-"
    addition = f" {sign} {abs(bonus)}" if bonus else ""
    return f"{average} ({count}d{faces}{addition})"


def shown_text(record: ForeignRecord, key: str, part: ForeignRecord | None = None) -> str:
    """A text of the monster, or of a part of it, as the generator's page shows it."""
    typed = (record if part is None else part).get(key) or ""
    length = 0

    def filled_in(brackets: re.Match[str]) -> str:
        nonlocal length
        words = _meaning(record, brackets[1]) or brackets[0]
        length += len(words)
        if length > limits.TEXT_CHARACTERS:
            raise ValueError(key)
        return words

    return _STYLE_MARK.sub("", _BRACKETS.sub(filled_in, typed)).strip()


def _meaning(record: ForeignRecord, typed: str) -> str:
    """Empty if what stands in the brackets is no shortcut."""
    shortcut = " ".join(typed.lower().split())
    if shortcut in ("mon", "mons"):
        own_word = record.get("shortName" if shortcut == "mon" else "pluralName")
        return str(own_word or record["name"])
    figure = _FIGURE.fullmatch(f"{shortcut} ")
    if figure is None or (figure["use"] and figure["faces"]):
        return ""
    bonus = int(figure["sign"] + figure["extra"]) if figure["extra"] else 0
    if figure["ability"]:
        bonus += ability_bonus(record, figure["ability"])
    if figure["use"]:
        bonus += proficiency(record)
    if figure["faces"]:
        return _roll(int(figure["count"] or 1), int(figure["faces"]), bonus)
    if figure["use"] == "save":
        return str(_SAVE_DC_BASE + bonus)
    return f"{bonus:+}" if figure["ability"] else ""
