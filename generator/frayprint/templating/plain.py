"""The plain values that templates are given and give back."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from pydantic import BaseModel

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.suggestions import suggest
from frayprint.scenario.dice import Dice
from frayprint.words import Words

# Names and plain data. A template may call any public method, so it is given none of our objects.
Facts = dict[str, Any]

LARGEST_WHOLE = 9999
PER_CENT = 100


class EmbedRequest(dict[str, Any]):
    """Asks the page for something that is not running text. Only our functions can make one."""


def request_embed(kind: str, /, **fields: object) -> Facts:
    """The kinds and their fields are those of `embeds.py`."""
    return EmbedRequest(embed=kind, **fields)


def figure(system: str, name: str, details: Facts, caption: object, wide: object) -> Facts:
    """`details` is plain data, which the system's `template_figure` is given back."""
    return request_embed(
        "figure",
        system=system,
        name=name,
        details=details,
        caption=str(caption),
        is_wide=bool(wide),
    )


def drawing_functions(system: str, names: Iterable[str]) -> Facts:
    """Template functions for the drawings that need nothing but the rules."""
    return {name: partial(_drawing, system, name) for name in names}


def _drawing(system: str, name: str, /, caption: object = "") -> Facts:
    return figure(system, name, {}, caption, wide=False)


def table(rows: Iterable[Sequence[object]], align: str = "") -> Facts:
    """The first row is the head. `align` has l, c or r for each column; the last one goes on."""
    cells = [[str(cell) for cell in row] for row in rows]
    columns = len(cells[0]) if cells else 0
    if not columns or any(len(row) != columns for row in cells):
        raise InvalidValue(Message("templates.table_shape"))
    if not set(align) <= set("lcr"):
        raise InvalidValue(Message("templates.table_align"))
    letters = "".join(align) or "l"
    return request_embed("table", rows=cells, align=letters.ljust(columns, letters[-1])[:columns])


def numbers(record: object, words: Words) -> Any:
    """A rules record as dicts, lists and numbers."""
    if isinstance(record, BaseModel):
        return {key: numbers(getattr(record, key), words) for key in type(record).model_fields}
    if isinstance(record, Dice):
        return words.dice(str(record))
    if isinstance(record, dict):
        return {str(key): numbers(value, words) for key, value in record.items()}
    if isinstance(record, tuple):
        return [numbers(value, words) for value in record]
    if isinstance(record, str):
        # Text from a file is a subclass, which also knows its place.
        return str(record)
    return record


def percent(chance: Fraction, words: Words) -> str:
    """Exact: a die that does not divide 100 gives a fraction."""
    hundredths = chance * PER_CENT
    if hundredths.denominator != 1:
        return str(chance)
    return words("common.percent", number=hundredths)


def one_of(name: object, choices: Iterable[str], what: Message) -> str:
    choices = list(choices)
    if name not in choices:
        fix = suggest(str(name), choices)
        raise InvalidValue(Message("templates.not_one_of", name=str(name), what=what, fix=fix))
    return str(name)


def whole(value: object, what: Message, least: int = 0, most: int = LARGEST_WHOLE) -> int:
    if not isinstance(value, int) or not least <= value <= most:
        raise InvalidValue(
            Message("templates.not_whole", what=what, least=least, most=most, value=str(value))
        )
    return value
