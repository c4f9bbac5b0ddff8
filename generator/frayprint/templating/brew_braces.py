"""Tells Homebrewery's `{{note` and `{{pen,color:red words}}` from a template's `{{ value }}`."""

import re
from collections.abc import Collection

from frayprint.patterns import lazy_pattern

# Classes, an #id and CSS, with no space between them outside quotes.
BREW_LOOK = r"""(?:[\w#-]++(?:[:=](?:"[^"\n]*+"|\([^()\n]*+\)|[^\s,;"(){}]++)*+)?+[,;]*+)*+"""

_OPENING = lazy_pattern(rf"\{{\{{({BREW_LOOK})(?:([ \t]*+$)|(\}}\}})| ++)", re.MULTILINE)
_FIRST_NAME = lazy_pattern(r"\s*([^\W\d]\w*)")
_ONLY_IN_A_LOOK = lazy_pattern(r"^#|^[\w-]+[:,;]|^[^\W\d]\w*-[^\W\d]")
_GOES_ON_AS_EXPRESSION = lazy_pattern(r"[-+*/%|~<>=!(.]|(?:if|in|is|and|or|not) ")
# Stars and a bracket after a class are Markdown, though they could be arithmetic.
_EMPHASIS = lazy_pattern(r"\*+[^\W\d]|!\[")
_PROSE = lazy_pattern(r"\s*(?:[#>*|!:-]|[^\W\d]+[,.:!]? +(?!(?:if|in|is|and|or|not) )\w)")
_CLEAR_SIGN = lazy_pattern(
    r"\{\{(?:(?:note|descriptive|monster|wide|toc|classTable)(?: *\n|,\w)"
    r"|pageNumber[ ,]|\w+Cover\}\})"
)
_BARE_WORDS = lazy_pattern(r"""(?!\w+\.\w|\w+[(\[]|['"][^'"]*['"]\}\})[^{}\n]*+(?<! )\}\}""")
_OFTEN_EMPTY = ("pageNumber", "frontCover", "insideCover", "partCover", "backCover", "wide")
_CONSTANTS = ("not", "true", "false", "none", "True", "False", "None")


class BrewBraces:
    """What could be either is a template, so that a slip in one gets its message."""

    def __init__(self, source: str, template_names: Collection[str]) -> None:
        self._source = source
        self._names = template_names
        self._is_brew = bool(_CLEAR_SIGN.search(source))

    def opens_at(self, start: int) -> bool:
        found = _OPENING.match(self._source, start)
        if not found:
            return False
        look, is_block, is_empty = found[1], found[2] is not None, bool(found[3])
        if not look:
            return self._holds_prose(found.end()) if is_block else self._is_bare_span(found.end())
        name = _FIRST_NAME.match(look)
        if not name:
            return look.startswith(("#", "--"))
        if name[1] in _CONSTANTS:
            return False
        if is_block and self._starts_line(start):
            return not self._is_expression_over_lines(found)
        if _ONLY_IN_A_LOOK.match(look):
            return name[1] not in self._names or ":" in look
        if name[1] in self._names or look != name[1]:
            return False
        if is_empty or is_block:
            return self._is_brew or look in _OFTEN_EMPTY
        return self._is_brew or self._is_words(found.end())

    def _is_bare_span(self, start: int) -> bool:
        """Homebrewery writes its table of contents as `[{{ Loft}}{{ 2}}](#p2)`."""
        words = _BARE_WORDS.match(self._source, start) if self._is_brew else None
        name = _FIRST_NAME.match(self._source, start)
        return bool(words) and not (name and name[1] in self._names)

    def _is_words(self, start: int) -> bool:
        if _EMPHASIS.match(self._source, start):
            return True
        is_closed = self._source.startswith("}}", start)
        return not is_closed and not _GOES_ON_AS_EXPRESSION.match(self._source, start)

    def _starts_line(self, start: int) -> bool:
        return not self._source[self._source.rfind("\n", 0, start) + 1 : start].strip(" \t>")

    def _holds_prose(self, start: int) -> bool:
        return self._is_brew or bool(_PROSE.match(self._source, start))

    def _is_expression_over_lines(self, opening: re.Match[str]) -> bool:
        return opening[1] in self._names and not self._is_brew
