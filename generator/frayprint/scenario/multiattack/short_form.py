"""A routine as `combines` states it: 'Roar, then Bite + 2 Claw or Tail, one may be Breath'."""

import re

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.patterns import lazy_pattern
from frayprint.scenario.dice import DICE, Dice, read_dice
from frayprint.scenario.multiattack.routine import AnyAttack, RoundStep, Routine, Swap

# Characters.
LONGEST_ROUTINE = 600

_OUTSIDE_BRACKETS = r"(?![^()]*\))"
_THEN = lazy_pattern(r"(?:^|,? )(?:then|sedan) " + _OUTSIDE_BRACKETS)
_MAY_BE = lazy_pattern(r"(?:^|,? )(one|any|en|ett|alla) (?:may be|kan vara) " + _OUTSIDE_BRACKETS)
_INSTEAD_OF = lazy_pattern(r" (?:instead of|i stället för) " + _OUTSIDE_BRACKETS)
_OR = lazy_pattern(r" (?:or|eller) " + _OUTSIDE_BRACKETS)
_PLUS = lazy_pattern(r"\+" + _OUTSIDE_BRACKETS)
_DICE_BONUS = lazy_pattern(r"(\d[dDtT]\d+) ?\+ ?(?=\d)")
# Stands for the plus of 1d4+1 while the steps are parted.
_KEPT_PLUS = "\uff0b"
_STEP = lazy_pattern(rf"(?:(?P<times>{DICE}(?=[ ×])|\d+) ?(?:×|x(?= ))? ?)?(?P<names>.*)")
_PER_HEAD = lazy_pattern(r"(.+) per (?:head|huvud)(?: \(([1-9]\d?)\))?")
_ANY_ATTACK: dict[str, AnyAttack] = {
    "attack": "any",
    "attacks": "any",
    "attacker": "any",
    "anfall": "any",
    "melee attack": "melee",
    "melee attacks": "melee",
    "närstridsattacker": "melee",
    "ranged attack": "ranged",
    "ranged attacks": "ranged",
    "avståndsattacker": "ranged",
}


def read_routine(text: str) -> Routine:
    if len(text) > LONGEST_ROUTINE:
        raise InvalidValue(Message("multiattack.too_long", most=LONGEST_ROUTINE))
    text, *swapped = _MAY_BE.split(" ".join(text.split()))
    swaps = tuple(map(_read_swap, swapped[::2], swapped[1::2]))
    *before, text = _THEN.split(text, maxsplit=1)
    parts = _PLUS.split(_DICE_BONUS.sub(rf"\1{_KEPT_PLUS}", text))
    steps = tuple(_read_step(part.replace(_KEPT_PLUS, "+").strip()) for part in parts)
    return Routine(steps, _read_names(before[0]) if before else (), swaps)


def _read_names(text: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in _OR.split(text))
    if not all(names):
        raise InvalidValue(Message("multiattack.form"))
    return names


def _read_swap(how_many: str, text: str) -> Swap:
    new, *old = _INSTEAD_OF.split(text, maxsplit=1)
    return Swap(_read_names(new), how_many in ("any", "alla"), _read_names(old[0]) if old else ())


def _read_step(text: str) -> RoundStep:
    if heads := _PER_HEAD.fullmatch(text):
        return RoundStep(_read_names(heads[1]), int(heads[2] or 1), is_per_head=True)
    found = _STEP.fullmatch(text)
    times = read_times(found["times"] or "1") if found else None
    if not found or not times:
        raise InvalidValue(Message("multiattack.form"))
    if kind := _ANY_ATTACK.get(found["names"]):
        return RoundStep((), times, kind)
    return RoundStep(_read_names(found["names"]), times)


def read_times(text: str) -> int | Dice | None:
    return int(text) if re.fullmatch(r"\d{1,2}", text) else read_dice(text)


def write_routine(routine: Routine) -> str:
    text = " + ".join(map(_write_step, routine.steps))
    if routine.lead_in:
        text = f"{' or '.join(routine.lead_in)}, then {text}"
    return ", ".join((text, *map(_write_swap, routine.swaps)))


def _write_step(step: RoundStep) -> str:
    names = " or ".join(step.names) or f"{step.kind} attacks".removeprefix("any ")
    if step.is_per_head:
        return f"{names} per head" if step.times == 1 else f"{names} per head ({step.times})"
    return names if step.times == 1 and names[0].isupper() else f"{step.times} {names}"


def _write_swap(swap: Swap) -> str:
    text = f"{'any' if swap.is_unlimited else 'one'} may be {' or '.join(swap.names)}"
    return f"{text} instead of {' or '.join(swap.instead_of)}" if swap.instead_of else text
