"""CONFL's terms as they are printed, on sheets and in templates alike."""

from frayprint.scenario.dice import Dice
from frayprint.scenario.measures import Area
from frayprint.systems.confl.settings import ConflSettings
from frayprint.words import Words, with_true_minus

# The protocol's five dots. The first three change whom the monsters hate.
LETTERS = "CONFL"
HATE_LETTERS = "CON"
FRONT_LETTER = "F"
LIGHT_LETTER = "L"


def dot_order(rules: ConflSettings, words: Words) -> list[str]:
    return [words.get(f"dot_order.{dot}", with_true_minus(dot)) for dot in rules.dot_order]


def area_size(area: Area, words: Words) -> str:
    return words(f"area.{area.shape}", feet=area.feet)


def volley_roll(dice: Dice, rules: ConflSettings, words: Words) -> str:
    return words("protocol.rolled", dice=words.dice(str(dice)), divisor=rules.volleys.divisor)
