"""The protocol's strip: what is true of one fight, or on a blank sheet the general rules."""

from collections.abc import Iterator, Mapping, Sequence

from frayprint.documents.design import Design
from frayprint.documents.sheets.strip import StripRule
from frayprint.scenario.actions.parts import Move, bare_name
from frayprint.scenario.creatures import Creature
from frayprint.scenario.heroes import Hero
from frayprint.systems.confl.rules.casters import ranged_spells
from frayprint.systems.confl.rules.lineup import FightSide, Lineup, strikes_first
from frayprint.systems.confl.rules.volleys import VolleyRange, attack_range, most_volley_rounds
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.wording import dot_order
from frayprint.typeset.text import Span
from frayprint.words import join_parts

# Past this, names would crowd out the table, which shows the same.
MOST_NAMES = 8
MOST_LETTERS = 89
# More of one caster's spells than this, with the same reach, are just called its spells.
MOST_SPELLS = 2


def reminders(design: Design, lineup: Lineup, rules: ConflSettings) -> list[StripRule]:
    if lineup.present and lineup.positions:
        return list(_FightStrip(design, lineup, rules).all_rules())
    return _GeneralStrip(design, lineup, rules).all_rules()


class _StripWriter:
    def __init__(self, design: Design, lineup: Lineup, rules: ConflSettings) -> None:
        self.design = design
        self.words = design.words
        self.lineup = lineup
        self.rules = rules

    def _phrase(self, key: str, **values: object) -> list[Span]:
        return self.design.phrase(key, "small", **values)

    def _side(self, side: str | None) -> str:
        return self.words(f"strip.home_{side or 'open'}")

    def _dot_order(self) -> str:
        return join_parts(dot_order(self.rules, self.words))

    def _name_heroes(self, names: Sequence[str]) -> str:
        """By name, or by row when they are many."""
        if len(names) <= MOST_NAMES and sum(map(len, names)) <= MOST_LETTERS:
            return ", ".join(names)
        rows = {hero.name: str(number) for number, hero in enumerate(self.lineup.rows, 1)}
        return self.words("strip.rows", rows=", ".join(rows[name] for name in names))


class _GeneralStrip(_StripWriter):
    """For a sheet that lacks heroes or monsters, and so may be used for any fight."""

    def all_rules(self) -> list[StripRule]:
        return [self.hate(), self.mobbing(), self.first_strike(), self.ranks(), self.volleys()]

    def hate(self) -> StripRule:
        lines = [self._phrase("strip.hate", order=self._dot_order())]
        if self.rules.spare_unconscious:
            lines.append(self._phrase("strip.spared"))
        order = self.lineup.hate_order
        if order != tuple(hero.name for hero in self.lineup.present):
            lines.append(self._phrase("strip.hate_now", order=self._name_heroes(order)))
        return StripRule(self.words("strip.hate_title"), lines)

    def mobbing(self) -> StripRule:
        in_front = len(self.lineup.front)
        # A sheet without heroes cannot give totals, and has phrases of its own.
        variant = "" if in_front else "_open"
        sentence: list[Span] = []
        for index, limit in enumerate(self.rules.mobbing):
            step = "strip.mob_next" if index else "strip.mob_first"
            total = limit * in_front
            sentence += self._phrase(step + variant, limit=limit, total=total, count=total)
        sentence += self._phrase("strip.mob_last" if sentence else "strip.mob_none")
        return StripRule(self.words(f"strip.mob_title{variant}", count=in_front), [sentence])

    def first_strike(self) -> StripRule:
        side = self._side(self.lineup.fight.encounter.home_ground)
        return StripRule(self.words("strip.first_title"), [self._phrase("strip.first", side=side)])

    def ranks(self) -> StripRule:
        per_hero = self.rules.front_per_hero
        if self.lineup.front:
            text = self._phrase("strip.ranks", count=len(self.lineup.front) * per_hero)
        else:
            text = self._phrase("strip.ranks", count=self.words("strip.per_hero", count=per_hero))
        return StripRule(self.words("strip.ranks_title"), [text])

    def volleys(self) -> StripRule:
        volleys = self.rules.volleys
        if most_volley_rounds(self.lineup.fight.encounter, self.rules):
            text = self._phrase(
                "strip.volleys",
                long=volleys.two_handed,
                clean=volleys.clean,
                short=volleys.one_handed,
            )
        else:
            text = self._phrase("strip.no_volleys")
        return StripRule(self.words("strip.volleys_title"), [text])


