"""A stat block of the board's games as text: a name, labelled figures, and a weapon to a line."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from frayprint import limits
from frayprint.scenario.actions.weapon_lines import read_weapon_line
from frayprint.scenario.dice import DICE
from frayprint.scenario.monsters import Monster
from frayprint.yamltree import fold

_NUMBER_KEYS = (
    "strength",
    "size_score",
    "constitution",
    "dexterity",
    "intelligence",
    "power",
    "charisma",
    "hp",
)
_FIGURE_KEYS = (*_NUMBER_KEYS, "speed", "armour", "damage_bonus", "parry", "combat_skill")
_LEAST_FIGURES = 2
_LONGEST_LINE = 500
# A book gives the roll beside the usual value: '3T6 11' or '11 (3T6)'.
_NUMBER = re.compile(rf"(?:\(?(?:{DICE})\)? )?(?P<number>\d{{1,3}})(?: \((?:{DICE})\))?")
_SKILLS = re.compile(r"(?:[^\W\d][^\d,:]*:? \d{1,3} ?%?(?:, |[,.]?$))+")
_NONE = ("-", "–", "—", "none", "ingen", "inget")


class BoardBlock(NamedTuple):
    # In the shape of our YAML, not yet validated.
    monster: dict[str, object]
    # The lines that are kept as its description.
    unplaced: list[str]


def read_board_block(text: str, fallback_name: str) -> BoardBlock | None:
    """None unless it has some figures, and one that 5e does not have."""
    lines = [line for typed in text.splitlines() if (line := _without_markup(typed))]
    if not lines or len(lines) > limits.STAT_BLOCK_LINES:
        return None
    has_name = len(lines[0]) <= limits.NAME_CHARACTERS and not _figures_in(lines[0])
    name = lines.pop(0) if has_name else fallback_name
    figures: dict[str, str] = {}
    weapons, skills, unplaced = [], [], []
    heading = None
    for line in lines:
        heading, rest = _under_heading(line, heading)
        stated = _figures_in(rest)
        if len(rest) > _LONGEST_LINE:
            unplaced.append(line)
        elif stated and figures.keys().isdisjoint(stated):
            figures |= stated
        elif weapon := _weapon_in(rest):
            weapons.append(weapon)
        elif heading == "skills" and not stated and _SKILLS.fullmatch(rest):
            skills.append(rest.rstrip(",."))
        elif rest:
            unplaced.append(line)
    is_of_board = bool(weapons) or not figures.keys().isdisjoint(("size_score", "power"))
    if len(figures) < _LEAST_FIGURES or not is_of_board:
        return None
    monster = {
        "name": name,
        **{key: value for key, value in figures.items() if value.casefold() not in _NONE},
        "skills": ", ".join(skills),
        "actions": weapons,
        "description": "\n".join(unplaced),
    }
    return BoardBlock({key: value for key, value in monster.items() if value}, unplaced)


def _without_markup(line: str) -> str:
    return " ".join(re.sub(r"^[\s#>•-]+|\*+", "", line).split())


def _under_heading(line: str, heading: str | None) -> tuple[str | None, str]:
    """The list that a line belongs to, and the line less any heading that it opens with."""
    label, _, rest = line.partition(":")
    key = Monster.key_for(label)
    return (key, rest.strip()) if key in ("skills", "actions") else (heading, line)


@cache
def _label() -> re.Pattern[str]:
    spellings = (typed for typed, key in Monster.spellings().items() if key in _FIGURE_KEYS)
    labels = "|".join(sorted(spellings, key=len, reverse=True)).replace("_", " ")
    return re.compile(rf"(?<![\w+])({labels})(?::| (?=[-+–—(\d]))", re.IGNORECASE)


def _figures_in(line: str) -> dict[str, str]:
    """None of them, unless the whole line is labels and their values."""
    labels = list(_label().finditer(line))
    if not labels or labels[0].start() > 0:
        return {}
    figures = {}
    for label, following in pairwise([*labels, None]):
        assert label is not None
        key = Monster.spellings().get(fold(label[1]), "")
        value = line[label.end() : following.start() if following else None].strip(" ,;.|")
        number = _NUMBER.fullmatch(value)
        is_readable = number or key not in _NUMBER_KEYS or value in _NONE
        if key not in _FIGURE_KEYS or key in figures or not is_readable:
            return {}
        figures[key] = number["number"] if number and key in _NUMBER_KEYS else value
    return figures


def _weapon_in(line: str) -> dict[str, str] | None:
    """Without damage it may as well be a skill."""
    weapon = read_weapon_line(line[:_LONGEST_LINE], takes_bare_number=True)
    if weapon is None or not {"skill", "damage"} <= weapon.figures.keys():
        return None
    return {"name": weapon.name, **weapon.figures} | ({"text": weapon.text} if weapon.text else {})
