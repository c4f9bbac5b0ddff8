"""Copies finished pages into file formats, and decides nothing about them."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from frayprint.typeset.page import Document, Page

SUFFIXES = (".pdf", ".png", ".svg")


def exported(
    document: Document, output: Path, track: Callable[[Sequence[Page]], Iterable[Page]] = iter
) -> dict[Path, bytes]:
    """The files that `output`'s suffix asks for. Pictures of several pages are numbered."""
    suffix = output.suffix.lower()
    if suffix == ".svg":
        from frayprint.export.svg import svg

        pictures = [svg(page, document.title) for page in track(document.pages)]
    else:
        from frayprint.export.pdf import pdf

        if suffix == ".pdf":
            return {output: pdf(document, track(document.pages))}
        from frayprint.export.png import pngs

        pictures = pngs(pdf(document, document.pages), track(document.pages))
    if len(pictures) == 1:
        return {output: pictures[0]}
    digits = len(str(len(pictures)))
    return {
        output.with_stem(f"{output.stem}-{n:0{digits}}"): data for n, data in enumerate(pictures, 1)
    }