class _FightStrip(_StripWriter):
    def all_rules(self) -> Iterator[StripRule]:
        yield self.hate()
        yield StripRule(self.words("strip.first_title"), [self._first_strike()])
        monsters = sum(position.foe.number for position in self.lineup.positions)
        if self.rules.mobbing and monsters > self.rules.mobbing[0]:
            yield self.mobbing()
        if lines := self._volley_lines():
            yield StripRule(self.words("strip.volleys_title"), lines)
        if timings := self._timings():
            yield StripRule(self.words(next(iter(timings))), list(timings.values()))

    def hate(self) -> StripRule:
        lines = [
            self._phrase("opening.hate", order=self._name_heroes(self.lineup.hate_order)),
            self._phrase("opening.dots", order=self._dot_order()),
        ]
        if self.rules.spare_unconscious:
            lines.append(self._phrase("strip.spared"))
        return StripRule(self.words("opening.hate_title"), lines)

    def mobbing(self) -> StripRule:
        in_front = len(self.lineup.front)
        sentence: list[Span] = []
        for index, limit in enumerate(self.rules.mobbing):
            step = "opening.mob_more" if index else "opening.mob_step"
            sentence += self._phrase(step, limit=limit, total=limit * in_front)
        sentence += self._phrase("opening.mob_end")
        return StripRule(self.words("strip.mob_title", count=in_front), [sentence])

    def _first_strike(self) -> list[Span]:
        lit = [hero.name for hero in self.lineup.present if hero.light]
        # A light in back counts only once it is brought into a group.
        in_reach = {*self.lineup.front, *(group.hero for group in self.lineup.groups)}
        lit = [name for name in lit if name in in_reach] or lit
        with_light = self._first_side(has_light=True)
        without = self._first_side(has_light=False)
        if not lit or with_light == without:
            return self._phrase(f"opening.first_{without or 'open'}")
        if len(lit) == len(self.lineup.present):
            return self._phrase(f"opening.first_{with_light or 'open'}")
        names = self._name_heroes(lit)
        if self.lineup.fight.encounter.monster_light:
            return self._phrase("opening.first_even", names=names, side=self._side(with_light))
        others = self._side(without)
        return self._phrase("opening.first_lit", names=names, count=len(lit), others=others)

    def _first_side(self, *, has_light: bool) -> FightSide | None:
        encounter = self.lineup.fight.encounter
        return strikes_first(has_light, encounter.monster_light, encounter.home_ground)

    def _timings(self) -> dict[str, list[Span]]:
        """When things happen that 5e times by initiative, by the key of each one's title."""
        foes = self.lineup.fight.foes
        timings: dict[str, list[Span]] = {}
        if legends := [foe.label for foe in foes if foe.monster.legendary_actions]:
            timings["opening.legendary_title"] = self._phrase(
                "opening.legendary", names=legends[0], count=len(legends)
            )
        if any(foe.monster.lair_actions for foe in foes):
            timings["opening.lair_title"] = self._phrase("opening.lair")
        usages = [move.usage for foe in foes for move in foe.monster.moves]
        if any(usage and usage.kind == "recharge" for usage in usages):
            timings["opening.recharge_title"] = self._phrase("opening.recharge")
        return timings

    def _volley_lines(self) -> list[list[Span]]:
        most = most_volley_rounds(self.lineup.fight.encounter, self.rules)
        attacks = self._attacks_by_range(most) if most else {}
        always = VolleyRange(most, most)
        if list(attacks) == [always] and sum(map(len, attacks[always].values())) > MOST_NAMES:
            return [self._phrase("strip.volley_all")]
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

    def _attacks_by_range(self, most_rounds: int) -> dict[VolleyRange, dict[str, list[Move]]]:
        """Each attacker's attacks, by how they reach within the rounds that the fight can have."""
        attacks: dict[VolleyRange, dict[str, list[Move]]] = {}
        for name, creature in self._attackers().items():
            # A spell that is also an action is among both.
            moves = {move.name: move for move in (*creature.moves, *ranged_spells(creature))}
            for move in moves.values():
                reach = attack_range(move, self.rules, is_hero=isinstance(creature, Hero))
                if reach and reach.rounds:
                    by_attacker = attacks.setdefault(reach.within(most_rounds), {})
                    by_attacker.setdefault(name, []).append(move)
        return attacks

    def _volley_line(self, reach: VolleyRange, attacks: Mapping[str, list[Move]]) -> list[Span]:
        last_hard = reach.clean + 1
        listed = [f"{self._name_moves(moves)} ({name})" for name, moves in attacks.items()]
        return self._phrase(
            "strip.volley_clean" if reach.clean == reach.rounds else "strip.volley_hard",
            rounds=reach.rounds,
            count=reach.rounds,
            hard=f"{reach.rounds}–{last_hard}" if reach.rounds > last_hard else reach.rounds,
            attacks="; ".join(listed),
        )

    def _name_moves(self, moves: Sequence[Move]) -> str:
        if len([move for move in moves if move.is_spell]) <= MOST_SPELLS:
            return join_parts([bare_name(move.name) for move in moves])
        weapons = [bare_name(move.name) for move in moves if not move.is_spell]
        return join_parts([*weapons, self.words("opening.spells")])
