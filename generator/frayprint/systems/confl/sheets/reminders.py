"""The rules of the protocol's strip, worked out for one fight."""

from frayprint.documents.design import Design
from frayprint.scenario.creatures import Creature, Hero
from frayprint.scenario.night import Fight
from frayprint.scenario.wording import bare_name
from frayprint.systems.confl.rules import reach
from frayprint.systems.confl.rules.lineup import Lineup
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.sheets.strip import Rule
from frayprint.systems.confl.template_api import dot_order
from frayprint.typeset.text import Span
from frayprint.words import join_parts

# Past this many, names would crowd out the table, which shows the same.
MOST_NAMES = 8


class _Reminders:
    def __init__(self, design: Design, fight: Fight, lineup: Lineup, rules: ConflSettings) -> None:
        self.design, self.words, self.fight, self.lineup, self.rules = (
            design,
            design.words,
            fight,
            lineup,
            rules,
        )

    def say(self, key: str, **values: object) -> list[Span]:
        return self.design.phrase(f"strip.{key}", "small", **values)

    def heroes(self, names: list[str]) -> str:
        """By name, or by row when they are many."""
        if len(names) <= MOST_NAMES and sum(map(len, names)) < 90:
            return ", ".join(names)
        rows = [hero.name for hero in self.lineup.rows]
        return self.words("strip.rows", rows=", ".join(str(rows.index(name) + 1) for name in names))

    def hate(self) -> Rule:
        lines = [self.say("hate", order=join_parts(dot_order(self.rules, self.words)))]
        if self.rules.spare_unconscious:
            lines.append(self.say("spared"))
        if self.lineup.hate_order != [hero.name for hero in self.lineup.rows if not hero.late]:
            lines.append(self.say("hate_now", order=self.heroes(self.lineup.hate_order)))
        return Rule(self.words("strip.hate_title"), lines)

    def mobbing(self) -> Rule:
        front = len(self.lineup.front)
        steps = [
            span
            for index, limit in enumerate(self.rules.mobbing)
            for span in self.say(
                f"mob_{'next' if index else 'first'}{'' if front else '_open'}",
                limit=limit,
                total=limit * front,
                count=limit * front,
            )
        ]
        title = self.words("strip.mob_title" if front else "strip.mob_title_open", count=front)
        return Rule(title, [steps + self.say("mob_last" if steps else "mob_none")])

    def first_strike(self) -> Rule:
        home = self.fight.encounter.home_ground
        lines = [self.say("first", side=self.words(f"strip.home_{home or 'open'}"))]
        for side in ("heroes", "monsters"):
            if names := [name for name, first in self.lineup.first.items() if first == side]:
                lines.append(self.say(f"first_{side}", names=self.heroes(names)))
        return Rule(self.words("strip.first_title"), lines)

    def ranks(self) -> Rule:
        each = self.rules.front_per_hero
        needed = (
            len(self.lineup.front) * each
            if self.lineup.front
            else self.words("strip.per_hero", count=each)
        )
        return Rule(self.words("strip.ranks_title"), [self.say("ranks", count=needed)])

    def _volley_attacks(self, most: int) -> dict[reach.Reach, dict[str, list[str]]]:
        """The attacks of each owner, by how they reach within the rounds that this fight can have."""
        owners: dict[str, Creature] = {
            hero.name: hero for hero in self.lineup.rows if not hero.late
        }
        for foe in self.fight.foes:
            if not foe.entry.late:
                owners.setdefault(
                    foe.label if isinstance(owners.get(foe.name), Hero) else foe.name, foe.monster
                )
        attacks: dict[reach.Reach, dict[str, list[str]]] = {}
        for name, creature in owners.items():
            for move in creature.moves:
                found = reach.volley_reach(move, self.rules, is_hero=isinstance(creature, Hero))
                if found and found.rounds:
                    span = reach.Reach(min(most, found.rounds), min(most, found.clean))
                    attacks.setdefault(span, {}).setdefault(name, []).append(bare_name(move.name))
        return attacks

    def _volley_line(self, span: reach.Reach, attacks: dict[str, list[str]]) -> list[Span]:
        return self.say(
            "volley_clean" if span.clean == span.rounds else "volley_hard",
            rounds=span.rounds,
            count=span.rounds,
            hard=f"{span.rounds}–{span.clean + 1}" if span.rounds > span.clean + 1 else span.rounds,
            attacks="; ".join(f"{join_parts(moves)} ({name})" for name, moves in attacks.items()),
        )

    def volleys(self) -> Rule:
        numbers, title = self.rules.volleys, self.words("strip.volleys_title")
        most = reach.most_volley_rounds(
            reach.volley_rounds(self.fight.encounter, self.rules), self.rules
        )
        if not most:
            return Rule(title, [self.say("no_volleys")])
        attacks = self._volley_attacks(most)
        if (
            list(attacks) == [(most, most)]
            and sum(map(len, attacks[reach.Reach(most, most)].values())) > MOST_NAMES
        ):
            return Rule(title, [self.say("volley_all")])
        general = self.say(
            "volleys", long=numbers.two_handed, clean=numbers.clean, short=numbers.one_handed
        )
        return Rule(
            title,
            [self._volley_line(span, attacks[span]) for span in sorted(attacks, reverse=True)]
            or [general],
        )


def reminders(design: Design, fight: Fight, lineup: Lineup, rules: ConflSettings) -> list[Rule]:
    found = _Reminders(design, fight, lineup, rules)
    return [found.hate(), found.mobbing(), found.first_strike(), found.ranks(), found.volleys()]
