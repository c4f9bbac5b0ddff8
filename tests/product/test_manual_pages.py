"""The ready-made PDFs and the manual's pictures show what the product prints today.

Words and pixels are compared, and not bytes, which differ between libraries and processors.
"""

from contextlib import closing
from pathlib import Path

import pypdfium2
import pytest
from manual_pages import DOCS, KITS, WORDS_KEY, kit_pdf, pictures
from PIL import Image

import frayprint
from helpers.audit import pdf_pages
from helpers.rendering import COARSE_PIXELS_PER_MM, MM_PER_POINT, assert_alike, difference
from helpers.running import write

ADVICE = "If the change is meant, run: python tools/regenerate.py"
# Of 255. Both PDFs are drawn by one renderer, but a picture has lost colours and may be older.
PDF_TOLERANCE = 8
PICTURE_TOLERANCE = 24
LARGEST_PDF_BYTES = 150_000


def drawn_pages(pdf):
    scale = COARSE_PIXELS_PER_MM * MM_PER_POINT
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [page.render(scale=scale).to_pil().convert("RGB") for page in document]


def assert_same_pages(kept, fresh):
    assert pdf_pages(kept) == pdf_pages(fresh), ADVICE
    for number, pair in enumerate(zip(drawn_pages(kept), drawn_pages(fresh), strict=True), 1):
        assert_alike(*pair, PDF_TOLERANCE, f"page-{number}", ADVICE)


def test_the_folder_has_just_the_kits_and_each_is_small():
    sizes = {path.name: path.stat().st_size for path in (DOCS / "print").glob("*.pdf")}
    assert set(sizes) == set(KITS), ADVICE
    assert max(sizes.values()) <= LARGEST_PDF_BYTES


@pytest.mark.parametrize("name", KITS)
def test_the_ready_made_pdf_is_current(name):
    assert_same_pages((DOCS / "print" / name).read_bytes(), kit_pdf(name))


@pytest.mark.parametrize(
    ("file", "change"),
    [
        ("words/en.yaml", "chase: {title: Chase sheets}"),
        ("theme.yaml", "colours: {rule: '#888888'}"),
    ],
)
def test_one_changed_letter_or_darker_lines_make_a_pdf_stale(file, change):
    write(change, f"own/{file}")
    frayprint.kit("confl", templates="own", output="changed.pdf")
    with pytest.raises((AssertionError, pytest.fail.Exception), match=r"regenerate\.py"):
        assert_same_pages(kit_pdf("confl-en-a4.pdf"), Path("changed.pdf").read_bytes())


def test_the_manuals_pictures_are_current():
    rows = pictures()
    assert {path.stem for path in (DOCS / "pictures").glob("*.png")} == {*rows, "studio"}, ADVICE
    for name, row in rows.items():
        with Image.open(DOCS / "pictures" / f"{name}.png") as file:
            words, kept = file.info.get(WORDS_KEY), file.convert("RGB")
        assert words == row.words(), f"{name}.png has other words. {ADVICE}"
        fresh = row.draw()
        assert kept.size == fresh.size, f"{name}.png has another size. {ADVICE}"
        _, largest = difference(kept, fresh).getextrema()
        assert largest <= PICTURE_TOLERANCE, f"{name}.png looks different. {ADVICE}"
