"""A letter's outline can be drawn from any place on a line."""

import pytest
from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont

from frayprint.diagnostics.problems import Problems
from frayprint.documents.theme import load_theme
from frayprint.exporters.glyphs import outlines_of


@pytest.mark.parametrize("letter", "Agiå%Ö")
def test_a_letter_has_the_fonts_own_extent_from_where_it_is_put(letter):
    font = load_theme(None, Problems()).fonts["regular"]
    file = TTFont(font.path)
    glyphs = file.getGlyphSet()
    own, drawn = ControlBoundsPen(glyphs), ControlBoundsPen(None, ignoreSinglePoints=True)
    name = file.getBestCmap()[ord(letter)]
    glyphs[name].draw(own)
    parse_path(f"M500 0{outlines_of(font)[file.getGlyphID(name)]}", drawn)
    left, bottom, right, top = own.bounds
    assert drawn.bounds == pytest.approx((left + 500, bottom, right + 500, top), abs=1)
