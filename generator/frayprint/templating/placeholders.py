"""A template's output: Markdown, with a numbered placeholder wherever `{{ }}` gave a value.

Since values never pass through Markdown, no name or number is ever read as markup, and a table or
a drawing can stand in the text as easily as a word.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from frayprint.templating.embeds import TemplateEmbed

# Noncharacters, which Unicode keeps for a program's own use.
_OPEN = "\ufdd0"
_CLOSE = "\ufdd1"
PLACEHOLDER = re.compile(rf"{_OPEN}([0-9]{{1,9}}){_CLOSE}")


def placeholder(number: int) -> str:
    return f"{_OPEN}{number}{_CLOSE}"


class FilledTemplate(NamedTuple):
    markdown: str
    # What each placeholder stands for.
    values: Sequence[str | TemplateEmbed] = ()

    def value_of(self, found: re.Match[str]) -> str | TemplateEmbed:
        """Nothing, for a placeholder that was typed and not made by us."""
        number = int(found[1])
        return self.values[number] if number < len(self.values) else ""

    def pieces(self, text: str) -> list[str | TemplateEmbed]:
        """A stretch of the Markdown, with each value in the place of its placeholder."""
        if _OPEN not in text:
            return [text]
        pieces: list[str | TemplateEmbed] = []
        start = 0
        for found in PLACEHOLDER.finditer(text):
            pieces += [text[start : found.start()], self.value_of(found)]
            start = found.end()
        return [*pieces, text[start:]]

    def embeds(self, text: str) -> list[TemplateEmbed]:
        return [piece for piece in self.pieces(text) if not isinstance(piece, str)]

    def words(self, text: str) -> str:
        """The stretch with its values, and without its embeds."""
        return "".join([piece for piece in self.pieces(text) if isinstance(piece, str)])
