"""Reads the six ability scores, and the saves beside them, from any shape of table."""

import re
from typing import NamedTuple

from frayprint.importers.text_blocks import labels
from frayprint.scenario.abilities import ABILITIES, modifier

_TOKEN = re.compile(r"\(? ?(?:[-+–—] ?)?\d+|[^\W\d]+")
# Small capitals often come out of a PDF with a space after the first letter.
_SPLIT_NAME = re.compile(r"\b([SDCIW]) (tr|ex|on|nt|is|ha)\b", re.IGNORECASE)
_SAVE_WORDS = ("save", "saves", "saving", "throw", "räddning", "räddningsslag")
_MODIFIER_WORDS = ("mod", "mods", "modifier", "modifikation", "bonus")
_OTHER_WORDS = ("stat", "stats", "score", "scores", "ability", "value", "värde", "attribute")
_COLUMN_WORDS = (*_SAVE_WORDS, *_MODIFIER_WORDS, *_OTHER_WORDS)
_LONGEST_TOKEN = 15


class Scores(NamedTuple):
    scores: dict[str, int]
    # Only those that differ from the modifier.
    saves: dict[str, int]


class _Number(NamedTuple):
    value: int
    is_signed: bool
    is_bracketed: bool


class _Run(NamedTuple):
    """Abilities that are named together, and the numbers that follow them."""

    abilities: list[str]
    numbers: list[_Number]


def _tokens(words: str) -> list[str]:
    return _TOKEN.findall(_SPLIT_NAME.sub(r"\1\2", words).lower())


def is_score_row(words: str) -> bool:
    tokens = _tokens(words)
    return bool(tokens) and all(
        len(token) <= _LONGEST_TOKEN
        and (token[-1].isdecimal() or token in _COLUMN_WORDS or labels.ability(token))
        for token in tokens
    )


def read_scores(words: str) -> Scores | None:
    """None if the numbers cannot be matched with the abilities."""
    tokens = _tokens(words)
    has_saves = any(token in _SAVE_WORDS for token in tokens)
    has_only_saves = has_saves and not any(token in _MODIFIER_WORDS for token in tokens)
    found = Scores({}, {})
    for run in _runs(tokens):
        columns = _columns(run)
        if columns is None:
            return None
        for ability, (score, *bonuses) in zip(run.abilities, columns, strict=True):
            if ability in found.scores:
                return None
            found.scores[ability] = score.value
            is_save = len(bonuses) > 1 or (
                has_only_saves and bonuses and not bonuses[0].is_bracketed
            )
            if is_save and bonuses[-1].value != modifier(score.value):
                found.saves[ability] = bonuses[-1].value
    return found


def _runs(tokens: list[str]) -> list[_Run]:
    runs: list[_Run] = []
    for token in tokens:
        if ability := labels.ability(token):
            if not runs or runs[-1].numbers:
                runs.append(_Run([], []))
            runs[-1].abilities.append(ability)
        elif token[-1].isdecimal():
            if not runs:
                runs.append(_Run(list(ABILITIES), []))
            runs[-1].numbers.append(_number(token))
    return runs


def _number(token: str) -> _Number:
    signed = token.lstrip("( ")
    size = int(signed.lstrip("-+–— "))
    is_negative = signed[0] in "-–—"
    return _Number(-size if is_negative else size, not signed[0].isdecimal(), token[0] == "(")


def _columns(run: _Run) -> list[list[_Number]] | None:
    """For each ability its score, and then any modifier and save."""
    count, numbers = len(run.abilities), run.numbers
    each, left_over = divmod(len(numbers), count)
    if left_over or each not in (1, 2, 3):
        return None
    if not any(number.is_signed or number.is_bracketed for number in numbers[:count]):
        return [numbers[place::count] for place in range(count)]
    columns = [numbers[place * each : (place + 1) * each] for place in range(count)]
    if each == 2 and numbers[0].is_signed:
        # '+2 (14)'
        columns = [column[::-1] for column in columns]
    return None if any(column[0].is_signed for column in columns) else columns
