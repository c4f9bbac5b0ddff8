"""Works out which slip lies behind an error of the parser's.

The parser says what it was reading (the context) and what it met (the problem), in its own terms.
Those, and a look at the line, tell the likely cause. The surest signs are tried first.
"""

import re

import yaml

from frayprint import limits
from frayprint.yamltree.slips import MisreadText, Slip, YamlText

# The parser's words for what is inside brackets, inside quotes, and before a colon.
_IN_BRACKETS = "flow"
_IN_QUOTES = "quoted"
_IN_KEY = "simple key"

# Characters of a line that are searched, since the pattern below is slow on long ones.
LONGEST_SEARCHED = 500
_COMMENT_IN_BRACKETS = re.compile(r"[\[{][^\]}#]* #.*[\]}]")
_UNSPACED_COLON = re.compile(r"[ -]*\w+:\w")
_FALSE_BULLET = re.compile(r" *(?:-\w|[–—•])")


def explain(text: YamlText, error: yaml.MarkedYAMLError) -> Slip:
    problem, context = error.problem or "", error.context or ""
    number, column = _position_of_cause(text, error)
    line = text.lines[number]

    def here(code: str, **values: str | int) -> Slip:
        return text.slip(number, column, code, **values)

    if _IN_BRACKETS in context and (slip := _find_comment_in_brackets(text, number)):
        return slip
    if "\t" in line[: column + 1] or "tab character" in problem:
        return here("yaml.tab")
    if line.startswith("```"):
        return here("yaml.backticks")
    if "nesting" in problem:
        return here("yaml.too_deep", limit=limits.NESTING)
    if _IN_QUOTES in context:
        return here("yaml.open_quote")
    if _IN_BRACKETS in context:
        return here("yaml.open_bracket")
    if slip := _find_unspaced_colon(text, number):
        return slip
    if _FALSE_BULLET.match(line):
        return here("yaml.false_bullet")
    if _IN_KEY in context:
        return here("yaml.no_colon")
    if "block" in context or "not allowed" in problem:
        return here("yaml.out_of_line")
    if isinstance(error, MisreadText):
        return error.slip
    return here("yaml.invalid", problem=problem)


def _position_of_cause(text: YamlText, error: yaml.MarkedYAMLError) -> tuple[int, int]:
    """The line and column. What is left open is shown where it starts, not where it is missed."""
    context = error.context or ""
    is_left_open = any(words in context for words in (_IN_BRACKETS, _IN_QUOTES, _IN_KEY))
    mark = error.context_mark if is_left_open and error.context_mark else error.problem_mark
    if mark is None or mark.line >= len(text.lines):
        return len(text.lines) - 1, 0
    return mark.line, mark.column


def _find_comment_in_brackets(text: YamlText, last_line: int) -> Slip | None:
    for number in reversed(range(last_line + 1)):
        line = text.lines[number]
        if _COMMENT_IN_BRACKETS.search(line[:LONGEST_SEARCHED]):
            return text.slip(number, line.index(" #") + 1, "yaml.comment_in_brackets")
    return None


def _find_unspaced_colon(text: YamlText, stopped_at: int) -> Slip | None:
    """The parser may not notice until the next line."""
    for number in (stopped_at, max(stopped_at - 1, 0)):
        line = text.lines[number]
        if _UNSPACED_COLON.match(line):
            return text.slip(number, line.index(":"), "yaml.colon_needs_space")
    return None
