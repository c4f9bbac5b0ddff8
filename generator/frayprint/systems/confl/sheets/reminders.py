"""The rules of the protocol's strip, worked out for one fight."""

from collections.abc import Mapping, Sequence

from frayprint.documents.design import Design
from frayprint.scenario.actions.parts import bare_name
from frayprint.scenario.creatures import Creature, Hero
from frayprint.systems.confl.rules.lineup import SIDES, Lineup
from frayprint.systems.confl.rules.volleys import VolleyRange, attack_range, most_volley_rounds
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.sheets.grid.strip import StripRule
from frayprint.systems.confl.wording import dot_order
from frayprint.typeset.text import Span
from frayprint.words import join_parts

# Past this, names would crowd out the table, which shows the same.
MOST_NAMES = 8
MOST_LETTERS = 89


def reminders(design: Design, lineup: Lineup, rules: ConflSettings) -> list[StripRule]:
    writer = _ReminderWriter(design, lineup, rules)
    return [
        writer.hate(),
        writer.mobbing(),
        writer.first_strike(),
        writer.ranks(),
        writer.volleys(),
    ]


class _ReminderWriter:
    def __init__(self, design: Design, lineup: Lineup, rules: ConflSettings) -> None:
        self.design = design
        self.words = design.words
        self.lineup = lineup
        self.rules = rules

    def hate(self) -> StripRule:
        lines = [self._phrase("hate", order=join_parts(dot_order(self.rules, self.words)))]
        if self.rules.spare_unconscious:
            lines.append(self._phrase("spared"))
        order = self.lineup.hate_order
        if order != tuple(hero.name for hero in self.lineup.present):
            lines.append(self._phrase("hate_now", order=self._name_heroes(order)))
        return StripRule(self.words("strip.hate_title"), lines)

    def mobbing(self) -> StripRule:
        in_front = len(self.lineup.front)
        # A sheet without heroes cannot give totals, and has phrases of its own.
        variant = "" if in_front else "_open"
        sentence: list[Span] = []
        for index, limit in enumerate(self.rules.mobbing):
            step = "mob_next" if index else "mob_first"
            total = limit * in_front
            sentence += self._phrase(step + variant, limit=limit, total=total, count=total)
        sentence += self._phrase("mob_last" if sentence else "mob_none")
        return StripRule(self.words(f"strip.mob_title{variant}", count=in_front), [sentence])

    def first_strike(self) -> StripRule:
        home_ground = self.lineup.fight.encounter.home_ground or "open"
        lines = [self._phrase("first", side=self.words(f"strip.home_{home_ground}"))]
        for side in SIDES:
            if heroes := self.lineup.groups_opened_by(side):
                lines.append(self._phrase(f"first_{side}", names=self._name_heroes(heroes)))
        return StripRule(self.words("strip.first_title"), lines)

    def ranks(self) -> StripRule:
        per_hero = self.rules.front_per_hero
        if self.lineup.front:
            text = self._phrase("ranks", count=len(self.lineup.front) * per_hero)
        else:
            text = self._phrase("ranks", count=self.words("strip.per_hero", count=per_hero))
        return StripRule(self.words("strip.ranks_title"), [text])

    def volleys(self) -> StripRule:
        return StripRule(self.words("strip.volleys_title"), self._volley_lines())

    def _phrase(self, key: str, **values: object) -> list[Span]:
        return self.design.phrase(f"strip.{key}", "small", **values)

    def _name_heroes(self, names: Sequence[str]) -> str:
        """By name, or by row when they are many."""
        if len(names) <= MOST_NAMES and sum(map(len, names)) <= MOST_LETTERS:
            return ", ".join(names)
        rows = {hero.name: str(number) for number, hero in enumerate(self.lineup.rows, 1)}
        return self.words("strip.rows", rows=", ".join(rows[name] for name in names))

    def _volley_lines(self) -> list[list[Span]]:
        most = most_volley_rounds(self.lineup.fight.encounter, self.rules)
        if not most:
            return [self._phrase("no_volleys")]
        attacks = self._attacks_by_range(most)
        if not attacks:
            volleys = self.rules.volleys
            general = self._phrase(
                "volleys", long=volleys.two_handed, clean=volleys.clean, short=volleys.one_handed
            )
            return [general]
        always = VolleyRange(most, most)
        if list(attacks) == [always] and sum(map(len, attacks[always].values())) > MOST_NAMES:
            return [self._phrase("volley_all")]
        longest_first = sorted(attacks, reverse=True)
        return [self._volley_line(reach, attacks[reach]) for reach in longest_first]

    def _attackers(self) -> dict[str, Creature]:
        """Those who are there from the start, with each kind of monster once."""
        heroes = {hero.name: hero for hero in self.lineup.present}
        attackers: dict[str, Creature] = dict(heroes)
        foes = [foe for foe in self.lineup.fight.foes if not foe.entry.late]
        for foe in foes:
            name = foe.label if foe.name in heroes else foe.name
            edition = foe.monster.edition_label
            if any(other.name == name and other.monster.edition_label != edition for other in foes):
                name = f"{name} {edition}".strip()
            attackers.setdefault(name, foe.monster)
        return attackers

    def _attacks_by_range(self, most_rounds: int) -> dict[VolleyRange, dict[str, list[str]]]:
        """Each attacker's attacks, by how they reach within the rounds that the fight can have."""
        attacks: dict[VolleyRange, dict[str, list[str]]] = {}
        for name, creature in self._attackers().items():
            for move in creature.moves:
                reach = attack_range(move, self.rules, is_hero=isinstance(creature, Hero))
                if reach and reach.rounds:
                    by_attacker = attacks.setdefault(reach.within(most_rounds), {})
                    by_attacker.setdefault(name, []).append(bare_name(move.name))
        return attacks

    def _volley_line(self, reach: VolleyRange, attacks: Mapping[str, list[str]]) -> list[Span]:
        last_hard = reach.clean + 1
        return self._phrase(
            "volley_clean" if reach.clean == reach.rounds else "volley_hard",
            rounds=reach.rounds,
            count=reach.rounds,
            hard=f"{reach.rounds}–{last_hard}" if reach.rounds > last_hard else reach.rounds,
            attacks="; ".join(f"{join_parts(moves)} ({name})" for name, moves in attacks.items()),
        )
