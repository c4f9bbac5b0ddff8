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
    list(track(document.pages))
    if suffix == ".pdf":
        from frayprint.export.pdf import export_pdf

        return {output: export_pdf(document)}
    if suffix == ".svg":
        from frayprint.export.svg import export_svg

        pictures = [export_svg(document, index) for index in range(len(document.pages))]
    else:
        from frayprint.export.png import export_pngs

        pictures = export_pngs(document)
    if len(pictures) == 1:
        return {output: pictures[0]}
    digits = len(str(len(pictures)))
    return {
        output.with_stem(f"{output.stem}-{n:0{digits}}"): data for n, data in enumerate(pictures, 1)
    }
