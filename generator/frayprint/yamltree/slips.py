"""A slip that someone has made in YAML, and the text that it was made in."""

import re
from collections.abc import Mapping
from typing import NamedTuple, Protocol

import yaml

from frayprint.yamltree.places import Place

# YAML would count these as line ends, which no editor does.
_FALSE_LINE_ENDS = re.compile("[\x85\u2028\u2029]")


class Slip(NamedTuple):
    """`code` names a message of the topic `yaml`, and `values` fill its slots."""

    place: Place
    code: str
    values: Mapping[str, str | int]


class ParserMark(Protocol):
    """A position as the parser gives it, counted from 0."""

    line: int
    column: int


class YamlText:
    """The lines of a text that starts at `origin` in its file. Mending changes them in place."""

    def __init__(self, text: str, origin: Place) -> None:
        self.lines = _FALSE_LINE_ENDS.sub(" ", text).split("\n")
        self._origin = origin

    def line(self, number: int) -> str:
        """The parser may point past the last line."""
        return self.lines[number] if number < len(self.lines) else ""

    def place(self, line: int, column: int) -> Place:
        origin = self._origin
        return Place(origin.file, origin.line + line, origin.column + column)

    def slip(self, line: int, column: int, code: str, /, **values: str | int) -> Slip:
        return Slip(self.place(line, column), code, values)

    def slip_at(self, mark: ParserMark, code: str, /, **values: str | int) -> Slip:
        return self.slip(mark.line, mark.column, code, **values)


class Refusal(Exception):
    """The text is valid YAML, but is not read."""

    def __init__(self, slip: Slip) -> None:
        super().__init__(slip)
        self.slip = slip


class MisreadText(yaml.MarkedYAMLError):
    """YAML has taken something for its own signs. Like the parser's errors, quotes may mend it."""

    def __init__(self, mark: yaml.Mark, slip: Slip) -> None:
        super().__init__(problem_mark=mark)
        self.slip = slip
