"""The slips that people make in YAML: how to tell them, mend them and put them in plain words."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from frayprint import limits
from frayprint.yamltree.nodes import fold, place_of

TOO_DEEP = f"this is nested over the limit of {limits.NESTING} levels."
_ODD_SPACE = "\t\u00a0\u2000-\u200a\u202f\u3000"
_ODD_INDENT = re.compile(rf"[ -]*([{_ODD_SPACE}])\s*(?:-\s|\{{|[\w\"][\w \"]{{0,40}}:(?:\s|$))")
_ODD_GAP = re.compile(r" *(?:-|(?:- +)?\w[\w ]{0,40}:)([\u00a0\u202f])")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_VALUE = re.compile(r"""(\s*(?:- +)*(?:(?:\w[^:#{}\[\]]{0,60}|"[^"]*"): +|- +))(\S.*)""")
_PROSE_KEYS = {"name", "namn", "title", "titel", "notes", "anteckningar", "text", "desc"}


class Slip(NamedTuple):
    line: int
    column: int
    message: str


class Refusal(Exception):
    """The text is valid YAML, but is not read."""

    def __init__(self, mark: Any, message: str) -> None:
        self.slip = Slip(mark.line, mark.column, message)


def quoted(text: object) -> str:
    words = " ".join(str(text).split())
    return f"'{words[:57]}…'" if len(words) > 60 else f"'{words}'"


def given_twice(key: str, first: str) -> str:
    return f"{quoted(key)} is given twice: also on line {place_of(first).line}. Remove one, or start a new item with '- '."


def is_cut_short(key: str, value: str, comment: str) -> bool:
    """Whether what follows ' #' reads as the rest of the value and not as a comment."""
    if not value:
        return bool(re.fullmatch(r"(?:[0-9a-fA-F]{6}|\d.*)\s*", comment))
    if fold(key) in _PROSE_KEYS:
        return bool(re.match(r"[^\s#]| \d+(?:[,.]|\s*$)", comment))
    return comment[:1].isdigit() and not value[-1].isdigit()


def swallowed_item(key: str, lines: list[str], first: int, last: int) -> Slip | None:
    """A list's item that YAML has joined to the one above."""
    for number in range(first, last + 1) if fold(key) not in _PROSE_KEYS else ():
        if (dash := re.match(r" *-(?: |(?=(\S)))", lines[number])) and (dash[1] or number > first):
            fix = "needs a space after its '-'" if dash[1] else "must line up with the one above"
            return Slip(number, lines[number].index("-"), f"this item {fix}.")
    return None


def check_prefix(event: Any, key: str) -> None:
    """YAML takes a first word after '!' or '&' for a tag or an anchor, and would drop it."""
    is_tagged = event.tag and not event.tag.startswith("tag:yaml.org")
    is_anchored_name = event.anchor and type(event) is yaml.ScalarEvent and not event.value
    if is_tagged or (is_anchored_name and fold(key) in _PROSE_KEYS):
        raise yaml.MarkedYAMLError(
            problem="text cannot start with '!' or '&'", problem_mark=event.start_mark
        )


def mend_characters(lines: list[str]) -> Iterator[Slip]:
    """Replace the unseen characters that break or silently change the structure."""
    for number, line in enumerate(lines):
        if line.isprintable():
            continue
        if found := _CONTROL.search(line):
            yield Slip(
                number,
                found.start(),
                f"here is an unseen control character, U+{ord(found[0]):04X}. Delete it, or type the line again.",
            )
            line = _CONTROL.sub("", line)
        if found := _ODD_INDENT.match(line) or _ODD_GAP.match(line):
            culprit = "a tab" if found[1] == "\t" else "a no-break space"
            yield Slip(
                number, found.start(1), f"here is {culprit}. Indent and separate with plain spaces."
            )
            start = re.match(r"[\s-]*(?:\w[\w ]*:\s*)?", line)
            assert start
            line = re.sub(r"\s", " ", start[0].replace("\t", "  ")) + line[start.end() :]
        lines[number] = line if line.strip() else ""


def _needs_quotes(value: str) -> str | None:
    if re.fullmatch(r"\[\[[^\[\]]+\]\]\s*[^\s\],].*", value) or re.fullmatch(
        r"\[[^\[\]]*\] *\w.*", value
    ):
        return "starts with a bracket"
    if value[0] in "\"'":
        is_closed = re.fullmatch(
            r"""(?:"(?:[^"\\]|\\["\\nt])*"|'(?:[^']|'')*')\s*(?:#.*)?""", value
        )
        return None if is_closed or value.count(value[0]) < 2 else "holds quotes or a backslash"
    if value.startswith("{{"):
        return "starts with '{{'"
    if value[0] in "{[#":
        return None
    if value[0] in "*!&%@`,|>" or re.match(r"[-?](?: |$)", value):
        return None if re.fullmatch(r"[|>][-+\d]*|&\w+", value) else f"starts with '{value[0]}'"
    return "holds a colon" if re.search(r":(?: |$)", value.split(" #")[0]) else None


def mend_line(lines: list[str], error: yaml.MarkedYAMLError) -> Slip | None:
    """Put the value that the parser stumbled on in quotes, if that is what it lacks."""
    for mark in filter(None, (error.problem_mark, error.context_mark)):
        found = _VALUE.fullmatch(lines[mark.line].rstrip()) if mark.line < len(lines) else None
        if found and mark.column >= found.start(2) and (reason := _needs_quotes(found[2])):
            value = found[2]
            is_wrapped = value[0] in "\"'" and value[-1] == value[0]
            lines[mark.line] = found[1] + json.dumps(
                value[1:-1] if is_wrapped else value, ensure_ascii=False
            )
            fix = (
                "Put it all in single quotes."
                if "quotes" in reason
                else 'Put it in "double quotes".'
            )
            fix += " Curly ones do not count." if value[0] in "“”‘’" else ""
            return Slip(mark.line, found.start(2), f"the text {quoted(value)} {reason}. {fix}")
    return None


def explain(lines: list[str], error: yaml.MarkedYAMLError) -> Slip:
    problem, context = error.problem or "", error.context or ""
    opened_earlier = "flow" in context or "quoted" in context or "simple key" in context
    mark = error.context_mark if opened_earlier and error.context_mark else error.problem_mark
    assert mark
    number = min(mark.line, len(lines) - 1)
    line = lines[number]
    unspaced = next(
        (n for n in (number, max(number - 1, 0)) if re.match(r"[ -]*\w+:\w", lines[n])), None
    )
    commented = [
        n for n in range(number + 1) if re.search(r"[\[{][^\]}#]* #.*[\]}]", lines[n][:500])
    ]
    if "flow" in context and commented:
        message = "this '#' starts a comment, so the bracket is never closed. Put text with '#' in quotes."
        return Slip(commented[-1], lines[commented[-1]].index(" #") + 1, message)
    if "\t" in line[: mark.column + 1] or "tab character" in problem:
        message = "here is a tab. Indent and separate with plain spaces."
    elif line.startswith("```"):
        message = "these backticks belong to a chat or a web page. Delete the line, and its twin at the end."
    elif "nesting" in problem:
        message = TOO_DEEP
    elif "quoted" in context:
        message = (
            "this quote is never closed, or holds a backslash. Close it, or use single quotes."
        )

    elif "flow" in context:
        message = (
            "this bracket is not closed, or a comma is missing inside it. "
            "Text that holds any of , : [ ] { } needs quotes here."
        )
    elif unspaced is not None:
        return Slip(unspaced, lines[unspaced].index(":"), "a colon needs a space after it.")
    elif re.match(r" *(?:-\w|[–—•])", line):
        message = "an item starts with a plain hyphen and a space: '- '."
    elif "simple key" in context:
        message = (
            "this line has no colon. Write 'key: value', or indent it to continue the text above."
        )
    elif "block" in context or "not allowed" in problem:
        message = (
            "this line does not line up with those above. Give the keys of one item the same indentation, "
            "and check that the key above ends in a colon."
        )
    else:
        message = f"this is not valid YAML: {problem}. If it is text, put it in quotes."
    return Slip(number, mark.column if number == mark.line else 0, message)
