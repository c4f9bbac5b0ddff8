"""Reads the options that are typed as text. Each raises an `OptionError` that says what to type."""

import re
from collections.abc import Collection, Sequence

from frayprint.diagnostics.errors import bad_option
from frayprint.diagnostics.messages import Message
from frayprint.paper import (
    CARD_SIZES,
    LONGEST_SIDE,
    SHORTEST_SIDE,
    SMALLEST_CARD,
    TRIM_SIZES,
    trim_size,
)

# What `only` can name, in the order that they are printed.
PARTS = ("fights", "boards", "tokens", "wandering", "actions", "heroes", "monsters", "spells")
# Millimetres.
LARGEST_BACK_OFFSET = 10
_LENGTH = r"(\d{1,4}(?:[.,]\d+)?)"
_WIDTH_BY_HEIGHT = re.compile(rf"{_LENGTH} ?[x×] ?{_LENGTH} ?(?:mm)?")
_SIGNED_LENGTH = r"([-+]?\d{1,3}(?:\.\d+)?)"
_OFFSET = re.compile(rf"{_SIGNED_LENGTH}, ?{_SIGNED_LENGTH}")


def read_choice(option: str, typed: str, choices: Collection[str]) -> str:
    choice = re.sub(r"[ _]", "-", typed.lower())
    if choice not in choices:
        raise bad_option(option, typed, Message("common.choose_from", choices=tuple(choices)))
    return choice


def read_parts(typed: str | Sequence[str] | None) -> tuple[str, ...]:
    """Names with commas between, in either language, as those of `PARTS` and in its order."""
    if typed is None or (not typed and not isinstance(typed, str)):
        return ()
    # Imported here, since `--help` reads no file.
    from frayprint.scenario.vocabulary import spellings, suggest_word
    from frayprint.yamltree import fold

    known = spellings("parts", PARTS)
    text = typed if isinstance(typed, str) else ",".join(typed)
    names = [name.strip() for name in text.split(",") if name.strip()] or [text]
    for name in names:
        if fold(name) not in known:
            raise bad_option("only", name, suggest_word("parts", name, PARTS))
    chosen = {known[fold(name)] for name in names}
    return tuple(part for part in PARTS if part in chosen)


def check_range(option: str, number: float, least: int, most: int) -> None:
    if not least <= number <= most:
        raise bad_option(option, number, Message("options.range", least=least, most=most))


def read_card_size(typed: str) -> tuple[float, float]:
    if named := CARD_SIZES.get(typed.lower()):
        return named
    least_width, least_height = SMALLEST_CARD
    if found := _WIDTH_BY_HEIGHT.fullmatch(typed.lower()):
        width, height = _two_numbers(found)
        if width >= least_width and height >= least_height:
            return width, height
    smallest = f"{least_width}x{least_height}"
    fix = Message("options.card_size", names=tuple(CARD_SIZES), smallest=smallest)
    raise bad_option("card_size", typed, fix)


def read_trim_size(typed: str) -> str:
    if trim_size(typed) is None:
        names = tuple(TRIM_SIZES)
        fix = Message("options.trim_size", names=names, least=SHORTEST_SIDE, most=LONGEST_SIDE)
        raise bad_option("paper", typed, fix)
    return typed.strip().lower()


def read_back_offset(typed: str) -> tuple[float, float]:
    if found := _OFFSET.fullmatch(typed.replace("−", "-")):
        right, down = _two_numbers(found)
        if max(abs(right), abs(down)) <= LARGEST_BACK_OFFSET:
            return right, down
    raise bad_option("back_offset", typed, Message("options.back_offset", most=LARGEST_BACK_OFFSET))


def read_assignments(option: str, typed: Sequence[str]) -> dict[str, str]:
    """'Geran=6' and the like, as values by name."""
    assignments = {}
    for text in [typed] if isinstance(typed, str) else typed:
        name, _, value = text.partition("=")
        if not (name and value):
            raise bad_option(option, text, Message("options.assignment"))
        assignments[name.strip()] = value.strip()
    return assignments


def _two_numbers(found: re.Match[str]) -> tuple[float, float]:
    first, second = (float(number.replace(",", ".")) for number in found.groups())
    return first, second
