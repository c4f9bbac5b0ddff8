"""Decides what each run of damage and each condition belongs to: the hit, or a saving throw.

A run whose owner is not plain from the words is left unread. It is never guessed.
"""

from bisect import bisect_left
from dataclasses import dataclass, field

from frayprint.patterns import lazy_pattern
from frayprint.scenario.actions.attacks import AttackOpening
from frayprint.scenario.actions.conditions import find_conditions
from frayprint.scenario.actions.damage import (
    LONGEST_CONDITION,
    is_called_damage,
    name_circumstance,
    possible_damage,
    read_run,
)
from frayprint.scenario.actions.parts import Circumstance, Damage, Save
from frayprint.scenario.actions.passage import ADJACENT, OPENING, WINDOW, Figure, Passage
from frayprint.scenario.actions.saves import SaveMention, says_half

# No run of damage has more rolls than this.
LONGEST_RUN = 12

_HIT = lazy_pattern(r"\b(?:hit|träff)(?:[:.]| (?=\(?\d|[dt]\d))")
_FAILURE = lazy_pattern(
    r"\b(?:first failure|failure:|on a fail\w*|if (?:it|the target|they) fails?,|that fails"
    r"|misslyck\w*)"
)
_DEPENDS = lazy_pattern(
    r"\b(?:if|while|until|when|whenever|unless|every|after|thereafter|success|second|miss"
    r"|om|medan|tills)\b"
)
# With no roll of its own, such damage comes of a charge, a touch or some other attack.
_HAS_A_TRIGGER = lazy_pattern(
    r"\b(?:if|when|whenever|extra|additional|for every|that (?:touches|hits)|om|när)\b"
)
_EACH_TURN = lazy_pattern(r"at the (?:start|end) of each|i (?:början|slutet) av varje")
_EXTRA = lazy_pattern(r"^(if [^:]+), [^,]*\b(?:extra|additional) $")
_IN_BRACKETS = lazy_pattern(r"\([^()]*\)")
# After 'Hit:', or last in 'Bite +2, 1', a number is damage without being called so.
_BEFORE_FLAT_DAMAGE = lazy_pattern(r"(?:\b(?:hit|träff): |^[-+]\d+, )$")
_AFTER_FLAT_DAMAGE = lazy_pattern(r"[.,;]? *$|[,;] ")
_END_OF_OWN_WORDS = lazy_pattern(r"[,;]|\d| and | or ")
_ANOTHER_SENTENCE = lazy_pattern(r"\w{3}\. \w.*\w{3}")
# 'Is reduced by 1d4', 'regains 2d6'.
_BEFORE_OTHER_ROLL = lazy_pattern(r"\b(?:by|for|regains?) $")


@dataclass
class Outcome:
    """What a hit, or the failure of one save, brings."""

    damage: list[Damage] = field(default_factory=list)
    conditions: list[str] = field(default_factory=list)


