"""What a scenario states that CONFL does not allow. It stands, and earns a note."""

import re

from frayprint.diagnostics.english import advice, quoted
from frayprint.diagnostics.problems import Problems
from frayprint.scenario.night import Fight, Night
from frayprint.systems.confl.rules import hate, reach
from frayprint.systems.confl.rules.lineup import Lineup, line_up, mobbing_limit
from frayprint.systems.confl.settings import ConflSettings


def review(night: Night, rules: ConflSettings, problems: Problems) -> None:
    for hero in night.heroes:
        hate.review_hero(hero, rules, problems)
    for fight in night.fights:
        encounter = fight.encounter
        if encounter.setting and not reach.setting_of(encounter, rules):
            fix = advice(encounter.setting, reach.settings(rules))
            problems.error(
                encounter.at("setting"), f"{quoted(encounter.setting)} is not a setting. {fix}"
            )
        lineup = line_up(fight, rules)
        _review_heroes(fight, lineup, rules, problems)
        _review_monsters(lineup, rules, problems)


def _review_heroes(fight: Fight, lineup: Lineup, rules: ConflSettings, problems: Problems) -> None:
    in_back = [hero for hero in lineup.rows if hero.rank == "back" and not hero.late]
    in_front = len(lineup.hate_order) - len(in_back)
    if in_back and not in_front:
        problems.note(
            in_back[0].at("rank"), "no hero is in the front rank, so all count as in front."
        )
    elif in_back and in_front < rules.protectors:
        problems.note(
            in_back[0].at("rank"),
            f"the back rank needs {rules.protectors} protectors in front, and has {in_front}. "
            f"{in_back[0].name} must hide, climb or fly out of reach to stay there.",
        )
    for hero in fight.heroes:
        for letter in "CN":
            if {f"{letter}+", f"{letter}-"} <= hero.opening_dots:
                problems.error(
                    hero.at("dots"), f"{hero.name} has both {letter}+ and {letter}-. Keep one."
                )


def _review_monsters(lineup: Lineup, rules: ConflSettings, problems: Problems) -> None:
    counts = {hero: lineup.on(hero) for hero in lineup.front}
    limit = mobbing_limit(list(counts.values()), rules)
    wanted = len(lineup.front) * rules.front_per_hero
    is_short = sum(post.front for post in lineup.posts) < wanted
    for post in lineup.posts:
        entry, name, hero = post.foe.entry, post.foe.name, post.foe.against
        if re.match(r"all(?:y|ie)|friend|vän", post.foe.side, re.I):
            problems.note(
                entry.at("side"),
                f"{name} fights the heroes. To make it their ally, write 'side: heroes'.",
            )
        if post.back and is_short:
            problems.note(
                entry.at("rank" if entry.rank else "against"),
                f"{name} stays in back as stated, though the monsters must try to put {wanted} in front.",
            )
        if post.back and post.foe.monster.ranged_damage is None:
            problems.note(
                entry.at("rank"), f"{name} has no ranged attack to make from the back rank."
            )
        if post.beside[hero] and hero not in lineup.front:
            problems.note(
                entry.at("against"),
                f"{name} stands against {hero} as stated, though only a hero in the front rank can be struck.",
            )
        elif post.beside[hero] and limit is not None and counts[hero] > limit:
            problems.note(
                entry.at("against"),
                f"{hero} has {counts[hero]} monsters as stated, though the mobbing limit is {limit} "
                "until every hero in front has that many.",
            )
