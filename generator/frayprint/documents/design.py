"""How the pages of one document look: their paper, theme, fonts and words."""

from collections.abc import Hashable, Sequence
from copy import copy

from frayprint.diagnostics.problems import Problems
from frayprint.documents.font_files import nearest_first
from frayprint.documents.portraits import Portraits
from frayprint.documents.theme import Theme
from frayprint.typeset.faces import Face
from frayprint.typeset.fonts import Font
from frayprint.typeset.page import Box, Size
from frayprint.typeset.table import Ruling
from frayprint.typeset.text import Span, Style
from frayprint.words import Words

WHITE = "#ffffff"
# Levels of grey, from 0 for black to 255.
HINT_GREY = 0x78
LIGHTEST_TYPE_GREY = 150
NEARLY_BLACK = 0x33
# The most that red, green and blue differ by in what passes for grey.
FAINTEST_TINT = 12
# How much red, green and blue each add to a colour's lightness.
LIGHTNESS_WEIGHTS = (0.3, 0.59, 0.11)
# Millimetres above and below the text of a table's cell.
CELL_PADDING = 0.7

# Before the symbol fonts, a face falls back on the nearest weight of the body font.
_STAND_INS = {
    "regular": (),
    "bold": (),
    "italic": ("regular",),
    "bold_italic": ("bold",),
    "title": ("bold",),
    "title_italic": ("bold_italic",),
    "code": ("regular",),
    "bold_code": ("bold",),
}
_SYMBOL_FONTS = ("symbols", "more_symbols")
# These come after a user's own fonts.
_LAST_RESORTS = ("game_symbols", "emoji")


class Design:
    """A size is in points or is the name of one in the theme, and likewise a colour."""

    def __init__(
        self,
        words: Words,
        theme: Theme,
        paper: Size,
        *,
        is_mono: bool = False,
        extra_fonts: Sequence[Font] = (),
        running_title: str = "",
        language: str = "",
        portraits: Portraits | None = None,
    ) -> None:
        self.words = words
        # Of the running text, which may be one that we have no words in.
        self.language = language or words.language
        self.theme = theme
        self.paper = paper
        self.is_mono = is_mono
        # A press makes a tinted grey of four inks, which blurs small type and thin lines.
        self._in_black_ink = _in_black_ink(theme)
        # Printed at the foot of each sheet.
        self.running_title = running_title
        self.portraits = portraits or Portraits(Problems(), is_mono)
        # The characters that were set and that no font has.
        self.missing: set[str] = set()
        self._faces = {name: self._face(name, extra_fonts) for name in _STAND_INS}
        self._styles: dict[tuple[str | float, str, str], Style] = {}
        # What `once_per_design` has made, with the arguments that it was made of.
        self.made: dict[Hashable, tuple[object, object]] = {}

    def _face(self, name: str, extra_fonts: Sequence[Font]) -> Face:
        fonts = [self.theme.fonts[key] for key in (name, *_STAND_INS[name], *_SYMBOL_FONTS)]
        cut = fonts[0].cut
        fonts += nearest_first(extra_fonts, cut)
        last_resorts = [self.theme.fonts[key].in_cut(cut) for key in _LAST_RESORTS]
        return Face([font.in_cut(cut) for font in fonts], self.missing, last_resorts)

    def restated(self, words: Words, paper: Size) -> "Design":
        """The same look, for other words of the same language and another paper."""
        other = copy(self)
        other.words = words
        other.paper = paper
        return other

    def colour(self, name: str) -> str:
        """A colour of the theme, a hero's colour or '#rrggbb', as this document prints it."""
        colour = self.theme.colours.get(name) or self.theme.hero_colours.get(name, name)
        colour = self._in_black_ink.get(colour, colour)
        if not self.is_mono or _is_grey(colour):
            return colour
        # A dark hint would pass for pencil.
        level = HINT_GREY if name == "hint" else _grey_level(colour)
        return f"#{level:02x}{level:02x}{level:02x}"

    def picture_colour(self, colour: str) -> str:
        """A picture's '#rrggbb'. In grey it keeps its lightness, which type does not."""
        colour = self._in_black_ink.get(colour, colour)
        return "#" + f"{round(_lightness(colour)):02x}" * 3 if self.is_mono else colour

    def size(self, size: str | float) -> float:
        return self.theme.sizes[size] if isinstance(size, str) else size

    def style(
        self, size: str | float = "body", face: str = "regular", colour: str = "ink"
    ) -> Style:
        key = (size, face, colour)
        if key not in self._styles:
            self._styles[key] = Style(
                self._faces[face], self.size(size), self.colour(colour), self.language
            )
        return self._styles[key]

    def phrase(
        self, key: str, size: str | float = "body", colour: str = "ink", /, **values: object
    ) -> list[Span]:
        return [
            (text, self.style(size, "bold" if is_bold else "regular", colour))
            for text, is_bold in self.words.parts(key, **values)
        ]

    def ruling(self, down: float = CELL_PADDING) -> Ruling:
        return Ruling(self.colour("rule"), self.colour("tint"), down=down)

    def area(self, sheet: Size) -> Box:
        return Box(0, 0, *sheet).inset(self.theme.margins["sheet"])


def _in_black_ink(theme: Theme) -> dict[str, str]:
    """The colours of type and lines that are all but grey, as true greys or as black."""
    greys = {}
    for name in ("ink", "muted", "rule"):
        channels = bytes.fromhex(theme.colours[name][1:])
        if max(channels) - min(channels) <= FAINTEST_TINT:
            level = 0 if max(channels) <= NEARLY_BLACK else sum(channels) // len(channels)
            greys[theme.colours[name]] = f"#{level:02x}{level:02x}{level:02x}"
    return greys


def _is_grey(colour: str) -> bool:
    return len(set(bytes.fromhex(colour[1:]))) == 1


def _lightness(colour: str) -> float:
    channels = bytes.fromhex(colour[1:])
    return sum(weight * level for weight, level in zip(LIGHTNESS_WEIGHTS, channels, strict=True))


def _grey_level(colour: str) -> int:
    grey = _lightness(colour)
    # Type in a middle grey would print as a screen of dots, so it is made darker.
    return round(grey if grey > LIGHTEST_TYPE_GREY else grey / 2)
