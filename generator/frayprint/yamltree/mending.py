"""Mends lines whose meaning is plain, so that reading can go on to the next slip."""

import json
import re
from collections.abc import Iterator

import yaml

from frayprint.patterns import lazy_pattern
from frayprint.yamltree.slips import Slip, YamlText

_CONTROL = lazy_pattern("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_ODD_SPACES = "\t\u00a0\u2000-\u200a\u202f\u3000"
# An odd space before an item, a brace or a key, and one just after a dash or a key's colon.
_ODD_INDENT = lazy_pattern(
    rf"[ -]*(?P<space>[{_ODD_SPACES}])\s*(?:-\s|\{{|[\w\"][\w \"]{{0,40}}:(?:\s|$))"
)
_ODD_GAP = lazy_pattern(r" *(?:-|(?:- +)?\w[\w ]{0,40}:)(?P<space>[\u00a0\u202f])")
_INDENT_AND_KEY = lazy_pattern(r"^[\s-]*(?:\w[\w ]*:\s*)?")

_LINE_WITH_VALUE = lazy_pattern(
    r"""(?P<start>\s*(?:- +)*(?:(?:\w[^:#{}\[\]]{0,60}|"[^"]*"): +|- +))(?P<value>\S.*)"""
)
# As in `[[Goblin]] chief` and `[Recharge 5] Breath`.
_TEXT_AFTER_BRACKETS = lazy_pattern(r"\[\[[^\[\]]+\]\]\s*[^\s\],].*|\[[^\[\]]*\] *\w.*")
_WELL_QUOTED = lazy_pattern(r"""(?:"(?:[^"\\]|\\["\\nt])*"|'(?:[^']|'')*')\s*(?:#.*)?""")
_STARTS_WITH_SIGN = lazy_pattern(r"[*!&%@`,|>]|[-?](?: |$)")
_BLOCK_HEAD_OR_ANCHOR = lazy_pattern(r"[|>][-+\d]*|&\w+")
_KEY_COLON = lazy_pattern(r":(?: |$)")
_QUOTES = "\"'"
_CURLY_QUOTES = "“”‘’"


def mend_characters(text: YamlText) -> list[Slip]:
    """Replace the unseen characters that break or silently change the structure."""
    slips: list[Slip] = []
    for number, line in enumerate(text.lines):
        if not line.isprintable():
            slips += _mend_characters_on(text, number)
    return slips


def _mend_characters_on(text: YamlText, number: int) -> Iterator[Slip]:
    line = text.lines[number]
    if control := _CONTROL.search(line):
        code_point = f"U+{ord(control[0]):04X}"
        yield text.slip(number, control.start(), "yaml.control_character", character=code_point)
        line = _CONTROL.sub("", line)
    if odd := _ODD_INDENT.match(line) or _ODD_GAP.match(line):
        code = "yaml.tab" if odd["space"] == "\t" else "yaml.no_break_space"
        yield text.slip(number, odd.start("space"), code)
        line = _INDENT_AND_KEY.sub(_with_plain_spaces, line, count=1)
    text.lines[number] = line if line.strip() else ""


def _with_plain_spaces(start: re.Match[str]) -> str:
    return re.sub(r"\s", " ", start[0].replace("\t", "  "))


def mend_quotes(text: YamlText, error: yaml.MarkedYAMLError) -> Slip | None:
    """Put the value that the parser stumbled on in quotes, if that is what it lacks."""
    for mark in filter(None, (error.problem_mark, error.context_mark)):
        found = _LINE_WITH_VALUE.fullmatch(text.line(mark.line).rstrip())
        if not found or mark.column < found.start("value"):
            continue
        value = found["value"]
        if code := _why_quotes_are_needed(value):
            text.lines[mark.line] = found["start"] + _quote(value)
            return text.slip(mark.line, found.start("value"), code, text=value, sign=value[0])
    return None


def _quote(value: str) -> str:
    is_wrapped = value[0] in _QUOTES and value[-1] == value[0]
    # A JSON string is also one in YAML.
    return json.dumps(value[1:-1] if is_wrapped else value, ensure_ascii=False)


def _why_quotes_are_needed(value: str) -> str | None:
    """The code of the slip, or None if the value is sound or may be meant as YAML."""
    first = value[0]
    if _TEXT_AFTER_BRACKETS.fullmatch(value):
        return "yaml.text_starts_with_bracket"
    if first in _QUOTES:
        may_go_on_below = value.count(first) == 1
        return None if may_go_on_below or _WELL_QUOTED.fullmatch(value) else "yaml.text_has_quotes"
    if value.startswith("{{"):
        return "yaml.text_starts_with_braces"
    if first in "{[#":
        return None
    if _STARTS_WITH_SIGN.match(value):
        return None if _BLOCK_HEAD_OR_ANCHOR.fullmatch(value) else "yaml.text_starts_with_sign"
    before_comment, _, _ = value.partition(" #")
    if _KEY_COLON.search(before_comment):
        return "yaml.text_in_curly_quotes" if first in _CURLY_QUOTES else "yaml.text_has_colon"
    return None
