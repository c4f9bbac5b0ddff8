"""Text in a PDF. Each word is encoded once, as a piece of the array that `TJ` shows.

Such an array has strings of two-byte codes, and between them how far to step back, in thousandths
of the type size. Every piece begins and ends within a string, so pieces can simply be joined.
"""

from typing import NamedTuple

from frayprint.exporters.pdf.file import PdfFile
from frayprint.exporters.pdf.fonts import EmbeddedFont, utf16
from frayprint.exporters.pdf.stream import ContentStream, pen_operators
from frayprint.typeset.font_values import EM, Glyph
from frayprint.typeset.fonts import Font, Memo, words_of
from frayprint.typeset.page import POINT, Text

# Bytes as they stand in a string. Those that could be misread are given in octal.
_BYTES = [f"\\{byte:03o}" if chr(byte) in "()\\\r\n" else chr(byte) for byte in range(256)]
# Every code must have some text, also that of a glyph which is only part of a letter.
_NO_TEXT = "\N{WORD JOINER}"
# PDFium drops any character past this from a text that is spelled out.
_LAST_SPELLED = "\uffff"
# Characters. A text as short as this is likely to recur, and is kept whole.
_LONGEST_LABEL = 16


class GivenCode(NamedTuple):
    font: Font
    glyph: int
    text: str
    code: int


class NewType(NamedTuple):
    """The fonts and codes that some pages were the first to use, on the core that drew them."""

    fonts: list[Font]
    codes: list[GivenCode]


class _Encoder:
    """For one font, at any size."""

    def __init__(self, font: Font, embedded: EmbeddedFont, given: list[GivenCode]) -> None:
        """The codes that it gives are added to `given`."""
        self._font = font
        self.embedded = embedded
        self._given = given
        self._glyphs = Memo(self._encode_glyph)
        self._encoded_word = Memo(self._encode_word).__getitem__
        self._labels: Memo[tuple[str, float], str] = Memo(lambda label: self._encode(*label))
        # Words with accents that are placed, or with a letter of several glyphs.
        self._intricate: set[str] = set()
        shaper = font.shaper
        self._space = (
            self._glyphs[shaper.space_glyph, " ", shaper.space_width, 0, 0]
            if shaper.space_glyph
            else _step(shaper.space_width)
        )

    def encode(self, run: Text, text: str) -> str:
        if len(text) > _LONGEST_LABEL or run.word_space or run.letter_space:
            return self._encode(text, run.size, run.word_space, run.letter_space)
        return self._labels[text, run.size]

    def _encode(
        self, text: str, size: float, word_space: float = 0, letter_space: float = 0
    ) -> str:
        space = self._space
        if word_space:
            # The operator for word spacing only works with codes of one byte.
            space += _step(round(word_space * EM / (size * POINT), 1))
        words = words_of(text)
        encoded = space.join(map(self._encoded_word, words))
        if self._intricate and not self._intricate.isdisjoint(words):
            pieces = [self._with_care(word, size, space) for word in words[:-1]]
            encoded = "".join(pieces) + self._with_care(words[-1], size, "")
        if letter_space:
            spread = _between_strings(f"{letter_space / POINT:.4f} Tc")
            return f"{spread}{encoded}{_between_strings('0 Tc')}"
        return encoded

    def _encode_word(self, word: str) -> str:
        glyphs = self._font.glyphs[word]
        for _, text, _, right, up in glyphs:
            if right or up or not text:
                self._intricate.add(word)
        return "".join(map(self._glyphs.__getitem__, glyphs))

    def _encode_glyph(self, glyph: Glyph) -> str:
        number, text, advance, right, _ = glyph
        text = text or _NO_TEXT
        code = self.embedded.code_for(number, text)
        self._given.append(GivenCode(self._font, number, text, code))
        high, low = divmod(code, 256)
        onward = advance - right - self.embedded.width_of(number)
        return f"{_step(right)}{_BYTES[high]}{_BYTES[low]}{_step(onward)}"

    def _with_care(self, word: str, size: float, space: str) -> str:
        """An intricate word is spelled out, or a reader would see gaps in it.

        So is the space after it, since PDFium skips a space that stands alone.
        """
        if word not in self._intricate:
            return self._encoded_word(word) + space
        glyphs = self._font.glyphs[word]
        encoded = "".join(_raised(self._glyphs[glyph], glyph, size) for glyph in glyphs) + space
        if max(word) > _LAST_SPELLED:
            return encoded
        text = utf16(f"{word} " if space else word)
        begin = _between_strings(f"/Span<</ActualText<FEFF{text}>>>BDC")
        return f"{begin}{encoded}{_between_strings('EMC')}"


def _raised(encoded: str, glyph: Glyph, size: float) -> str:
    *_, up = glyph
    if not up:
        return encoded
    return f"{_between_strings(f'{up * size / EM:.3f} Ts')}{encoded}{_between_strings('0 Ts')}"


def _step(right: float) -> str:
    return f"){-right:g}(" if right else ""


def _between_strings(operator: str) -> str:
    return f")]TJ {operator} [("


class PdfType:
    """Draws the text of one PDF, and embeds the fonts that it needs."""

    def __init__(self, stream: ContentStream) -> None:
        self._stream = stream
        self._embedded: dict[str, EmbeddedFont] = {}
        self._encoders: Memo[Font, _Encoder] = Memo(self._new_encoder)
        self._pens = Memo(self._new_pen)
        self._new = NewType([], [])

    def draw(self, text: str, run: Text, x: float, y: float) -> None:
        """`text` is set in the run's place and type."""
        operators, encoder, drop = self._pens[run.font, run.size, run.colour]
        self._stream.show(operators, encoder.encode(run, text), x + run.x, y + run.y + drop)

    def take_new(self) -> NewType:
        """Since the last time."""
        new = NewType(self._new.fonts.copy(), self._new.codes.copy())
        self._new.fonts.clear()
        self._new.codes.clear()
        return new

    def adopt(self, new: NewType) -> bool:
        """Embeds what another core has drawn with. False if a code means something else here."""
        for font in new.fonts:
            self._embed(font)
        return all(
            self._embed(font).code_for(glyph, text) == code for font, glyph, text, code in new.codes
        )

    def write(self, file: PdfFile) -> str:
        """Called once, after the last page. Returns the entries of the pages' `/Font`."""
        return "".join(f"{font.name} {font.write(file)} 0 R" for font in self._embedded.values())

    def _new_pen(self, key: tuple[Font, float, str]) -> tuple[str, _Encoder, float]:
        """The operators that choose a font, a size and a colour, the encoder, and the drop."""
        font, size, colour = key
        encoder = self._encoders[font]
        operators = pen_operators(encoder.embedded.name, size * font.cut.enlargement, colour)
        return operators, encoder, font.cut.drop * size * POINT

    def _new_encoder(self, font: Font) -> _Encoder:
        self._new.fonts.append(font)
        return _Encoder(font, self._embed(font), self._new.codes)

    def _embed(self, font: Font) -> EmbeddedFont:
        identity = font.shaper.identity
        if identity not in self._embedded:
            self._embedded[identity] = EmbeddedFont(font.shaper)
        return self._embedded[identity]
