"""What HarfBuzz knows of a font file, and the glyphs that it chooses and places for a word."""

import struct
from itertools import pairwise
from typing import Any, NamedTuple
from zlib import crc32

import uharfbuzz as harfbuzz

from frayprint.typeset.font_values import EM, Cut, Glyph

# What is printed for a character that no font has: the first of these that the font does have.
_STAND_INS = "\N{REPLACEMENT CHARACTER}\N{WHITE VERTICAL RECTANGLE}?"
_CODE_FEATURES = dict.fromkeys(("liga", "clig", "calt", "kern"), False)
_ACCENTS_APART = harfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
_REGULAR_WEIGHT, _LEAST_BOLD_WEIGHT, _BOLD_WEIGHT = 400, 600, 700
# Degrees, anticlockwise as OpenType counts them.
_ITALIC_SLANT = -12
_FIRST_SYMBOL = 0x2000

_OUTLINE_TABLES = ({"glyf", "loca"}, {"CFF "}, {"CFF2"})
_NEEDED_TABLES = {"cmap", "head", "hhea", "hmtx", "maxp"}
# Where the OS/2 table has its embedding rights, and those that rule out a subset of outlines.
_RIGHTS = slice(8, 10)
_USAGE_BITS, _RESTRICTED, _NO_SUBSET_OF_OUTLINES = 0x000F, 0x0002, 0x0300


class FontKind(NamedTuple):
    """Which member of a family a file is. A variable font may be any: that is None."""

    family: str
    is_bold: bool | None
    is_italic: bool | None


class FontFile:
    """A TrueType or OpenType file, or the first font of a collection."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self.checksum = crc32(data)
        self.face: Any = harfbuzz.Face(data)
        self.axes = {axis.tag: axis for axis in self.face.axis_infos}
        self.characters: frozenset[int] = frozenset(self.face.unicodes)
        if self.face.has_color_paint or self.face.has_color_layers:
            # We print outlines only, and those of coloured emoji are empty.
            self.characters = frozenset(code for code in self.characters if code < _FIRST_SYMBOL)

    def name(self, number: int) -> str:
        return str(self.face.get_name(number) or "")

    @property
    def kind(self) -> FontKind:
        style = harfbuzz.Font(self.face).get_style_value
        names = harfbuzz.OTNameIdPredefined
        is_bold = style(harfbuzz.StyleTag.WEIGHT) >= _LEAST_BOLD_WEIGHT
        is_italic = bool(style(harfbuzz.StyleTag.ITALIC))
        return FontKind(
            self.name(names.TYPOGRAPHIC_FAMILY) or self.name(names.FONT_FAMILY),
            None if "wght" in self.axes else is_bold,
            None if self.axes.keys() & {"ital", "slnt"} else is_italic,
        )

    @property
    def is_printable(self) -> bool:
        """HarfBuzz reads a damaged file without complaint, and would draw blanks."""
        tables = set(self.face.table_tags)
        has_outlines = any(tables >= needed for needed in _OUTLINE_TABLES)
        is_font = bool(self.characters) and has_outlines and tables >= _NEEDED_TABLES
        return is_font and self._is_whole() and self._may_be_embedded()

    def _is_whole(self) -> bool:
        """Whether each table that the file lists ends within it."""
        data = self._data
        (start,) = struct.unpack_from(">I", data, 12) if data.startswith(b"ttcf") else (0,)
        (count,) = struct.unpack_from(">H", data, start + 4)
        tables = (struct.unpack_from(">8xII", data, start + 12 + 16 * n) for n in range(count))
        return all(offset + length <= len(data) for offset, length in tables)

    def _may_be_embedded(self) -> bool:
        rights = int.from_bytes(self.face.reference_table("OS/2").data[_RIGHTS])
        return rights & _USAGE_BITS != _RESTRICTED and not rights & _NO_SUBSET_OF_OUTLINES

    def variations(self, cut: Cut) -> dict[str, float]:
        """Where a variable font's axes must stand for that cut. The others keep their default."""
        wanted = {"wght": _BOLD_WEIGHT if cut.is_bold else _REGULAR_WEIGHT}
        if cut.is_italic:
            wanted |= {"ital": 1} if "ital" in self.axes else {"slnt": _ITALIC_SLANT}
        return {
            tag: min(max(wanted[tag], axis.min_value), axis.max_value)
            for tag, axis in self.axes.items()
            if tag in wanted
        }


class Shaper:
    """A file in one cut. Threads may share it."""

    def __init__(self, file: FontFile, cut: Cut) -> None:
        self.file = file
        self.variations = file.variations(cut)
        # The same for any two whose glyphs are the same, wherever their files lie.
        self.identity = f"{file.checksum:x} {self.variations}"
        self.font: Any = harfbuzz.Font(file.face)
        self.font.scale = (EM, EM)
        self.font.set_variations(self.variations)
        self._features = _features_of(cut)
        # Words share their equal glyphs, which saves a deck several megabytes.
        self._shared: dict[Glyph, Glyph] = {}
        self._stand_in = next(filter(None, map(self.glyph_of, _STAND_INS)), 0)
        # The glyph is None in a font that has no space.
        self.space_glyph = self.glyph_of(" ")
        self.space_width: int = (
            self.font.get_glyph_h_advance(self.space_glyph) if self.space_glyph else EM // 4
        )

    def glyph_of(self, character: str) -> int | None:
        glyph: int | None = self.font.get_nominal_glyph(ord(character))
        return glyph

    def shape(self, word: str) -> list[Glyph]:
        """From left to right."""
        if not word:
            return []
        buffer = harfbuzz.Buffer()
        buffer.add_str(word)
        # Otherwise the computer's own language would choose among the font's letter forms.
        buffer.language = "und"
        buffer.cluster_level = _ACCENTS_APART
        buffer.not_found_glyph = self._stand_in
        buffer.guess_segment_properties()
        harfbuzz.shape(self.font, buffer, self._features)
        infos = buffer.glyph_infos
        is_plain = len(infos) == len(word) and word.isascii()
        texts = word if is_plain else _texts_of_glyphs(word, [info.cluster for info in infos])
        glyphs = [
            (info.codepoint, text, place.x_advance, place.x_offset, place.y_offset)
            for info, text, place in zip(infos, texts, buffer.glyph_positions, strict=True)
        ]
        return list(map(self._shared.setdefault, glyphs, glyphs))


def _features_of(cut: Cut) -> dict[str, bool] | None:
    """None for the font's usual ones, which is quicker."""
    if cut.is_code:
        return _CODE_FEATURES
    return {"tnum": True} if cut.is_tabular else None


def _texts_of_glyphs(word: str, starts: list[int]) -> list[str]:
    """Each glyph's characters. Where several glyphs share some, the first has them all."""
    bounds = sorted({*starts, len(word)})
    texts = {start: word[start:end] for start, end in pairwise(bounds)}
    return [texts.pop(start, "") for start in starts]
