"""Braces in code are no template. Those that could have been one are worth a note."""

import re
from collections.abc import Collection

from frayprint.templating.marks import PLAIN_BRACE

_TEMPLATE_BRACE = re.compile(r"\{(?=[{%#])")
_STATEMENT = re.compile(r"\{%[-+]?\s*(?:set|for|macro|with|import|from|call)\b([^%=]*)")
_INDENTED_CODE = re.compile(
    r"^(?![ \t>]|[-*+] |\d+[.)] |\[\^|<|:::).+\n\n+((?:(?: {4}|\t).*\n*)+)", re.M
)
_USE = re.compile(r"\{\{-?\s*+(\w+)")


class TemplateNames:
    """Those that a template is given, and those that it makes."""

    def __init__(self, source: str, given: Collection[str]) -> None:
        self.known = {*given, *re.findall(r"\w+", " ".join(_STATEMENT.findall(source)))}

    def first_use(self, code: str) -> int | None:
        return next((use.start() for use in _USE.finditer(code) if use[1] in self.known), None)


def hide_braces(code: str) -> str:
    return _TEMPLATE_BRACE.sub(PLAIN_BRACE, code)


def hide_in_indented_code(source: str, names: TemplateNames) -> str:
    """In a template, an indent may be only for the writer's eye, so what could work is left."""

    def hide(found: re.Match[str]) -> str:
        code = found[1]
        if names.first_use(code) is not None:
            return found[0]
        return found[0].removesuffix(code) + hide_braces(code)

    return _INDENTED_CODE.sub(hide, source) if "{{" in source and "{%" not in source else source
