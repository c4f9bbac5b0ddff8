"""Quotes, apostrophes, ellipses and dashes, as a language sets them."""

from collections.abc import Sequence

from frayprint.typeset.text import Span


def punctuate(spans: Sequence[Span]) -> list[Span]:
    """The spans of one paragraph, heading or cell. Verbatim ones stay as they are."""
    return [
        (text if style.is_verbatim else text.replace("...", "…"), style) for text, style in spans
    ]
