"""Says what a template's mistake was, in a writer's terms.

Jinja2 and Python tell most of their errors apart only by an English sentence, so the common ones
are recognised by that. A rare one is quoted as it is.
"""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import jinja2
from jinja2.exceptions import SecurityError

from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.suggestions import suggest
from frayprint.templating.reply import out_of_time

OPENING_TAGS = ("if", "for", "set", "macro", "call", "filter", "with", "block", "raw")
TAGS = (
    *OPENING_TAGS,
    *(f"end{tag}" for tag in OPENING_TAGS),
    *("elif", "else", "include", "import", "from", "extends"),
)

# Each pattern with our message for it. The first that matches counts, and its groups fill slots.
_SYNTAX_ERRORS = {
    r"[“”‘’]": "templates.curly_quotes",
    r"Unexpected end of template.*closed is '(?P<tag>\w+)'": "templates.block_not_closed",
    r"Missing end of raw directive": "templates.raw_not_closed",
    r"Missing end of comment tag": "templates.comment_not_closed",
    r"unexpected end of template|got 'end of template'": "templates.braces_not_closed",
    r"(?:got|unexpected) 'end of (?:print statement|statement block)'": "templates.ends_early",
    r"(?:, got|unexpected(?: char)?) ['\"](?P<found>.+?)['\"]": "templates.unexpected",
}
_RUNNING_ERRORS = {
    r"has no element (?P<index>.+)": "templates.no_element",
    r"(?P<function>\w+)\(\) got an unexpected keyword argument '(?P<name>\w+)'": (
        "templates.unknown_argument"
    ),
    r"(?P<function>\w+)\(\) takes .* given": "templates.too_many_arguments",
    r"unsupported operand|can only concatenate|not supported between|can't multiply": (
        "templates.mixed_kinds"
    ),
    r"object is not callable": "templates.not_a_function",
    r"object is not iterable": "templates.not_a_list",
}


class KnownNames(NamedTuple):
    """What an unknown name may have been meant as."""

    variables: Iterable[str]
    filters: Iterable[str]
    tests: Iterable[str]
    # For each key that was looked for in vain, the keys that were there.
    keys_beside: Mapping[str, Iterable[str]]


def explain(error: Exception, known: KnownNames) -> Message:
    match error:
        case InvalidValue():
            return error.message
        case TimeoutError():
            return out_of_time()
        case MemoryError():
            return Message("templates.out_of_memory")
        case RecursionError() | OverflowError():
            return Message("templates.runs_away")
        case ZeroDivisionError():
            return Message("templates.division_by_zero")
        case UnicodeDecodeError():
            return Message("templates.include_not_utf8")
        case jinja2.TemplateNotFound():
            return Message("templates.include_missing", name=str(error.name))
        case SecurityError():
            return _explain_refusal(str(error))
        case jinja2.TemplateSyntaxError():
            return _explain_syntax(str(error.message).rstrip("."), known)
        case _:
            return _explain_running(str(error).rstrip("."), known)


def _explain_refusal(text: str) -> Message:
    if found := re.search(r"attribute '(\w+)'", text):
        return Message("templates.forbidden_name", name=found[1])
    return Message("templates.forbidden", cause=text.rstrip("."))


def _explain_syntax(text: str, known: KnownNames) -> Message:
    if found := re.search(r"unknown tag '(\w+)'", text):
        return _explain_tag(found[1], text)
    message = _unknown_name(text, known) or _recognise(text, _SYNTAX_ERRORS)
    return message or Message("templates.syntax", cause=text)


def _explain_tag(tag: str, text: str) -> Message:
    if tag not in TAGS:
        return Message("templates.unknown_tag", tag=tag, fix=suggest(tag, TAGS))
    if still_open := re.search(r"closed is '(\w+)'", text):
        return Message("templates.wrong_end", found=tag, tag=still_open[1])
    return Message("templates.nothing_open", tag=tag)


def _explain_running(text: str, known: KnownNames) -> Message:
    # Python names a function by where it is defined, which means nothing to a writer.
    cause = re.sub(r"^[\w.<>]*\.(?=\w+\()", "", text)
    if found := re.match(r"(\w+)\(\) missing", cause):
        names = tuple(re.findall(r"'(\w+)'", cause))
        return Message("templates.missing_argument", function=found[1], names=names)
    message = _unknown_name(cause, known) or _recognise(cause, _RUNNING_ERRORS)
    return message or Message("templates.cannot_work_out", cause=cause)


def _unknown_name(text: str, known: KnownNames) -> Message | None:
    if found := re.fullmatch(r"'(\w+)' is undefined", text):
        fix = suggest(found[1], known.variables)
        return Message("templates.unknown_name", name=found[1], fix=fix)
    if found := re.search(r"has no attribute '(.*)'$", text):
        fix = suggest(found[1], map(str, known.keys_beside.get(found[1], ())))
        return Message("templates.unknown_key", name=found[1], fix=fix)
    if found := re.match(r"No filter named '(.*)'", text):
        fix = suggest(found[1], known.filters)
        return Message("templates.unknown_filter", name=found[1], fix=fix)
    if found := re.match(r"No test named '(.*)'", text):
        return Message("templates.unknown_test", name=found[1], fix=suggest(found[1], known.tests))
    return None


def _recognise(text: str, codes: Mapping[str, str]) -> Message | None:
    for pattern, code in codes.items():
        if found := re.search(pattern, text):
            return Message(code, **found.groupdict())
    return None
