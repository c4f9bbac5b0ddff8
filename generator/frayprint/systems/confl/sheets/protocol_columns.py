"""What the protocol says of each monster."""

from collections import Counter
from collections.abc import Sequence

from frayprint.bestiary.conditions import ConditionWords, condition_words
from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.scenario.monsters import Monster
from frayprint.scenario.night import MONSTERS, Foe
from frayprint.systems.confl.rules.lineup import FoePosition, Lineup
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.sheets.grid.form import MonsterColumn
from frayprint.systems.confl.sheets.grid.summaries import SummarySetter
from frayprint.systems.confl.sheets.hints import CellHint, HintKind, draw_cell_hints
from frayprint.systems.confl.sheets.labels import armour_class
from frayprint.systems.confl.summary.monsters import summarise
from frayprint.typeset.page import Item
from frayprint.words import Words, join_parts

# A 1 always misses and a 20 always hits.
LEAST_ROLL = 2
MOST_ROLL = 20


def foe_summaries(design: Design, lineup: Lineup, rules: ConflSettings) -> dict[str, SummarySetter]:
    """By the foe's label. Those of whom the same is said share one."""
    by_entry: dict[int, SummarySetter] = {}
    for foe in lineup.fight.foes:
        if id(foe.entry) not in by_entry:
            own = _summary_setter(design, foe.monster, rules)
            alike = (each for each in by_entry.values() if each.summary == own.summary)
            by_entry[id(foe.entry)] = next(alike, own)
    return {foe.label: by_entry[id(foe.entry)] for foe in lineup.fight.foes}


@once_per_design
def _summary_setter(design: Design, monster: Monster, rules: ConflSettings) -> SummarySetter:
    return SummarySetter(design, summarise(monster, design.words, rules))


def protocol_columns(
    design: Design, lineup: Lineup, summaries: dict[str, SummarySetter]
) -> list[MonsterColumn]:
    """Group by group from the most hated hero, then the back rank, then those with no place."""
    optional = _optional_labels(lineup)
    conditions: dict[SummarySetter, list[ConditionWords]] = {}
    columns = []
    for position in sorted(lineup.positions, key=lambda each: _place_from_left(each, lineup)):
        foe = position.foe
        setter = summaries[foe.label]
        if setter not in conditions:
            edition = foe.monster.own_edition or lineup.fight.edition
            conditions[setter] = _conditions(setter, edition, design.words)
        column = MonsterColumn(
            foe=foe,
            group=_most_hated_beside(position, lineup),
            caption=_caption(position, design.words, is_optional=foe.label in optional),
            hints={
                hero: _cell_hints(design, position, lineup, hero)
                for hero in {*position.beside, *position.aims}
            },
            rolls=_rolls_needed(_opening_bonus(position, setter), lineup),
            summary=setter,
            conditions=conditions[setter],
        )
        columns.append(column)
    return columns


def _optional_labels(lineup: Lineup) -> set[str]:
    """Of those who come only if their count is rolled higher than its least."""
    seen: Counter[int] = Counter()
    labels = set()
    for foe in lineup.fight.foes:
        seen[id(foe.entry)] += 1
        if foe.rolled_count and not foe.entry.mob and seen[id(foe.entry)] > foe.rolled_count.least:
            labels.add(foe.label)
    return labels


def _opening_bonus(position: FoePosition, setter: SummarySetter) -> int | None:
    is_in_back = position.in_back > position.in_front
    return setter.summary.ranged_bonus if is_in_back else setter.summary.attack_bonus


def _rolls_needed(bonus: int | None, lineup: Lineup) -> dict[str, str]:
    if bonus is None:
        return {}
    return {
        hero.name: f"{min(MOST_ROLL, max(LEAST_ROLL, hero.ac.value - bonus))}+"
        for hero in lineup.rows
        if hero.ac
    }


def _conditions(setter: SummarySetter, edition: str, words: Words) -> list[ConditionWords]:
    found = (condition_words(name, edition, words.language) for name in setter.summary.conditions)
    return [condition for condition in found if condition]


def _most_hated_beside(position: FoePosition, lineup: Lineup) -> str | None:
    return next((hero for hero in lineup.hate_order if hero in position.beside), None)


def _place_from_left(position: FoePosition, lineup: Lineup) -> int:
    if hero := _most_hated_beside(position, lineup):
        return lineup.hate_order.index(hero)
    after_groups = len(lineup.hate_order)
    return after_groups if position.in_back else after_groups + 1


def _caption(position: FoePosition, words: Words, *, is_optional: bool) -> str:
    foe = position.foe
    parts = (
        armour_class(foe.monster, words),
        _rank(position, words),
        "" if foe.side == MONSTERS else foe.side,
        foe.monster.edition_label,
    )
    count = _rolled_count(foe, words, is_optional=is_optional)
    return join_parts((join_parts(parts, " · "), count), "\n")


def _rolled_count(foe: Foe, words: Words, *, is_optional: bool) -> str:
    if not foe.rolled_count:
        return ""
    return words("sheet.if_rolled" if is_optional else "sheet.rolled", dice=foe.rolled_count.typed)


def _rank(position: FoePosition, words: Words) -> str:
    if position.foe.entry.late:
        return words("protocol.late")
    if position.in_front and position.in_back:
        return words("protocol.split", front=position.in_front, back=position.in_back)
    if position.in_front:
        return words("protocol.front")
    return words("protocol.back") if position.in_back else ""


def _cell_hints(design: Design, position: FoePosition, lineup: Lineup, hero: str) -> Sequence[Item]:
    def members(count: int) -> str:
        return str(count) if position.foe.entry.mob else ""

    hints = []
    if beside := position.beside.count(hero):
        is_first = hero in lineup.groups_opened_by("monsters")
        first = design.words("protocol.first") if is_first else ""
        hints.append(CellHint(HintKind.CROSS, join_parts((members(beside), first), " ")))
    if aiming := position.aims.count(hero):
        hints.append(CellHint(HintKind.AIM, members(aiming)))
    return draw_cell_hints(design, tuple(hints))
