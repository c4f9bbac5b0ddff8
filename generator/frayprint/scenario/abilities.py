"""The six abilities of 5e, and the bonuses that follow from them or are stated."""

from frayprint.patterns import lazy_pattern

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_STATED_SAVE = lazy_pattern(r"([^\W\d]{3})[^\W\d]*[.:]? *([+−–-]?) *(\d{1,3})")
# The first three letters of each ability's name, in English and in Swedish.
_BEGINNINGS = {
    "strength": ("str", "sty"),
    "dexterity": ("dex", "smi"),
    "constitution": ("con", "fys", "tål", "kon"),
    "intelligence": ("int",),
    "wisdom": ("wis", "vis"),
    "charisma": ("cha", "kar"),
}


def modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency_bonus(level: int) -> int:
    """For a hero's level or a monster's challenge rating."""
    return 2 + max(level - 1, 0) // 4


def stated_saves(text: str) -> dict[str, int]:
    """By ability, of a text such as 'Dex +4, Con +2'."""
    stated = {}
    for name, sign, number in _STATED_SAVE.findall(text):
        for ability, beginnings in _BEGINNINGS.items():
            if name.casefold() in beginnings:
                stated[ability] = int(number) if sign in ("", "+") else -int(number)
    return stated


def has_unread_saves(text: str) -> bool:
    """Such as '+2 to all' or 'Con +4 (+6 against poison)'."""
    is_all_read = len(_STATED_SAVE.findall(text)) == len(stated_saves(text))
    return not is_all_read or bool(_STATED_SAVE.sub("", text).strip(" ,;."))
