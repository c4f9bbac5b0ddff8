"""Worked examples: each gives its result, and a `story` that tells it."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from frayprint.diagnostics.messages import Message
from frayprint.systems.confl.arguments import read_area, read_combatants, read_dots
from frayprint.systems.confl.rules import hate
from frayprint.systems.confl.rules.areas import count_targets, strike_area
from frayprint.systems.confl.rules.escape import escape_points, fleeing_speed
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.template_api.figures import PlainFight, read_fight
from frayprint.systems.confl.wording import area_size
from frayprint.templating.plain import whole
from frayprint.words import Words, signed, with_true_minus

LOWEST_START = -99


class HateExample(TypedDict):
    order: list[str]
    story: str


class AreaExample(TypedDict):
    hit: list[str]
    spared: list[str]
    friends: list[str]
    story: str


class ChaseExample(TypedDict):
    # The total after each round.
    points: list[int]
    may_hide: bool
    story: str


class ConflExamples:
    def __init__(self, rules: ConflSettings, words: Words) -> None:
        self.rules = rules
        self.words = words

    def hate_order(self, rows: Mapping[str, str]) -> HateExample:
        """`rows` has each hero's dots, from the top row down."""
        dots = {str(name): read_dots(typed) for name, typed in dict(rows).items()}
        order = hate.hate_order(dots, self.rules)
        names = ", ".join(_with_counting_dot(name, dots[name]) for name in order)
        return HateExample(order=order, story=self.words("examples.hate", order=names))

    def area_attack(self, fight: PlainFight, area: str, at: Sequence[str]) -> AreaExample:
        """`at` names one creature in each group, in the order that the caster takes them."""
        words = self.words
        skirmish = read_fight(fight)
        aimed_at = read_combatants([at] if isinstance(at, str) else at, skirmish)
        size = read_area(area)
        count = count_targets(size, self.rules)
        outcome = strike_area(skirmish, aimed_at, count)
        hit, spared = list(outcome.hit), list(outcome.spared)
        story = words(
            "examples.area", area=area_size(size, words), count=count, hit=words.listing(hit)
        )
        if spared:
            story += " " + words("examples.spared", names=words.listing(spared))
        return AreaExample(hit=hit, spared=spared, friends=list(outcome.friends), story=story)

    def chase_example(
        self,
        quarry: str,
        hunter: str,
        speeds: Sequence[Sequence[int]],
        start: int | None = None,
        followed: bool = True,
    ) -> ChaseExample:
        """`speeds` has the quarry's and the hunter's speed for each round."""
        total = self.rules.chase.start
        if start is not None:
            total = whole(start, Message("confl.the_start"), LOWEST_START)
        totals = []
        story = []
        for pair in speeds:
            own, other = (whole(speed, Message("confl.a_speed")) for speed in pair)
            own = fleeing_speed(own, other, is_followed=followed)
            gain = escape_points(own, other, self.rules)
            total += gain
            totals.append(total)
            story.append(
                self.words(
                    "examples.chase_round" if gain else "examples.chase_even",
                    quarry=quarry,
                    hunter=hunter,
                    own=own,
                    other=other,
                    gain=signed(gain),
                    total=with_true_minus(total),
                )
            )
        may_hide = total >= self.rules.chase.hide
        ending = "examples.may_hide" if may_hide else "examples.may_not_hide"
        story.append(self.words(ending, quarry=quarry))
        return ChaseExample(points=totals, may_hide=may_hide, story=" ".join(story))


def _with_counting_dot(name: str, dots: frozenset[str]) -> str:
    dot = hate.counting_dot(dots)
    return name if dot == hate.NO_DOT else f"{name} ({with_true_minus(dot)})"
