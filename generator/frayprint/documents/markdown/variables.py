"""Homebrewery's variables: `[gold]: 50` or `$[gold](50)` sets one, and `$[gold * 2]` prints it."""

import ast
import math
import operator
import re
from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from typing import Any

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from frayprint.documents.markdown.rules import line_text, reading_of

DEEPEST_VARIABLE = 5
# A use counts as at least this much text, which bounds how many there can be.
LEAST_CHARACTERS = 300

_SETTING = re.compile(r"[$!]?\[(?!\^)([^\[\]\n]{1,200}+)\]:(?!\() *(\S.*)")
_USE = re.compile(r"\$\[([^\[\]\n]{1,200}+)\](?:\(((?:[^()\n]|\([^()\n]*+\)){1,500}+)\))?")
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
_FUNCTIONS: dict[str, Callable[[float], Any]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "abs": abs,
    "round": lambda number: math.floor(number + 0.5),
}


class _Variables:
    def __init__(self) -> None:
        # Each one's values, with the lines that set them, in order.
        self._settings: dict[str, list[tuple[int, str]]] = {}
        self.being_printed: list[str] = []

    def set(self, name: str, value: str, line: int) -> None:
        settings = self._settings.setdefault(name.strip(), [])
        settings.insert(bisect_left(settings, (line + 1, "")), (line, value))

    def value(self, name: str, line: int) -> str | None:
        """The latest one, or for a use that comes before them all, the last."""
        settings = self._settings.get(name.strip())
        if settings:
            return settings[bisect_left(settings, (line + 1, "")) - 1][1]
        try:
            sum = ast.parse(name.strip().replace("^", "**"), mode="eval")
            return f"{self._number(sum.body, line):.10g}"
        except (SyntaxError, ValueError, ArithmeticError, KeyError):
            return None

    def _number(self, sum: ast.expr, line: int) -> float:
        match sum:
            case ast.Constant(value=int() | float() as number):
                return float(number)
            case ast.Name(id=name) if name in self._settings:
                return float(self.value(name, line) or "")
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return -self._number(operand, line)
            case ast.BinOp(left=left, op=sign, right=right):
                return _OPERATORS[type(sign)](self._number(left, line), self._number(right, line))
            case ast.Call(func=ast.Name(id=name), args=[argument]):
                return float(_FUNCTIONS[name](self._number(argument, line)))
        raise ValueError(sum)


def use_variables(parser: MarkdownIt) -> None:
    variables = _Variables()
    parser.block.ruler.before("reference", "setting", partial(_setting, variables))
    parser.inline.ruler.after("text", "variable", partial(_use, variables))


def _setting(variables: _Variables, state: StateBlock, line: int, end: int, silent: bool) -> bool:
    found = _SETTING.fullmatch(line_text(state, line))
    if not found:
        return False
    variables.set(found[1], found[2], line)
    # It may be a link's address as well.
    if not rules_block.reference(state, line, end, silent):
        if f"$[{found[1]}]" not in state.src:
            return False
        state.line = line + 1
    return True


def _use(variables: _Variables, state: StateInline, silent: bool) -> bool:
    found = None if silent else _USE.match(state.src, state.pos, state.posMax)
    within = variables.being_printed
    if not found or found[1] in within or len(within) > DEEPEST_VARIABLE:
        return False
    reading = reading_of(state)
    if found[2]:
        variables.set(found[1], found[2], reading.line)
    value = found[2] or variables.value(found[1], reading.line)
    if value is None or found[1].isdecimal():
        return False
    reading.add_characters(max(len(value), LEAST_CHARACTERS))
    within.append(found[1])
    tokens = state.md.inline.parse(value, state.md, state.env, [])
    within.pop()
    state.push("tokens", "", 0).children = tokens
    state.pos = found.end()
    return True
