"""Hit points for `hp: roll`, which are the same on every run and machine."""

import re
from random import Random

from frayprint.scenario.dice import DICE, Dice, read_dice
from frayprint.scenario.monsters import Monster
from frayprint.scenario.values import Amount
from frayprint.yamltree import fold


def hit_dice(monster: Monster) -> Dice | None:
    found = re.search(DICE, monster.hp.remark) if monster.hp else None
    return read_dice(found[0]) if found else None


class HitPointRoller:
    """The rolls of one fight. They follow from its name and the monsters', and nothing else."""

    def __init__(self, fight_name: str) -> None:
        self.fight_name = fight_name
        self.rolls_by_name: dict[str, list[int]] = {}

    def roll(self, name: str, dice: Dice) -> Amount:
        """A total that one of that name already has gives way to the nearest that is free."""
        earlier = self.rolls_by_name.setdefault(fold(name), [])
        chance = Random(f"{fold(self.fight_name)}/{fold(name)}/{len(earlier)}")
        # Only `random()` is promised to give the same numbers in every version of Python.
        faces = [int(chance.random() * dice.sides) + 1 for _ in range(dice.number)]
        rolled = max(1, sum(faces) + dice.bonus)
        near = range(max(1, dice.least, rolled - len(earlier)), rolled + len(earlier) + 1)
        free = [total for total in near if total <= dice.most and total not in earlier]
        total = min(free, key=lambda total: abs(total - rolled), default=rolled)
        earlier.append(total)
        return Amount(total)
