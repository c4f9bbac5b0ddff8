"""A page is the same as PDF, SVG and PNG. The SVG is drawn by a renderer that is not the PDF's."""

import io
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image

import frayprint
from helpers.rendering import PIXELS_PER_MM, PrintedPage, assert_alike, extent
from helpers.running import ROOT, write

REFERENCES = ROOT / "tests" / "references"
# Of 255. Two renderers give small type a different weight.
TOLERANCE = 45
MAGENTA, CYAN = "#ff00ff", "#00ffff"


def turned_labels(output):
    return frayprint.protocol(REFERENCES / "ford.yaml", output=output, paper="a5")


def clipped_tile(output):
    return frayprint.board(REFERENCES / "kajen.yaml", output=output, size="a3")


def picture(output):
    """Only one corner is marked, so that a mirrored or turned picture differs."""
    image = Image.new("RGB", (300, 200), CYAN)
    image.paste(MAGENTA, (0, 0, 100, 50))
    image.save("map.png")
    source = write("# Över ån\n\nA *map* of **the ford**.\n\n![The ford](map.png)", "map.md")
    return frayprint.handout(source, output=output, paper="a5")


@pytest.mark.parametrize(("job", "index"), [(turned_labels, 0), (clipped_tile, 1), (picture, 0)])
def test_the_svg_is_the_pdfs_page(job, index):
    page = PrintedPage(job("page.pdf").files[0], index)
    svg = job("page.svg").files[index].read_text("utf-8")
    root = ElementTree.fromstring(svg)
    size = [float(root.get(side).removesuffix("mm")) for side in ("width", "height")]
    assert size == pytest.approx([page.width, page.height], abs=0.1)
    drawn = resvg_py.svg_to_bytes(svg, dpi=PIXELS_PER_MM * 25.4, skip_system_fonts=True)
    with Image.open(io.BytesIO(drawn)) as image:
        assert_alike(page.coarse(), page.coarse(image), TOLERANCE, f"{job.__name__}-svg")


@pytest.mark.parametrize(("job", "index"), [(turned_labels, 0), (clipped_tile, 1), (picture, 0)])
def test_the_png_is_the_pdfs_page_at_300_dpi(job, index):
    page = PrintedPage(job("page.pdf").files[0], index)
    with Image.open(job("page.png").files[index]) as image:
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.1)
        size = [pixels / 300 * 25.4 for pixels in image.size]
        assert size == pytest.approx([page.width, page.height], abs=0.2)
        assert_alike(page.coarse(), page.coarse(image), TOLERANCE, f"{job.__name__}-png")


def test_a_picture_keeps_its_shape_and_its_way_up():
    page = PrintedPage(picture("page.pdf").files[0])
    left, top, right, bottom = extent(page.ink(CYAN))
    assert (right - left) / (bottom - top) == pytest.approx(3 / 2, abs=0.02)
    corner = [left, top, left + (right - left) / 3, top + (bottom - top) / 4]
    assert extent(page.ink(MAGENTA)) == pytest.approx(corner, abs=0.5)
