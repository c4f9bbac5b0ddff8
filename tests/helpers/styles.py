"""A font and a style for tests that set type without a theme."""

from pathlib import Path

import fontpkg_fira_sans_condensed

from frayprint.typeset.faces import Face
from frayprint.typeset.fonts import font_at
from frayprint.typeset.text import Style

FONTS = Path(fontpkg_fira_sans_condensed.__file__).parent / "files"


FONT = font_at(FONTS / "FiraSansCondensed-Regular.ttf")


def new_style(language="en", colour="#000000"):
    return Style(Face([FONT], set()), 10, colour, language)
