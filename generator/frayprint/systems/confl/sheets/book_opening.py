"""How a fight opens under CONFL, as a book says it."""

from collections.abc import Iterable, Iterator

from frayprint.documents.wording.glosses import Stat
from frayprint.scenario.labels import letter_ranges, with_count
from frayprint.scenario.night import Foe
from frayprint.systems.confl.rules.lineup import Lineup
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.sheets.protocol import ROLLED_RESULT, fight_facts, surprised_names
from frayprint.words import Words, join_parts


def opening_in_words(lineup: Lineup, rules: ConflSettings, words: Words) -> list[Stat]:
    """Only what is known. Without heroes there is no line-up."""
    fight = lineup.fight
    no_light = (words("protocol.monster_light"), words("common.no"))
    facts = [fact for fact in fight_facts(fight, rules, words) if fact != no_light]
    stats = [Stat(label, value.removesuffix(ROLLED_RESULT)) for label, value in facts]
    stats.append(Stat(words("book_fight.surprised"), surprised_names(fight, words)))
    if lineup.present and lineup.positions:
        in_back = ((each.foe, each.in_back) for each in lineup.positions)
        stats += [
            Stat(words("book_fight.hate_order"), join_parts(lineup.hate_order)),
            *_groups(lineup, words),
            Stat(words("monster.back_rank"), _names(in_back)),
        ]
    return [stat for stat in stats if stat.value]


def _groups(lineup: Lineup, words: Words) -> Iterator[Stat]:
    first_strikes = {group.hero: group.strikes_first for group in lineup.groups}
    for hero in lineup.hate_order:
        if hero in first_strikes:
            foes = _names((each.foe, each.beside.count(hero)) for each in lineup.positions)
            key = f"book_fight.group_{first_strikes[hero] or 'open'}"
            yield Stat(words("book_fight.on_hero", hero=hero), words(key, foes=foes, hero=hero))


def _names(counted: Iterable[tuple[Foe, int]]) -> str:
    present = [(foe, count) for foe, count in counted if count]
    singles = letter_ranges((foe.name, foe.serial) for foe, count in present if count == 1)
    mobs = (with_count(foe.label, count) for foe, count in present if count > 1)
    return join_parts([*singles, *mobs])
