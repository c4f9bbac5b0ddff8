"""Reads the steps of one way: 'three attacks: one with its bite and two with its claws'."""

from dataclasses import dataclass, field

from frayprint.scenario.dice import Dice
from frayprint.scenario.multiattack.routine import AnyAttack, RoundStep
from frayprint.scenario.multiattack.tokens import RoundWord

_AFTER_NAME = ("once", "twice", "thrice")


@dataclass
class StepDraft:
    times: int | Dice | None = None
    names: list[str] = field(default_factory=list)
    kind: AnyAttack = "any"
    # It is worded 'two attacks with…', so that a second name may share the count.
    is_with: bool = False
    # 'One attack and a roar' is two steps, where 'one attack: a roar' is one.
    may_be_total: bool = True


class StepReader:
    """A count or a name opens a step, and 'and', a comma, a colon or a verb closes it."""

    def __init__(self, words: list[RoundWord], *, is_mix: bool) -> None:
        self.is_mix = is_mix
        self.is_whole = True
        self.drafts = [StepDraft()]
        self.since_name: list[str] = []
        for index, word in enumerate(words):
            self._take(word, [later.role for later in words[index + 1 :]])
        self.drafts = [draft for draft in self.drafts if draft.times or draft.names]
        self._drop_total()

    def _take(self, word: RoundWord, later: list[str]) -> None:
        draft = self.drafts[-1]
        if word.role == "name":
            self._take_name(word.text, later)
            self.since_name = []
            return
        if word.role == "count":
            self._take_count(word, later)
        elif word.role == "article" and (draft.times or draft.names):
            if "or" not in self.since_name and self.since_name[-1:] != ["with"]:
                self.drafts.append(StepDraft(1))
        elif word.role in ("melee", "ranged"):
            self.is_whole &= draft.kind == "any"
            draft.kind = "melee" if word.role == "melee" else "ranged"
        elif word.role == "with" and not draft.names:
            draft.is_with = True
        elif word.role in ("colon", "verb", "then") or (word.role == "and" and not draft.names):
            draft.may_be_total = word.role == "colon"
            self.drafts.append(StepDraft())
        elif word.role == "unknown":
            self.is_whole = False
        self.since_name.append(word.role)

    def _take_count(self, word: RoundWord, later: list[str]) -> None:
        draft = self.drafts[-1]
        is_close = set(self.since_name) <= {"times", "attack"}
        is_suffix = word.text in _AFTER_NAME or "name" not in later[:1]
        if draft.names and draft.times is None and is_close and is_suffix:
            draft.times = word.times
        else:
            self.drafts.append(StepDraft(word.times))

    def _take_name(self, name: str, later: list[str]) -> None:
        draft = self.drafts[-1]
        list_end = next((role for role in later if role not in ("name", "comma")), "")
        is_listed = self.since_name == ["comma"] and list_end == "or"
        if not draft.names or self.is_mix or is_listed or "or" in self.since_name:
            draft.names.append(name)
            return
        # 'Two attacks with bite and claw' may be two in all, and 'tail spikes' is not two actions.
        if (draft.is_with and draft.times != 1) or not self.since_name:
            self.is_whole = False
        self.drafts.append(StepDraft(names=[name]))

    def _drop_total(self) -> None:
        """A first count with no name is the sum of the others, and must agree with them."""
        if len(self.drafts) < 2 or self.drafts[0].names or not self.drafts[0].may_be_total:
            return
        if not any(draft.names or draft.kind != "any" for draft in self.drafts[1:]):
            self.is_whole = False
            del self.drafts[1:]
            return
        total = self.drafts.pop(0)
        self.is_whole &= total.kind == "any" or all(draft.names for draft in self.drafts)
        self.is_whole &= total.times == sum(step.average_times for step in self.steps)

    @property
    def steps(self) -> tuple[RoundStep, ...]:
        return tuple(
            RoundStep(tuple(draft.names), draft.times or 1, "any" if draft.names else draft.kind)
            for draft in self.drafts
        )

    @property
    def ways(self) -> list[tuple[RoundStep, ...]]:
        """'Two attacks with its sword or its bow' is two of the same, unless a mix is allowed."""
        steps = self.steps
        for index, (draft, step) in enumerate(zip(self.drafts, steps, strict=True)):
            if draft.is_with and len(step.names) > 1 and step.times != 1 and not self.is_mix:
                alone = (step._replace(names=(name,)) for name in step.names)
                return [(*steps[:index], one, *steps[index + 1 :]) for one in alone]
        return [steps] if steps else []
