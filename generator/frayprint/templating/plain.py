"""The plain values that templates are given and give back."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from pydantic import BaseModel

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.suggestions import suggest
from frayprint.scenario.dice import Dice
from frayprint.words import Words

Facts = dict[str, Any]


class EmbedRequest(dict[str, Any]):
    """Asks the page for something that is not running text. Only our functions can make one."""


def embed(kind: str, /, **details: Any) -> Facts:
    return EmbedRequest(embed=kind, **details)


def figure(system: str, name: str, details: Facts, caption: object, wide: object) -> Facts:
    """`details` is plain data, which the system's `template_figure` is given back."""
    return embed(
        "figure",
        system=system,
        name=name,
        details=details,
        caption=str(caption),
        is_wide=bool(wide),
    )


def table(rows: Iterable[Sequence[object]], align: str = "") -> Facts:
    """The first row is the head. `align` has l, c or r for each column; the last letter goes on."""
    cells = [[str(cell) for cell in row] for row in rows]
    if not cells or not cells[0] or any(len(row) != len(cells[0]) for row in cells):
        raise ValueError("a table is a list of rows, each with as many cells as the first.")
    if set(align) - set("lcr"):
        raise ValueError("a table's 'align' is letters, one for each column: l, c or r.")
    return embed(
        "table",
        rows=cells,
        align=(align or "l").ljust(len(cells[0]), align[-1:] or "l")[: len(cells[0])],
    )


def numbers(record: Any, words: Words) -> Any:
    """A rules record as dicts, lists and numbers."""
    if isinstance(record, BaseModel):
        return {
            key: numbers(getattr(record, key), words)
            for key in type(record).model_fields
            if key != "origin"
        }
    if isinstance(record, Dice):
        return words.dice(str(record))
    if isinstance(record, dict):
        return {str(key): numbers(value, words) for key, value in record.items()}
    if isinstance(record, tuple):
        return [numbers(value, words) for value in record]
    return str(record) if isinstance(record, str) else record


def percent(chance: Fraction, words: Words) -> str:
    """Exact: a die that does not divide 100 gives a fraction."""
    return (
        words("common.percent", number=chance * 100)
        if (chance * 100).denominator == 1
        else str(chance)
    )


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def one_of(name: object, choices: Iterable[str], what: Message | str) -> str:
    choices = list(choices)
    if name not in choices:
        raise InvalidValue(
            Message(
                "templates.not_one_of", name=str(name), what=what, fix=suggest(str(name), choices)
            )
        )
    return str(name)


def whole(value: object, what: Message | str, least: int = 0, most: int = 9999) -> int:
    if not isinstance(value, int) or not least <= value <= most:
        raise InvalidValue(
            Message("templates.not_whole", what=what, least=least, most=most, value=str(value))
        )
    return value