class Outcomes:
    def __init__(
        self, passage: Passage, opening: AttackOpening | None, mentions: list[SaveMention]
    ) -> None:
        self._passage = passage
        self._opening = opening
        self._mentions = mentions
        self._save_starts = [mention.dc.start for mention in mentions]
        # That of the hit, and then that of each save.
        self._outcomes = [Outcome() for _ in range(len(mentions) + 1)]
        self.hit = self._outcomes[0]
        self.worse_conditions: list[str] = []
        # Where the first damage stands. How far an attack goes is said before that.
        self.first_damage = len(passage.text)
        self._read_damage()
        self._read_conditions()

    def saves(self) -> tuple[Save, ...] | None:
        """None if a success halves damage that we cannot point to."""
        saves: dict[Save, None] = {}
        rolled = set()
        ends = [*self._save_starts[1:], len(self._passage.text)]
        for mention, outcome, end in zip(self._mentions, self._outcomes[1:], ends, strict=False):
            halves = says_half(self._passage.text[mention.dc.end : end])
            if halves and not outcome.damage:
                if self._opening or not self.hit.damage:
                    return None
                # '3d6 fire, DC 13 Dex for half'.
                outcome.damage, self.hit.damage = self.hit.damage, []
            damage, conditions = tuple(outcome.damage), tuple(outcome.conditions)
            roll = (mention.dc.number, mention.abilities)
            # A save that is only spoken of again is no new one.
            if damage or conditions or roll not in rolled:
                saves[Save(*roll, damage, conditions, halves)] = None
            rolled.add(roll)
        return tuple(saves)

    def _owner(self, offset: int) -> int:
        """The index of the last save before a place, or 0 for the hit."""
        return bisect_left(self._save_starts, offset)

    def _read_damage(self) -> None:
        rolls = sorted(
            {*possible_damage(self._passage), *self._flat_hit()}, key=lambda roll: roll.start
        )
        for index, roll in enumerate(rolls):
            if not self._passage.is_claimed(roll):
                self._place_run(rolls[index : index + LONGEST_RUN])

    def _flat_hit(self) -> list[Figure]:
        passage = self._passage
        if not self._opening:
            return []
        return [
            number
            for number in passage.of_kind("number")
            if _BEFORE_FLAT_DAMAGE.search(passage.before(number.start, ADJACENT))
            and _AFTER_FLAT_DAMAGE.match(passage.after(number.end))
        ]

    def _place_run(self, rolls: list[Figure]) -> None:
        passage, first = self._passage, rolls[0]
        owner = self._owner(first.start)
        outcome = self._outcomes[owner]
        before = passage.before(first.start)
        is_labelled = is_called_damage(passage, first)
        if is_labelled and self._is_each_turn(before, first):
            outcome.damage += self._read_under(rolls, "each_turn")
        elif not outcome.damage and self._follows_its_cause(owner, first):
            outcome.damage += read_run(passage, rolls).parts
            self.first_damage = min(self.first_damage, first.start)
        elif is_labelled and outcome.damage and (extra := _EXTRA.match(before)):
            start = first.start - len(before)
            words = "i" + passage.written[start + 1 : start + extra.end(1)]
            when = name_circumstance(extra[1])
            if when != "own_words" or len(words) <= LONGEST_CONDITION:
                outcome.damage += self._read_under(
                    rolls, when, words if when == "own_words" else ""
                )

    def _is_each_turn(self, before: str, roll: Figure) -> bool:
        """Not for the first roll of 'Hit: 2d6, and 1d6 at the start of each turn'."""
        own_words = _END_OF_OWN_WORDS.split(self._passage.after(roll.end))[0]
        return bool(_EACH_TURN.search(before) or _EACH_TURN.search(own_words))

    def _read_under(self, rolls: list[Figure], when: Circumstance, words: str = "") -> list[Damage]:
        return [
            part._replace(when=when, words=words) if part.when == "always" else part
            for part in read_run(self._passage, rolls).parts
        ]

    def _follows_its_cause(self, owner: int, roll: Figure) -> bool:
        """Whether nothing but the hit, or the failed save, is needed for this damage."""
        passage = self._passage
        if owner:
            return self._follows_failure(self._mentions[owner - 1].dc, roll)
        if self._opening is None:
            is_later = self._mentions and passage.sentence_start(roll.start) > self._save_starts[0]
            is_damage = roll.start == 0 or is_called_damage(passage, roll)
            return is_damage and not (is_later or _HAS_A_TRIGGER.search(passage.before(roll.start)))
        between = passage.text[self._opening.end : roll.start]
        if len(between) > OPENING:
            return False
        after_hit = _HIT.split(_IN_BRACKETS.sub("", between))[-1]
        return not _DEPENDS.search(after_hit) and not _ANOTHER_SENTENCE.search(
            after_hit[-WINDOW:].partition("target.")[2]
        )

    def _follows_failure(self, dc: Figure, roll: Figure) -> bool:
        passage = self._passage
        before = passage.before(roll.start)
        is_same_sentence = roll.start - len(before) <= dc.start
        if is_same_sentence:
            before = passage.text[dc.end : roll.start]
        elif not (_FAILURE.search(before) or _FAILURE.search(passage.after(roll.end))):
            return False
        is_damage = is_called_damage(passage, roll) or (
            is_same_sentence and not _BEFORE_OTHER_ROLL.search(before)
        )
        return is_damage and not _DEPENDS.search(_FAILURE.split(before)[-1])

    def _read_conditions(self) -> None:
        start = self._opening.end if self._opening else 0
        if self._opening and (hit := _HIT.search(self._passage.text, start)):
            start = min(hit.end(), self.first_damage)
        for name, offset, needs_more in find_conditions(self._passage, start):
            given = self._outcomes[self._owner(offset)].conditions
            conditions = self.worse_conditions if needs_more else given
            if name not in (*given, *conditions):
                conditions.append(name)
