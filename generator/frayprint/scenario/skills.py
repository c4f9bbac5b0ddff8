"""Skills that are rolled under, as the initiative board's games have them."""

import re
from typing import NamedTuple

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.patterns import lazy_pattern
from frayprint.scenario import values

USUAL_DIE = 20
_WHOLE_PERCENT = 100
# What stands in brackets after it, as in '75% (15)', is a remark.
_PERCENT = lazy_pattern(r"(\d{1,3})\s?(?:%|per ?cent|procent)\s*(?:\([^()]*\))?", re.I)
# A signed number, as in 'Stealth +6', is a bonus and no skill.
_NAMED_SKILL = lazy_pattern(r"(?P<name>.*?[^\s:+−–-]):?\s+\(?(?:FV )?(?P<skill>\d{1,3}\s?%?)\)?")
_BETWEEN_SKILLS = lazy_pattern(r"[,;\n](?![^()]*\))")


class Skill(NamedTuple):
    # What is rolled against on the die.
    value: int
    # None unless it was typed in percent.
    percent: int | None = None

    def __str__(self) -> str:
        return str(self.value) if self.percent is None else f"{self.percent}%"

    def on_die(self, die: int) -> "Skill":
        """A percentage as the nearest number on this die. A half is rounded up."""
        if self.percent is None:
            return self
        return self._replace(value=(self.percent * die + _WHOLE_PERCENT // 2) // _WHOLE_PERCENT)


def skills_on_die(skills: dict[str, Skill | None], die: int) -> dict[str, Skill]:
    return {key: skill.on_die(die) for key, skill in skills.items() if skill}


def percent_in(typed: str) -> int | None:
    found = _PERCENT.fullmatch(typed.strip())
    return int(found[1]) if found else None


def read_skill(typed: str) -> Skill:
    if (percent := percent_in(typed)) is not None:
        return Skill(0, percent).on_die(USUAL_DIE)
    try:
        return Skill(values.whole(0, values.HIGHEST_SCORE)(typed))
    except InvalidValue:
        raise InvalidValue(Message("figures.skill")) from None


def read_skill_value(typed: str) -> int:
    return read_skill(typed).value


def read_skill_list(text: str) -> dict[str, Skill]:
    """Of 'Sneak 70%, Hide 12'. Empty unless all of it can be read, so that no part is lost."""
    parts = [part.strip() for part in _BETWEEN_SKILLS.split(text) if part.strip()]
    found = [match for part in parts if (match := _NAMED_SKILL.fullmatch(part))]
    skills = {match["name"]: read_skill(match["skill"]) for match in found}
    return skills if len(skills) == len(parts) else {}
