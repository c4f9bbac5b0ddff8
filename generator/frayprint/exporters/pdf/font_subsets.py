"""A TrueType font of only the glyphs that a PDF shows."""

import io
from collections.abc import Collection
from typing import NamedTuple

import uharfbuzz as harfbuzz

from frayprint.typeset.font_values import EM
from frayprint.typeset.shaping import Shaper

# The glyphs are already chosen and placed, and are printed in one colour.
_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"STAT", b"COLR", b"CPAL", b"SVG ")
# In thousandths of the type size: how far a converted curve may stray.
_CURVE_TOLERANCE = 0.5


class Subset(NamedTuple):
    data: bytes
    # The number in the subset of each glyph of the whole font.
    numbers: dict[int, int]


def subset_of(shaper: Shaper, glyphs: Collection[int]) -> Subset:
    """A variable font becomes a plain one, as it was shaped."""
    face = shaper.file.face
    if "glyf" not in face.table_tags:
        return _redrawn(shaper, glyphs)
    wanted = harfbuzz.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update(map(int.from_bytes, _UNUSED_TABLES))
    wanted.flags = harfbuzz.SubsetFlags.NO_HINTING | harfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
    wanted.pin_all_axes_to_default(face)
    for axis, value in shaper.variations.items():
        wanted.pin_axis_location(face, axis, value)
    plan = harfbuzz.SubsetPlan(face, wanted)
    return Subset(plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items()))


def _redrawn(shaper: Shaper, glyphs: Collection[int]) -> Subset:
    """PostScript outlines as TrueType ones. Only for those may a PDF give a glyph two codes."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    order = sorted({0, *glyphs})
    names = {glyph: f"glyph{glyph}" if glyph else ".notdef" for glyph in order}
    outlines = {}
    for glyph in order:
        pen = TTGlyphPen(None)
        converter = Cu2QuPen(pen, _CURVE_TOLERANCE, reverse_direction=True)
        shaper.font.draw_glyph_with_pen(glyph, converter)
        outlines[names[glyph]] = pen.glyph()
    builder = FontBuilder(EM)
    # The same input must give the same bytes, at any time.
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(outlines))
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(
        {
            name: (shaper.font.get_glyph_h_advance(glyph), outlines[name].xMin)
            for glyph, name in names.items()
        }
    )
    builder.setupHorizontalHeader()
    output = io.BytesIO()
    builder.save(output)
    return Subset(output.getvalue(), {glyph: number for number, glyph in enumerate(order)})
