"""What every sheet is made with: the paper, the theme, the fonts and the words of one run."""

import os
from collections.abc import Iterator, Sequence
from typing import TypeVar

from frayprint.diagnostics.problems import Problems
from frayprint.documents.theme import load_theme, own_font
from frayprint.options import Options
from frayprint.paper import PAPERS
from frayprint.scenario.night import Night
from frayprint.scenario.vocabulary import meaning
from frayprint.typeset.fonts import Face
from frayprint.typeset.page import Box, Size
from frayprint.typeset.table import Ruling
from frayprint.typeset.text import Span, Style
from frayprint.words import load_words
from frayprint.yamltree import NOWHERE

T = TypeVar("T")
WHITE, HINT_GREY = "#ffffff", 0x78
# Before the symbol fonts, a face falls back on the nearest weight of the body font.
_STAND_INS = {
    "regular": (),
    "bold": (),
    "italic": ("regular",),
    "bold_italic": ("bold",),
    "title": ("bold",),
    "code": ("regular",),
}


class Design:
    def __init__(self, night: Night, options: Options, problems: Problems) -> None:
        self.night, self.options, self.problems = night, options, problems
        if options.folder and not os.path.isdir(options.folder):
            message = (
                f"there is no folder '{options.folder}'. 'frayprint templates FOLDER' makes one."
            )
            raise problems.fatal(NOWHERE, message)
        language = (
            meaning("values", options.language).casefold() if options.language else night.language
        )
        asked_at = NOWHERE if options.language else night.language_place
        self.words = load_words(language or "en", options.folder, problems, asked_at)
        self.paper = Size(*PAPERS[options.paper or night.paper or "a4"])
        self.theme = load_theme(options.folder, problems)
        self.running_title = night.title
        self.is_mono = options.mono
        self.missing: set[str] = set()
        fonts = self.theme.fonts
        extra = [font for path, place in night.fonts if (font := own_font(path, place, problems))]
        self._faces = {
            name: Face(
                [*(fonts[key] for key in (name, *others, "symbols", "more_symbols")), *extra],
                self.missing,
            )
            for name, others in _STAND_INS.items()
        }
        self._styles: dict[tuple[str | float, str, str], Style] = {}

    def colour(self, name: str) -> str:
        """A colour of the theme, a hero's colour or '#rrggbb', as this run prints it."""
        colour = self.theme.colours.get(name) or self.theme.hero_colours.get(name, name)
        if not self.is_mono or colour[1:3] == colour[3:5] == colour[5:]:
            return colour
        red, green, blue = bytes.fromhex(colour[1:])
        grey = 0.3 * red + 0.59 * green + 0.11 * blue
        # Type in a middle grey would print as a screen of dots, but a dark hint would pass for pencil.
        level = HINT_GREY if name == "hint" else round(grey if grey > 150 else grey / 2)
        return "#" + f"{level:02x}" * 3

    def size(self, size: str | float) -> float:
        return self.theme.sizes[size] if isinstance(size, str) else size

    def style(
        self, size: str | float = "body", face: str = "regular", colour: str = "ink"
    ) -> Style:
        key = (size, face, colour)
        if key not in self._styles:
            self._styles[key] = Style(
                self._faces[face], self.size(size), self.colour(colour), self.words.language
            )
        return self._styles[key]

    def phrase(
        self, key: str, size: str | float = "body", colour: str = "ink", /, **values: object
    ) -> list[Span]:
        parts = self.words.parts(key, **values)
        return [
            (text, self.style(size, "bold" if is_bold else "regular", colour))
            for text, is_bold in parts
        ]

    def ruling(self, down: float = 0.7) -> Ruling:
        return Ruling(self.colour("rule"), self.colour("tint"), down=down)

    def area(self, sheet: Size) -> Box:
        return Box(0, 0, *sheet).inset(self.theme.margins["sheet"])

    def track(self, doing: str, items: Sequence[T]) -> Iterator[T]:
        for done, item in enumerate(items, 1):
            yield item
            if self.options.progress:
                self.options.progress(doing, done, len(items))


def counted(number: int, noun: str) -> str:
    """For the summary: '1 board', '3 boards'."""
    return f"{number} {noun}{'s' * (number != 1)}"
