"""The third step: a document becomes bytes. Nothing is written."""

from collections.abc import Sequence

from frayprint.api.document import Document
from frayprint.api.languages import option_errors_in
from frayprint.api.option_values import check_range, read_choice
from frayprint.exporters.picture_marks import PageMark, add_mark
from frayprint.progress import Progress, ProgressListener
from frayprint.typeset.page import PageSet

PICTURE_FORMATS = ("png", "svg")
FORMATS = ("pdf", *PICTURE_FORMATS)


def export(
    document: Document,
    format: str = "pdf",
    *,
    page: int | None = None,
    progress: ProgressListener | None = None,
) -> bytes:
    """A PDF of every page, or of one; or a picture of one page, by default the first."""
    with option_errors_in(document.language):
        format = read_choice("format", format, FORMATS)
        if page is not None:
            check_range("page", page, 1, len(document.pages))
    if format != "pdf":
        return export_pictures(document, format, [(page or 1) - 1], progress)[0]
    from frayprint.exporters.pdf.document import export_pdf

    page_set = _page_set(document)
    if page is not None:
        # One page may begin in the midst of a table or a list.
        page_set = page_set._replace(pages=[document.pages[page - 1]], is_pdf_ua=False)
    return export_pdf(page_set, Progress(progress, document.language))


def export_pictures(
    document: Document, format: str, indices: Sequence[int], progress: ProgressListener | None
) -> list[bytes]:
    page_set = _page_set(document)
    tracker = Progress(progress, document.language)
    if format == "png":
        from frayprint.exporters.png import export_pngs

        pictures = export_pngs(page_set, tracker, indices)
    else:
        from frayprint.exporters.svg import export_svg

        pictures = [export_svg(page_set, index) for index in tracker.track("pages", indices)]
    return [
        add_mark(picture, PageMark(index + 1, len(document.pages)))
        for index, picture in zip(indices, pictures, strict=True)
    ]


def _page_set(document: Document) -> PageSet:
    return PageSet(
        document.title,
        document.language,
        document.pages,
        document.duplex,
        document.author,
        document.is_pdf_ua,
    )
