"""A font as a PDF holds it: a subset of its glyphs, their widths, and the text of each."""

import re
import struct
from string import ascii_uppercase
from zlib import crc32

import uharfbuzz as harfbuzz

from frayprint.exporters.pdf.file import PdfFile
from frayprint.exporters.pdf.font_subsets import subset_of
from frayprint.typeset.shaping import Shaper

_CODES_PAST_ASCII = range(0x80, 0x10000)
_SUBSET_TAG_LENGTH = 6
_NOT_IN_A_NAME = re.compile(r"[^A-Za-z0-9-]")
# The flag of a font whose glyphs are not those of a standard encoding.
_SYMBOLIC = 4
# No reader needs it of an embedded font, but the standard does.
_STEM_WIDTH = 80
_MOST_ENTRIES_IN_A_BLOCK = 100
_UNICODE_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{blocks}endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """A code stands for a glyph and its text, so that two characters may share a glyph."""

    def __init__(self, shaper: Shaper) -> None:
        # Like the codes, it does not depend on which pages were drawn before.
        self.name = f"/F{crc32(shaper.identity.encode()):x}"
        self._shaper = shaper
        self._codes: dict[tuple[int, str], int] = {}
        self._meanings: dict[int, tuple[int, str]] = {}

    def code_for(self, glyph: int, text: str) -> int:
        """Its usual code, unless the same glyph with another text has taken that."""
        if (glyph, text) not in self._codes:
            code = self._usual_code(glyph, text)
            if code in self._meanings:
                code = next(free for free in _CODES_PAST_ASCII if free not in self._meanings)
            self._codes[glyph, text] = code
            self._meanings[code] = (glyph, text)
        return self._codes[glyph, text]

    def _usual_code(self, glyph: int, text: str) -> int:
        """An ASCII character keeps its own number, which makes the pages shorter."""
        if len(text) == 1 and text.isascii() and glyph == self._shaper.glyph_of(text):
            return ord(text)
        return _CODES_PAST_ASCII[glyph % len(_CODES_PAST_ASCII)]

    def width_of(self, glyph: int) -> int:
        width: int = self._shaper.font.get_glyph_h_advance(glyph)
        return width

    def write(self, file: PdfFile) -> int:
        """Returns the number of the font's dictionary."""
        glyphs = {code: glyph for code, (glyph, _) in sorted(self._meanings.items())}
        subset = subset_of(self._shaper, set(glyphs.values()))
        name = self._name_of(subset.data)
        program = file.add_stream(f"/Length1 {len(subset.data)}", subset.data)
        descriptor = file.add(
            f"<</Type/FontDescriptor/FontName/{name}{self._measures()}/FontFile2 {program} 0 R>>"
        )
        numbers = [
            subset.numbers[glyphs.get(code, 0)] for code in range(max(glyphs, default=0) + 1)
        ]
        glyph_map = file.add_stream("", struct.pack(f">{len(numbers)}H", *numbers))
        widths = "".join(f"{code}[{self.width_of(glyph)}]" for code, glyph in glyphs.items())
        descendant = file.add(
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont/{name}/FontDescriptor {descriptor} 0 R"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/CIDToGIDMap {glyph_map} 0 R/W[{widths}]>>"
        )
        unicode_map = file.add_stream("", self._unicode_map().encode())
        return file.add(
            f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
            f"/DescendantFonts[{descendant} 0 R]/ToUnicode {unicode_map} 0 R>>"
        )

    def _name_of(self, subset: bytes) -> str:
        """Six capitals tell a subset from any other with the same PostScript name."""
        number, base = crc32(subset), len(ascii_uppercase)
        tag = "".join(ascii_uppercase[number // base**n % base] for n in range(_SUBSET_TAG_LENGTH))
        name = self._shaper.file.name(harfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME)
        if weight := self._shaper.variations.get("wght"):
            name = f"{name.partition('-')[0]}-{weight:.0f}"
        return f"{tag}+{_NOT_IN_A_NAME.sub('', name) or 'Font'}"

    def _measures(self) -> str:
        font = self._shaper.font
        extents = font.get_font_extents("ltr")
        boxes = [box for glyph, _ in self._codes if (box := font.get_glyph_extents(glyph))]
        left = min((box.x_bearing for box in boxes), default=0)
        right = max((box.x_bearing + box.width for box in boxes), default=0)
        top = max((box.y_bearing for box in boxes), default=0)
        bottom = min((box.y_bearing + box.height for box in boxes), default=0)
        capitals = font.get_metric_position_with_fallback(harfbuzz.OTMetricsTag.CAP_HEIGHT)
        slant = font.get_style_value(harfbuzz.StyleTag.SLANT_ANGLE)
        return (
            f"/Flags {_SYMBOLIC}/FontBBox[{left} {bottom} {right} {top}]/ItalicAngle {slant:.1f}"
            f"/Ascent {extents.ascender}/Descent {extents.descender}"
            f"/CapHeight {capitals}/StemV {_STEM_WIDTH}"
        )

    def _unicode_map(self) -> str:
        entries = [
            f"<{code:04X}> <{utf16(text)}>\n" for code, (_, text) in sorted(self._meanings.items())
        ]
        blocks = []
        for start in range(0, len(entries), _MOST_ENTRIES_IN_A_BLOCK):
            block = entries[start : start + _MOST_ENTRIES_IN_A_BLOCK]
            blocks.append(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n")
        return _UNICODE_MAP.format(blocks="".join(blocks))


def utf16(text: str) -> str:
    return text.encode("utf-16-be").hex().upper()
