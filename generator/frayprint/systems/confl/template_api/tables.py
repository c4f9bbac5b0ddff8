"""Numbers and tables that are worked out from the rules."""

from collections.abc import Sequence
from itertools import groupby

from frayprint.diagnostics.messages import Message
from frayprint.scenario.measures import Area
from frayprint.systems.confl.arguments import read_area
from frayprint.systems.confl.rules import mobbing
from frayprint.systems.confl.rules.areas import count_targets
from frayprint.systems.confl.rules.volleys import (
    ShotQuality,
    VolleyRange,
    spell_range,
    weapon_range,
)
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.wording import volley_roll
from frayprint.templating.plain import Facts, table, whole
from frayprint.words import NOTHING, Words, upper_first

# What the tables show unless the template asks for something else.
USUAL_AREA_FEET = (15, 20, 30, 60, 100)
USUAL_FRONT_RANKS = (2, 3, 4, 5)

MOST_FEET = 99999
MOST_HEROES = 99

TableCells = list[object]


def head_cells(words: Words, *keys: str) -> TableCells:
    return [words(f"tables.{key}") for key in keys]


def range_cells(words: Words, volley_range: VolleyRange) -> TableCells:
    return [
        words("tables.last", count=rounds) if rounds else NOTHING
        for rounds in (volley_range.rounds, volley_range.clean)
    ]


class ConflTables:
    def __init__(self, rules: ConflSettings, words: Words, hero_rows: list[TableCells]) -> None:
        self.rules = rules
        self.words = words
        self.hero_rows = hero_rows

    def targets(self, area: str) -> int:
        return count_targets(read_area(area), self.rules)

    def spell_rounds(self, feet: int) -> int:
        feet = whole(feet, Message("confl.the_range"), 0, MOST_FEET)
        return spell_range(feet, self.rules).rounds

    def volley(self, hands: int, rounds_left: int) -> ShotQuality:
        hands = whole(hands, Message("confl.the_hands"), 1, 2)
        rounds_left = whole(rounds_left, Message("confl.the_rounds"))
        return weapon_range(hands, self.rules).quality(rounds_left)

    def deal(self, monsters: int, heroes: int) -> list[int]:
        heroes = whole(heroes, Message("confl.the_heroes"), 1, MOST_HEROES)
        monsters = whole(monsters, Message("confl.the_monsters"))
        return mobbing.deal([0] * heroes, monsters, self.rules)

    def areas_table(self, sizes: Sequence[int] = USUAL_AREA_FEET) -> Facts:
        sizes = [whole(feet, Message("confl.a_size")) for feet in sizes]
        rows: list[TableCells] = [[self.words("tables.feet"), *sizes]]
        for shape in ("cone", "line", "other"):
            counts = [count_targets(Area(shape, feet), self.rules) for feet in sizes]
            rows.append([self.words(f"tables.{shape}"), *counts])
        return table(rows, "lc")

    def volleys_table(self) -> Facts:
        rules, words = self.rules, self.words
        long_spell = rules.volleys.long_spell
        attacks = {
            words("tables.two_handed"): weapon_range(2, rules),
            words("tables.one_handed"): weapon_range(1, rules),
            words("tables.long_spell", feet=long_spell): spell_range(long_spell, rules),
        }
        rows = [head_cells(words, "attack", "reaches", "clean")]
        for name, volley_range in attacks.items():
            rows.append([name, *range_cells(words, volley_range)])
        return table(rows, "lc")

    def terrains_table(self) -> Facts:
        """From the closest terrain to the most open. Those with the same dice share a row."""
        words = self.words
        terrains = self.rules.volleys.terrains
        rows = [head_cells(words, "setting", "rounds")]
        rows.append([words("terrains.dungeon").capitalize(), self.rules.volleys.underground])
        in_order = sorted(terrains, key=lambda name: (terrains[name].average, terrains[name]))
        for dice, alike in groupby(in_order, key=lambda name: terrains[name]):
            names = ", ".join(words.get(f"terrains.{name}", name) for name in alike)
            rows.append([upper_first(names), volley_roll(dice, self.rules, words)])
        return table(rows, "lr")

    def mobbing_table(self, heroes: Sequence[int] = USUAL_FRONT_RANKS) -> Facts:
        counts = [whole(count, Message("confl.a_count")) for count in heroes]
        rows: list[TableCells] = [[self.words("tables.in_front"), *counts]]
        for limit in self.rules.mobbing:
            totals = [limit * count for count in counts]
            rows.append([self.words("tables.each", limit=limit), *totals])
        return table(rows, "lc")

    def rows_table(self) -> Facts:
        return table([["", *head_cells(self.words, "hero", "class")], *self.hero_rows], "rl")
