"""The values that fonts deal in. Importing them does not load HarfBuzz."""

from typing import NamedTuple

# A font's lengths are whole thousandths of the type size.
EM = 1000
# Ems.
HALF_SYMBOL_HEIGHT = 0.4


class Cut(NamedTuple):
    """What is asked of a font file. Only a variable font can be made bold or italic."""

    is_bold: bool = False
    is_italic: bool = False
    # Each character stands alone, without ligatures or kerning.
    is_code: bool = False
    # All figures have one width, so that they line up from row to row.
    is_tabular: bool = False
    # How much larger than the type round it the font is set.
    enlargement: float = 1

    @property
    def drop(self) -> float:
        """Ems under the baseline, so that an enlarged symbol is centred on the letters by it."""
        return HALF_SYMBOL_HEIGHT * (self.enlargement - 1)


# Its number in the font, the characters that it stands for, its advance, and how far it is moved
# right and up. A book makes a hundred thousand, and named tuples would take thrice as long.
Glyph = tuple[int, str, int, int, int]
