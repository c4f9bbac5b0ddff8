"""`board` in a template: the numbers, tables, worked examples and figure of the initiative board."""

from collections.abc import Mapping, Sequence

from frayprint.documents.action_words import own_words
from frayprint.scenario.creatures import Hero
from frayprint.systems.board.rules import opening
from frayprint.systems.board.rules.rolls import Attempt, exchange_costs, may_defend, opening_costs
from frayprint.systems.board.settings import KINDS, BoardSettings
from frayprint.templating.plain import Facts, figure, numbers, one_of, percent, table, whole
from frayprint.words import Words

OPTIONS = ("quick", "feint", "stake")


class BoardApi:
    def __init__(self, rules: BoardSettings, words: Words, heroes: Sequence[Hero]) -> None:
        self.rules, self.words, self.heroes = rules, words, heroes

    def actions_of(self, kind: str) -> list[str]:
        rules = self.rules
        built_in = [
            self.words(f"actions.{action}")
            for action, own in rules.actions.items()
            if own == one_of(kind, KINDS, "a kind of action")
        ]
        return built_in + [str(own.name) for own in rules.own_actions if own.kind == kind]

    def cost(self, action: str) -> int:
        return self.rules.cost(one_of(action, self.rules.actions, "an action"))

    def actions_table(self) -> Facts:
        words = self.words
        head = [words(f"tables.{key}") for key in ("kind", "steps", "actions")]
        rows = (
            [
                words(f"kinds.{kind}"),
                getattr(self.rules.costs, kind),
                "\u00a0· ".join(self.actions_of(kind)),
            ]
            for kind in KINDS
        )
        return table([head, *rows], "lcl")

    def odds(
        self, skill: int, quick: int = 0, feint: int = 0, stake: int = 0, action: str = "attack"
    ) -> Facts:
        attempt = Attempt(
            whole(skill, "the skill"),
            whole(quick, "quick"),
            whole(feint, "feint"),
            whole(stake, "stake"),
        )
        effects = attempt.effects(self.rules)
        return {
            "chance": percent(attempt.chance(self.rules), self.words),
            "target": attempt.target,
            "effect": "–".join(map(str, dict.fromkeys(effects[:1] + effects[-1:]))) or "–",
            "cost": attempt.cost(one_of(action, self.rules.actions, "an action"), self.rules),
        }

    def odds_table(
        self, option: str, skills: Sequence[int] | None = None, points: Sequence[int] = (0, 2, 4, 6)
    ) -> Facts:
        words, die = self.words, self.rules.die
        skills = [die * 3 // 5, die * 17 // 20] if skills is None else skills

        def row(title: str, figure: str, skill: int) -> list[object]:
            put_in = ([n if name == option else 0 for name in OPTIONS] for n in points)
            return [
                title,
                *(self.odds(skill, quick, feint, stake)[figure] for quick, feint, stake in put_in),
            ]

        rows = [[words(f"tables.{one_of(option, OPTIONS, 'an option')}"), *points]]
        if option == "quick":
            rows.append(row(words("tables.cost"), "cost", 0))
        if option == "feint":
            rows.append([words("tables.foe_skill"), *(f"−{n}" if n else "–" for n in points)])
        for skill in skills:
            rows.append(
                row(
                    words("tables.hit_at" if len(skills) > 1 else "tables.hit", skill=skill),
                    "chance",
                    skill,
                )
            )
            if option == "stake":
                rows.append(row(words("tables.effect"), "effect", skill))
        return table(rows, "lc")

    def start(self, dexterity: int) -> int:
        return opening.start(whole(dexterity, "the Dexterity"), self.rules)

    def may_defend(self, ahead: int) -> bool:
        return may_defend(0, whole(ahead, "the lead", -9999), self.rules)

    def fighter(
        self,
        name: str,
        skill: int,
        dexterity: int = 0,
        at: int | None = None,
        quick: int = 0,
        feint: int = 0,
        stake: int = 0,
    ) -> Facts:
        figures = {
            "skill": skill,
            "dexterity": dexterity,
            "quick": quick,
            "feint": feint,
            "stake": stake,
        }
        position = self.start(dexterity) if at is None else whole(at, "'at'", -9999)
        return {
            "name": str(name),
            "at": position,
            **{key: whole(value, key) for key, value in figures.items()},
        }

    def _rolls(self, rolls: Sequence[int]) -> list[int]:
        if isinstance(rolls, int) or len(rolls) != 2:
            raise ValueError("give two rolls, one for each fighter, as in rolls=[9, 15].")
        return [whole(roll, "a roll", 1, self.rules.die) for roll in rolls]

    def _attempts(self, pair: Sequence[Facts]) -> list[Attempt]:
        return [
            Attempt(a["skill"], a["quick"], a["feint"], a["stake"], b["feint"])
            for a, b in (pair, pair[::-1])
        ]

    def _outcome(
        self,
        pair: Sequence[Facts],
        attempts: list[Attempt],
        dice: Sequence[int],
        costs: Sequence[int],
        deeds: Sequence[str],
    ) -> Facts:
        words, names = self.words, [fighter["name"] for fighter in pair]
        effects = [attempt.effect(roll) for attempt, roll in zip(attempts, dice, strict=True)]
        ends = [fighter["at"] + cost for fighter, cost in zip(pair, costs, strict=True)]
        # On one square, whoever got there first acts first.
        leader = names[ends.index(min(ends))] if costs[1] or ends[0] != ends[1] else names[1]
        story = [
            words(
                f"examples.{deed}_{'fails' if effect is None else 'succeeds'}"
                if deed != "helpless"
                else "examples.helpless",
                name=name,
                roll=roll,
                target=attempt.target,
                effect=effect,
            )
            for name, roll, attempt, effect, deed in zip(
                names, dice, attempts, effects, deeds, strict=True
            )
        ]
        story.append(
            words(
                "examples.pays",
                first=names[0],
                first_cost=costs[0],
                second=names[1],
                second_cost=costs[1],
                leader=leader,
            )
        )
        return {
            "effects": dict(zip(names, effects, strict=True)),
            "costs": dict(zip(names, costs, strict=True)),
            "before": {fighter["name"]: fighter["at"] for fighter in pair},
            "after": dict(zip(names, ends, strict=True)),
            "next": leader,
            "story": " ".join(story),
        }

    def first_exchange(self, one: Facts, other: Facts, rolls: Sequence[int]) -> Facts:
        """Both attack. The rolls are in the order of the fighters, whoever is the quicker."""
        pair, dice = zip(
            *sorted(
                zip((one, other), self._rolls(rolls), strict=True),
                key=lambda p: (p[0]["at"], -p[0]["skill"]),
            ),
            strict=True,
        )
        attempts = self._attempts(pair)
        costs = opening_costs(attempts[0], attempts[1], (dice[0], dice[1]), self.rules)
        return self._outcome(pair, attempts, dice, costs, ("attack", "attack"))

    def exchange(self, attacker: Facts, defender: Facts, rolls: Sequence[int]) -> Facts:
        if defender["feint"] and not self.rules.feint_in_defence:
            raise ValueError("a defender may feint only with the house rule 'feint_in_defence'.")
        pair, (attack, defence) = (attacker, defender), self._rolls(rolls)
        attempts = self._attempts(pair)
        if not self.may_defend(defender["at"] - attacker["at"]):
            attempts = [attempts[0]._replace(feinted=0), Attempt(0)]
            return self._outcome(
                pair,
                attempts,
                rolls,
                (attempts[0].cost("attack", self.rules), 0),
                ("attack", "helpless"),
            )
        costs = exchange_costs(attempts[0], attempts[1], (attack, defence), self.rules)
        return self._outcome(pair, attempts, rolls, costs, ("attack", "defence"))

    def order_table(self) -> Facts:
        markers = opening.opening(
            [opening.as_combatant(hero)._replace(is_late=False) for hero in self.heroes], self.rules
        )
        head = ["", *map(self.words, ("board.name", "board.dexterity", "board.skill"))]
        rows = (
            [
                m.turn,
                m.combatant.name,
                m.combatant.dexterity,
                m.combatant.creature.combat_skill or "–",
            ]
            for m in markers
        )
        return table([head, *rows], "rlc")

    def figure(
        self,
        markers: Mapping[str, int] | None = None,
        moves: Mapping[str, int] | None = None,
        caption: str = "",
        wide: bool = False,
    ) -> Facts:
        places = {
            str(name): whole(at, "a position", -9999) for name, at in dict(markers or {}).items()
        }
        steps = {
            one_of(name, places, "a marker"): whole(n, "a move", 0, 999)
            for name, n in dict(moves or {}).items()
        }
        return figure("board", "board", {"markers": places, "moves": steps}, caption, wide)


def facts(rules: BoardSettings, words: Words, heroes: Sequence[Hero]) -> Facts:
    live = BoardApi(rules, words, heroes)
    party = [
        {
            "name": str(hero.name),
            "dexterity": hero.dexterity,
            "skill": hero.combat_skill,
            "laps_behind": opening.laps_behind(opening.start(hero.dexterity or 0, rules), rules),
            "actions": own_words(hero, words),
        }
        for hero in heroes
        if hero.dexterity is not None or hero.combat_skill is not None
    ]
    functions = (
        "actions_of",
        "cost",
        "actions_table",
        "odds",
        "odds_table",
        "start",
        "may_defend",
        "fighter",
        "first_exchange",
        "exchange",
        "order_table",
        "figure",
    )
    return {
        **numbers(rules, words),
        "squares": rules.squares,
        "heroes": party,
        **{name: getattr(live, name) for name in functions},
    }
