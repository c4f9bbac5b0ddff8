"""Costs and odds in a template, one at a time or as tables."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from frayprint.diagnostics.messages import Message
from frayprint.systems.board.rules.rolls import Attempt
from frayprint.systems.board.settings import KINDS, BoardSettings
from frayprint.systems.board.template_api.arguments import whole_argument
from frayprint.templating.plain import Facts, one_of, percent, table, whole
from frayprint.words import NOTHING, Words, signed

# What points of skill can be put into, and the points that a table of odds has columns for.
OPTIONS = ("quick", "feint", "stake")
USUAL_POINTS = (0, 2, 4, 6)
# A fair fighter and a good one, in per cent of the die: 12 and 17 on a d20.
USUAL_SKILL_PERCENTAGES = (60, 85)
# The dot stays on the line of the action before it.
ACTION_SEPARATOR = "\u00a0· "


class AttemptOdds(TypedDict):
    chance: str
    target: int
    # From the lowest to the highest: '5–12'.
    effect: str
    cost: int


class BoardTables:
    def __init__(self, rules: BoardSettings, words: Words) -> None:
        self.rules = rules
        self.words = words

    def actions_of(self, kind: str) -> list[str]:
        kind = one_of(kind, KINDS, Message("board.a_kind"))
        built_in = [action for action, its_kind in self.rules.actions.items() if its_kind == kind]
        own = [str(action.name) for action in self.rules.own_actions if action.kind == kind]
        return [self.words(f"actions.{action}") for action in built_in] + own

    def cost(self, action: str) -> int:
        return self.rules.cost(self._known_action(action))

    def actions_table(self) -> Facts:
        words = self.words
        rows: list[list[object]] = [
            [words("tables.kind"), words("tables.steps"), words("tables.actions")]
        ]
        for kind in KINDS:
            actions = ACTION_SEPARATOR.join(self.actions_of(kind))
            rows.append([words(f"kinds.{kind}"), getattr(self.rules.costs, kind), actions])
        return table(rows, align="lcl")

    def odds(
        self, skill: int, quick: int = 0, feint: int = 0, stake: int = 0, action: str = "attack"
    ) -> AttemptOdds:
        attempt = Attempt(
            skill=whole(skill, Message("board.the_skill")),
            quick=whole_argument("quick", quick),
            feint=whole_argument("feint", feint),
            stake=whole_argument("stake", stake),
        )
        return AttemptOdds(
            chance=percent(attempt.chance(self.rules), self.words),
            target=attempt.target,
            effect=_range_of(attempt.effects(self.rules)),
            cost=attempt.cost(self._known_action(action), self.rules),
        )

    def odds_table(
        self, option: str, skills: Sequence[int] | None = None, points: Sequence[int] = USUAL_POINTS
    ) -> Facts:
        words = self.words
        option = one_of(option, OPTIONS, Message("board.an_option"))
        if skills is None:
            skills = [self.rules.die * share // 100 for share in USUAL_SKILL_PERCENTAGES]
        rows: list[list[object]] = [[words(f"tables.{option}"), *points]]
        if option == "quick":
            costs = [self.odds(skill=0, quick=put_in)["cost"] for put_in in points]
            rows.append([words("tables.cost"), *costs])
        if option == "feint":
            losses = [_change(-put_in) for put_in in points]
            rows.append([words("tables.foe_skill"), *losses])
        for skill in skills:
            columns = [self._odds_with(option, put_in, skill) for put_in in points]
            title = words("tables.hit_at" if len(skills) > 1 else "tables.hit", skill=skill)
            rows.append([title, *(odds["chance"] for odds in columns)])
            if option == "stake":
                rows.append([words("tables.effect"), *(odds["effect"] for odds in columns)])
        return table(rows, align="lc")

    def hero_odds_table(self, skills: Mapping[str, int]) -> Facts:
        """A point lowers the chance alike in all three options, so they share their columns."""
        words = self.words
        rows: list[list[object]] = [[words("fighter.points"), *USUAL_POINTS]]
        for name, skill in skills.items():
            chances = self._chances("quick", skill)
            rows.append([name, *chances])
            # Only a skill above the die has points to spare, which a stake cannot use.
            if (staked := self._chances("stake", skill)) != chances:
                rows.append([words("fighter.staked", name=name), *staked])
        costs = [self.odds(skill=0, quick=points)["cost"] for points in USUAL_POINTS]
        rows.append([words("fighter.quick"), *costs])
        rows.append([words("fighter.feint"), *(_change(-points) for points in USUAL_POINTS)])
        rows.append([words("fighter.stake"), *self._staked_effects(list(skills.values()))])
        return table(rows, align="lc")

    def _staked_effects(self, skills: Sequence[int]) -> list[str]:
        """The Effects that a hit can have or, with several skills, what is added to them."""
        if len(skills) == 1:
            return [self.odds(skills[0], stake=points)["effect"] for points in USUAL_POINTS]
        return [_change(points) for points in USUAL_POINTS]

    def _chances(self, option: str, skill: int) -> list[str]:
        return [self._odds_with(option, points, skill)["chance"] for points in USUAL_POINTS]

    def _odds_with(self, option: str, points: int, skill: int) -> AttemptOdds:
        if option == "quick":
            return self.odds(skill, quick=points)
        if option == "feint":
            return self.odds(skill, feint=points)
        return self.odds(skill, stake=points)

    def _known_action(self, action: str) -> str:
        return one_of(action, self.rules.actions, Message("board.an_action"))


def _change(points: int) -> str:
    return signed(points) if points else NOTHING


def _range_of(effects: Sequence[int]) -> str:
    if not effects:
        return NOTHING
    if len(effects) == 1:
        return str(effects[0])
    return f"{effects[0]}–{effects[-1]}"
