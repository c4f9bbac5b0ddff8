"""How a file is typed: its language, its spellings and its indents. New values follow them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from frayprint.diagnostics.messages import phrases_on
from frayprint.scenario.action import Action
from frayprint.scenario.model import Entry, WanderingRow
from frayprint.scenario.records.named import NamedRecord
from frayprint.scenario.spells.spell import Spell
from frayprint.studio.editing.document import ParsedFile
from frayprint.studio.editing.lines import column_of, entry_start
from frayprint.studio.editing.opening import CountInName
from frayprint.studio.editing.shapes import ValueShape
from frayprint.studio.editing.writing import BlockItems, BlockPairs, Writer
from frayprint.systems.registry import known_system
from frayprint.yamltree import fold

# Records that mostly fit on a line. The others get a line for each key.
_ONE_LINERS = (Entry, Action, WanderingRow)
# At the top these come last, since they build on the rest.
_LAST_KEYS = ("wandering", "rules")
# What Swedish players of the board's games call their heroes.
_BOARD_HEROES = "rollpersoner"


def key_rank(shape: ValueShape, key: str) -> int:
    """A new key goes before the first one of a higher rank: the name first, and long lists last."""
    keys = list(shape.fields)
    if "title" in keys:
        order = sorted(keys, key=lambda each: each in _LAST_KEYS)
        return order.index(key) if key in order else 0
    if key == "name" or (shape.model is WanderingRow and key == "monsters"):
        return 0
    return 2 if shape.at(key).holds_records else 1


class Habits:
    def __init__(self, document: ParsedFile) -> None:
        self._document = document

    @cached_property
    def writer(self) -> Writer:
        text, root = self._document.text, self._document.root
        indents: dict[str, int] = {}
        for span in root.walk() if root else ():
            if span.key and span.is_block and span.kind not in indents:
                inner = column_of(text, entry_start(text, span.children[0]))
                indents[span.kind] = inner - column_of(text, span.key.outer_start)
        list_indent = indents.get("list", indents.get("pairs", 2))
        return Writer(indents.get("pairs", list_indent or 2), list_indent)

    @cached_property
    def _typed_keys(self) -> list[str]:
        root = self._document.root
        keys = (span.key.value for span in (root.walk() if root else ()) if span.key)
        return list(dict.fromkeys(keys))

    @cached_property
    def _is_swedish(self) -> bool:
        """The keys tell. A night in Swedish may well have English ones."""
        swedish = {fold(word): key for key, word in phrases_on("keys", "sv").items()}
        english = set(swedish.values())
        typed = set(map(fold, self._typed_keys)) - {"language"}
        lead = len(typed & swedish.keys() - english) - len(typed & english - swedish.keys())
        return lead > 0 if lead else fold(str(self._document.data.get("language"))) == "sv"

    @cached_property
    def _is_board_alone(self) -> bool:
        typed = self._document.data.get("systems")
        names = typed if isinstance(typed, list) else [typed]
        return [known_system(str(name)) for name in names] == ["board"]

    def key(self, shape: ValueShape, key: str) -> str:
        """As the file has it elsewhere, or else in the file's language."""
        if key not in shape.spellings.values():
            return key
        word = key
        if self._is_swedish:
            swedish = phrases_on("keys", "sv").get(key) or phrases_on("values", "sv").get(key, key)
            if key == "heroes" and self._is_board_alone:
                swedish = _BOARD_HEROES
            word = swedish if shape.key_for(swedish) == key else key
        for typed in self._typed_keys:
            if shape.key_for(typed) == key and (fold(typed) == fold(word) or _is_sure(typed, key)):
                return typed
        capitals = sum(typed[:1].isupper() and not typed.isupper() for typed in self._typed_keys)
        if capitals > sum(typed[:1].islower() for typed in self._typed_keys):
            return word.upper() if len(word) <= len("hp") else word.capitalize().replace("_", " ")
        return word

    def typed(self, data: Any, shape: ValueShape, in_short: bool = True) -> Any:
        """Form data as it is to be typed, marked with where it takes lines of its own."""
        if isinstance(data, str):
            return data
        if isinstance(data, list):
            is_alone = len(data) == 1 and isinstance(data[0], str) and shape.kind == "list"
            if in_short and is_alone and self._document.opener.data(data[0], shape) == data:
                return data[0]
            items = [self.typed(item, shape.at(0), in_short) for item in data]
            is_names = shape.at(0).model is Spell and all(isinstance(item, str) for item in items)
            return BlockItems(items) if shape.holds_records and not is_names else items
        is_one_liner = shape.model is None or issubclass(shape.model, _ONE_LINERS)
        if in_short and is_one_liner and (line := self.short_form(data, shape)):
            return line
        if (whole := _whole_name(data)) and not whole[0].isdigit():
            # An included file may have a monster of that very name.
            data = {key: value for key, value in data.items() if key != "count"} | {"name": whole}
        if shape.model and issubclass(shape.model, NamedRecord):
            # The name's place is kept, and a lone key is never taken for the name.
            data = {"name": "", **data}
        keys = sorted(data, key=lambda key: key_rank(shape, key))
        pairs = {
            self.key(shape, key): self.typed(data[key], shape.at(key), in_short) for key in keys
        }
        # A text may grow long, and an action with no figures will soon have one.
        is_prose = "text" in shape.fields and ("text" in data or len(data) == 1)
        return pairs if is_one_liner and not is_prose else BlockPairs(pairs)

    def under_name(self, record: dict[str, Any], shape: ValueShape) -> dict[str, Any]:
        """What follows `Ada:` in a list that is typed by name."""
        keys = (key for key in record if key != "name")
        return {self.key(shape, key): self.typed(record[key], shape.at(key)) for key in keys}

    def in_own_language(self, data: Any, shape: ValueShape) -> Any:
        """With our fixed words in Swedish, if the file's keys are: `hop: ja`."""
        if isinstance(data, dict):
            return {key: self.in_own_language(item, shape.at(key)) for key, item in data.items()}
        if isinstance(data, list):
            return [self.in_own_language(item, shape.at(0)) for item in data]
        swedish = phrases_on("values", "sv")
        is_fixed = shape.has_fixed_words and data in swedish
        return swedish[data] if is_fixed and self._is_swedish else data

    def short_form(self, data: Any, shape: ValueShape) -> str | None:
        """One line of text that reads as the same record or value."""
        if isinstance(data, str) or not shape.model:
            return data if isinstance(data, str) else None
        opener = self._document.opener
        lines = (line for line in self._lines_for(data, shape) if line and "\n" not in line)
        return next((line for line in lines if opener.data(line, shape) == data), None)

    def _lines_for(self, data: dict[str, Any], shape: ValueShape) -> Iterator[str | None]:
        if shape.model is WanderingRow and len(data.get("monsters", ())) == 1:
            yield self.short_form(data["monsters"][0], shape.at("monsters").at(0))
        elif data.keys() == {"name"}:
            yield str(data["name"])
        elif data.keys() == {"name", "count"}:
            yield _whole_name(data) or f"{data['count']} {data['name']}"


def _whole_name(entry: dict[str, Any]) -> str | None:
    """As it was typed with its count, if neither has been changed since."""
    count = entry.get("count")
    if isinstance(count, CountInName) and count.rest_of_name == entry.get("name"):
        return count.whole_name
    return None


def _is_sure(typed: str, key: str) -> bool:
    """Whether a spelling means this key wherever it stands, as `name` for a title does not."""
    swedish = phrases_on("keys", "sv")
    return fold(typed) == key or not (fold(typed) in swedish or typed.lower() in swedish.values())
