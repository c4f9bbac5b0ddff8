"""Sets aside each value that a template prints, as text or as a request for an embed."""

from collections.abc import Iterable, Mapping

import jinja2

from frayprint import limits
from frayprint.diagnostics.errors import InvalidValue
from frayprint.diagnostics.messages import Message
from frayprint.templating.marks import as_typed
from frayprint.templating.placeholders import PLACEHOLDER, placeholder
from frayprint.templating.plain import EmbedRequest, Facts
from frayprint.words import Words, with_true_minus
from frayprint.yamltree import Place

MOST_DECIMALS = 2


class PrintedValues:
    def __init__(self, words: Words) -> None:
        self.words = words
        self.values: list[str | Facts] = []
        self._embed_count = 0

    def add_text(self, value: object) -> str:
        """Gives its placeholder. An empty text needs none, and so leaves an empty line empty."""
        text = self._text(value)
        return self._add(text) if text else ""

    def add_embed(self, request: EmbedRequest, place: Place) -> str:
        self._embed_count += 1
        if self._embed_count > limits.TEMPLATE_FIGURES:
            raise InvalidValue(Message("templates.too_many_embeds", limit=limits.TEMPLATE_FIGURES))
        return self._add({**request, "place": place})

    def character_count(self) -> int:
        return sum(len(str(value)) for value in self.values)

    def _add(self, value: str | Facts) -> str:
        self.values.append(value)
        return placeholder(len(self.values) - 1)

    def _text(self, value: object) -> str:
        """As the page's language writes it."""
        match value:
            case None:
                return ""
            case str() | jinja2.Undefined():
                # To make a text of an undefined value raises the error that names it.
                text = as_typed(str(value))
                return PLACEHOLDER.sub(lambda found: self._earlier_text(int(found[1])), text)
            case bool():
                return self.words("common.yes" if value else "common.no").lower()
            case int():
                return self._number(str(value))
            case float():
                return self._number(f"{value:.{MOST_DECIMALS}f}".rstrip("0").rstrip("."))
            case EmbedRequest():
                raise InvalidValue(Message("templates.embed_in_text"))
            case {"story": story}:
                # A worked example prints as its story.
                return self._text(story)
            case Mapping():
                return ", ".join(f"{key} {self._text(part)}" for key, part in value.items())
            case _ if callable(value):
                raise InvalidValue(Message("templates.not_called"))
            case Iterable():
                return ", ".join(map(self._text, value))
            case _:
                raise InvalidValue(Message("templates.not_printable"))

    def _number(self, digits: str) -> str:
        return with_true_minus(digits).replace(".", self.words("common.decimal"))

    def _earlier_text(self, number: int) -> str:
        """A `{% set %}` block holds the placeholders of what was printed inside it."""
        value = self.values[number] if number < len(self.values) else ""
        if not isinstance(value, str):
            raise InvalidValue(Message("templates.embed_in_text"))
        return value
