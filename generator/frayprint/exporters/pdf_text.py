"""Text in a PDF. Each word is encoded once, as a piece of the array that `TJ` shows.

Such an array has strings of two-byte codes, and between them how far to step back, in thousandths
of the type size. Every piece begins and ends within a string, so pieces can simply be joined.
"""

from frayprint.exporters.pdf_file import PdfFile
from frayprint.exporters.pdf_fonts import EmbeddedFont, utf16
from frayprint.exporters.pdf_stream import ContentStream
from frayprint.typeset.font_values import EM, Glyph
from frayprint.typeset.fonts import Font, Memo, words_of
from frayprint.typeset.page import POINT, Text

# Bytes as they stand in a string. Those that could be misread are given in octal.
_BYTES = [f"\\{byte:03o}" if chr(byte) in "()\\\r\n" else chr(byte) for byte in range(256)]
# Every code must have some text, also that of a glyph which is only part of a letter.
_NO_TEXT = "\N{WORD JOINER}"


class _Encoder:
    """For one font at one size."""

    def __init__(self, font: Font, size: float, embedded: EmbeddedFont) -> None:
        self.font_name = embedded.name
        self._font = font
        self._size = size
        self._embedded = embedded
        self._glyphs = Memo(self._encode_glyph)
        self._words = Memo(self._encode_word)
        shaper = font.shaper
        self._space = (
            self._glyphs[shaper.space_glyph, " ", shaper.space_width, 0, 0]
            if shaper.space_glyph
            else _step(shaper.space_width)
        )

    def encode(self, run: Text, text: str) -> str:
        space = self._space
        if run.word_space:
            # The operator for word spacing only works with codes of one byte.
            space += _step(round(run.word_space * EM / (self._size * POINT), 1))
        return space.join(map(self._words.__getitem__, words_of(text)))

    def _encode_word(self, word: str) -> str:
        glyphs = self._font.glyphs[word]
        encoded = "".join(map(self._glyphs.__getitem__, glyphs))
        if word.isascii() and len(glyphs) <= len(word):
            return encoded
        if all(text and not right and not up for _, text, _, right, up in glyphs):
            return encoded
        # From glyphs that are moved about, a reader would guess at the wrong text.
        begin = _between_strings(f"/Span<</ActualText<FEFF{utf16(word)}>>>BDC")
        return f"{begin}{encoded}{_between_strings('EMC')}"

    def _encode_glyph(self, glyph: Glyph) -> str:
        number, text, advance, right, up = glyph
        high, low = divmod(self._embedded.code_for(number, text or _NO_TEXT), 256)
        shown = _BYTES[high] + _BYTES[low]
        if up:
            rise = _between_strings(f"{up * self._size / EM:.3f} Ts")
            shown = f"{rise}{shown}{_between_strings('0 Ts')}"
        return f"{_step(right)}{shown}{_step(advance - right - self._embedded.width_of(number))}"


def _step(right: float) -> str:
    return f"){-right:g}(" if right else ""


def _between_strings(operator: str) -> str:
    return f")]TJ {operator} [("


class PdfType:
    """Draws the text of one PDF, and embeds the fonts that it needs."""

    def __init__(self, stream: ContentStream) -> None:
        self._stream = stream
        self._embedded: dict[str, EmbeddedFont] = {}
        self._encoders: Memo[tuple[Font, float], _Encoder] = Memo(self._new_encoder)

    def draw(self, text: str, run: Text, x: float, y: float) -> None:
        """`text` is set in the run's place and type."""
        encoder = self._encoders[run.font, run.size]
        self._stream.set_pen(encoder.font_name, run.size, run.colour)
        self._stream.show(encoder.encode(run, text), x + run.x, y + run.y)

    def write(self, file: PdfFile) -> str:
        """Called once, after the last page. Returns the entries of the pages' `/Font`."""
        return "".join(f"{font.name} {font.write(file)} 0 R" for font in self._embedded.values())

    def _new_encoder(self, font_and_size: tuple[Font, float]) -> _Encoder:
        font, size = font_and_size
        identity = font.shaper.identity
        if identity not in self._embedded:
            self._embedded[identity] = EmbeddedFont(font.shaper, f"/F{len(self._embedded) + 1}")
        return _Encoder(font, size, self._embedded[identity])
