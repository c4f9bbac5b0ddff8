"""A monster's experience points, where it states others than those of its challenge rating."""

import re
from contextlib import suppress
from functools import cache

from frayprint.diagnostics.errors import InvalidValue
from frayprint.resources import DATA
from frayprint.scenario.monsters import Monster
from frayprint.scenario.values import challenge
from frayprint.yamltree.bundled import read_bundled

# The detail that holds them.
EXPERIENCE_LABEL = "XP"
POINTS = r"\d{1,7}(?:[,. \xa0]\d{3}){0,2}"


def stated_experience(monster: Monster) -> int | None:
    points = monster.details.get(EXPERIENCE_LABEL, "")
    return _number(points) if re.fullmatch(POINTS, points) else None


def follows_from(rating: str, points: str) -> bool:
    """At a rating of 0, a harmless monster gives no points."""
    with suppress(InvalidValue):
        rating = challenge(rating)
    is_harmless = rating == points == "0"
    return is_harmless or _usual_points().get(rating) == str(_number(points))


def _number(points: str) -> int:
    return int(re.sub(r"\D", "", points))


@cache
def _usual_points() -> dict[str, str]:
    return dict(read_bundled(DATA / "rules" / "confl.yaml")["difficulty"]["xp"])
