"""A handout's pictures: their sizes, their files, and what stands in for one that is not there."""

import base64
import io
from pathlib import Path

import pikepdf
import pypdfium2
import pytest
from PIL import Image

import frayprint
from frayprint import limits
from frayprint.typeset.page import Picture, Shape, leaves
from helpers.audit import faults, words_on
from helpers.pictures import picture, placed
from helpers.running import errors, write

RED, WHITE = (255, 0, 0), (255, 255, 255)
COLUMN, AREA = 84.5, 176
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">{}</svg>'


def handout(text):
    return write(f"---\ntitle: Mill\n---\n{text}\n", "mill.md")


def notes(text, **options):
    return [note.code for note in frayprint.handout(handout(text), output="a.pdf", **options).notes]


def printed(text, pages, share=0.5):
    """The colour at a share of the first picture's width, as a PDF reader draws it."""
    (box,) = placed(*pages(frayprint.handout, handout(text)))
    frayprint.handout("mill.md", output="a.pdf")
    image = pypdfium2.PdfDocument("a.pdf")[0].render(scale=72 / 25.4).to_pil().convert("RGB")
    scale = image.width / 210
    return image.getpixel((int((box.x + box.width * share) * scale), int(box.centre[1] * scale)))


@pytest.mark.parametrize(
    ("typed", "width"),
    [
        ("width=60%", COLUMN * 0.6),
        ("width=40mm", 40),
        ("width=5cm", 50),
        ("width=2in", 50.8),
        ("width=96px", 25.4),
        ("width=900mm", COLUMN),
        ("height=20mm", 40),
        ("wide", AREA),
        ("wide width=50%", AREA / 2),
    ],
)
def test_a_picture_has_the_width_that_is_asked_for(pages, typed, width):
    picture(size=(200, 100))
    (page,) = pages(frayprint.handout, handout(f"Text.\n\n![A map](map.png){{{typed}}}"))
    (box,) = placed(page)
    assert (box.width, box.height) == pytest.approx((width, width / 2), abs=0.1)
    assert not faults(page)


def test_the_title_is_the_caption_and_the_brackets_describe_the_figure():
    picture()
    frayprint.handout(handout('![Two floors](map.png "The mill")'), output="a.pdf")
    text = pypdfium2.PdfDocument("a.pdf")[0].get_textpage().get_text_range()
    assert "The mill" in text
    assert "Two floors" not in text
    with pikepdf.open("a.pdf") as pdf:
        dictionaries = [one for one in pdf.objects if isinstance(one, pikepdf.Dictionary)]
        assert [one.Alt for one in dictionaries if one.get("/S") == "/Figure"] == ["Two floors"]


def test_a_full_page_picture_is_whole_unless_it_has_the_pages_shape(pages):
    picture()
    picture("plate.png", (1400, 1980))
    text = "Before.\n\n![Cellar](map.png){full-page}\n\n![](plate.png){full-page}\n\nAfter."
    first, captioned, plate = pages(frayprint.handout, handout(text))
    assert "Before. After." in words_on(first)
    assert words_on(captioned) == "Cellar"
    assert placed(captioned)[0].width == pytest.approx(AREA)
    assert placed(plate)[0] == pytest.approx((0, 0, 210, 297), abs=0.1)


@pytest.mark.parametrize(
    "text", ["Pay 3 ![coin](map.png) at the gate.", "| A | B |\n|-|-|\n| ![](map.png) | Alarm |"]
)
def test_a_picture_in_a_line_or_a_cell_keeps_its_proportions(pages, text):
    picture()
    (page,) = pages(frayprint.handout, handout(text))
    (box,) = placed(page)
    assert box.width == pytest.approx(2 * box.height)
    assert not faults(page)


@pytest.mark.parametrize(
    ("name", "mode", "colour", "expected"),
    [
        ("a.png", "I;16", 0x8000, (128, 128, 128)),
        ("a.png", "LA", (0, 128), (127, 127, 127)),
        ("a.png", "RGBA", (255, 0, 0, 0), WHITE),
        ("a.png", "1", 0, (0, 0, 0)),
        ("a.jpg", "L", 60, (60, 60, 60)),
        ("a.jpg", "CMYK", (0, 255, 255, 0), (237, 28, 36)),
        ("a.webp", "RGB", RED, RED),
    ],
)
def test_each_kind_of_picture_keeps_its_colour(pages, name, mode, colour, expected):
    picture(name, (600, 300), mode, colour)
    assert printed(f"![]({name})", pages) == pytest.approx(expected, abs=8)


@pytest.mark.parametrize(
    ("name", "code"),
    [("wheel.png", "art.missing"), ("https://example.org/wheel.png?a=1", "art.not_fetched")],
)
def test_a_picture_that_cannot_be_had_is_a_frame_and_a_note(pages, name, code):
    assert notes(f"![The wheel]({name})") == [code]
    (page,) = pages(frayprint.handout, "mill.md")
    assert "wheel.png The wheel" in words_on(page)
    assert any(isinstance(item, Shape) and item.dash for item, _ in leaves(page.items))


@pytest.mark.parametrize(
    "text", ["![[Old Map.png]]", "![](old%20map.png)", "![[maps/Old Map.png]]"]
)
def test_a_picture_is_found_by_its_name_under_the_folder(pages, text):
    picture("files/maps/Old Map.png")
    assert len(placed(*pages(frayprint.handout, handout(text)))) == 1


def test_a_picture_outside_the_folder_is_not_found_through_a_link(pages):
    picture("private/secret.png")
    source = write("# A\n\n![](secret.png)", "book/mill.md")
    Path("book/art").mkdir()
    Path("book/art/secret.png").symlink_to(Path("private/secret.png").absolute())
    Path("book/linked").symlink_to(Path("private").absolute())
    assert not placed(*pages(frayprint.handout, source))
    source = write("# A\n\n![](linked/secret.png)", "book/mill.md")
    assert "outside the handout's folder" in errors(frayprint.handout, source)[0]


def test_a_picture_that_is_pasted_into_the_text_is_printed(pages):
    picture(size=(40, 20))
    pasted = base64.b64encode(Path("map.png").read_bytes()).decode()
    assert printed(f"![](data:image/png;base64,{pasted})", pages) == RED


@pytest.mark.parametrize(("width", "expected"), [("50mm", []), ("52mm", ["art.coarse"])])
def test_a_picture_under_150_dpi_earns_one_note(width, expected):
    picture(size=(300, 100))
    assert notes(f"![A map](map.png){{width={width}}}\n\n" * 2) == expected


@pytest.mark.parametrize("name", ["board", "protocol", "groups"])
def test_our_own_figure_prints_as_lines(pages, name):
    frayprint.figure(name, output="figure.svg")
    (drawn,) = pages(frayprint.figure, name)
    (page,) = pages(frayprint.handout, handout("![](figure.svg){wide}"))
    assert not placed(page)
    assert len(list(leaves(page.items))) > 0.9 * len(list(leaves(drawn.items)))
    assert not faults(page)


def test_another_svg_is_drawn_finely_with_its_text(pages):
    write(SVG.format('<text y="90" font-size="120" font-family="Arial">HHH</text>'), "a.svg")
    (page,) = pages(frayprint.handout, handout("![](a.svg){width=2in}"))
    (data,) = (item.data for item, _ in leaves(page.items) if isinstance(item, Picture))
    image = Image.open(io.BytesIO(data))
    assert image.size == (1200, 600)
    assert image.getchannel("A").getextrema() == (0, 255)


@pytest.mark.parametrize(
    "element",
    [
        '<image href="{}" width="200" height="100"/>',
        '<image xmlns:x="http://www.w3.org/1999/xlink" x:href="{}" width="200" height="100"/>',
        '<filter id="f"><feImage href="{}"/></filter>'
        '<rect width="200" height="100" filter="url(#f)"/>',
    ],
)
def test_an_svg_reads_no_other_file(pages, element):
    picture()
    write(SVG.format(element.format(Path("map.png").absolute())), "a.svg")
    assert printed("![](a.svg)", pages) == WHITE
    assert notes("![A map](a.svg)") == ["art.svg_references"]


@pytest.mark.parametrize(
    "text",
    [
        "<svg",
        "<html></html>",
        '<!DOCTYPE svg [<!ENTITY a SYSTEM "mill.md">]>' + SVG.format("<text>&a;</text>"),
        '<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + SVG.format("<text>&b;</text>"),
        SVG.format("<g>" * 5000 + "</g>" * 5000),
    ],
    ids=range(5),
)
def test_a_broken_or_hostile_svg_is_refused(text):
    write(text, "a.svg")
    assert "not a picture" in errors(frayprint.handout, handout("![](a.svg)"))[0]


def test_an_svg_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(limits, "SVG_SECONDS", 0.001)
    write(SVG.format('<rect width="9" height="9"/>'), "a.svg")
    assert "over the limit" in errors(frayprint.handout, handout("![](a.svg)"))[0]


@pytest.mark.parametrize("is_progressive", [False, True])
def test_a_jpeg_keeps_every_pixel_and_loses_the_cameras_notes(pages, is_progressive):
    notes_of_camera = Image.Exif()
    notes_of_camera[0x010E] = "Taken at home"
    photo = Image.effect_mandelbrot((320, 240), (-2, -1, 1, 1), 50).convert("RGB")
    photo.save("a.jpg", exif=notes_of_camera, comment="at home", progressive=is_progressive)
    (page,) = pages(frayprint.handout, handout("![](a.jpg)"))
    (data,) = (item.data for item, _ in leaves(page.items) if isinstance(item, Picture))
    assert b"at home" not in data
    assert Image.open(io.BytesIO(data)).tobytes() == Image.open("a.jpg").tobytes()
    Path("a.jpg").write_bytes(data[: len(data) // 2])
    assert "not a picture" in errors(frayprint.handout, "mill.md")[0]


def test_a_drawing_in_black_is_printed_in_black_ink_alone(pages):
    write(SVG.format('<circle r="50"/>'), "a.svg")
    (page,) = pages(frayprint.handout, handout("![](a.svg)"))
    (data,) = (item.data for item, _ in leaves(page.items) if isinstance(item, Picture))
    assert Image.open(io.BytesIO(data)).mode == "LA"


def test_a_missing_picture_is_noted_at_its_line_with_a_likely_name():
    picture("art/källaren.jpg")
    source = handout("A mapped källare.\n\n![](källare.png)\n\n![](map)")
    first, second = frayprint.handout(source).notes
    assert (first.place.line, second.place.line) == (6, 8)
    assert "Did you mean 'källaren.jpg'?" in first.message
    assert "Did you mean" not in second.message


def test_our_own_figure_keeps_its_lightness_in_grey(pages):
    frayprint.figure("board", output="figure.svg")
    (page,) = pages(frayprint.handout, handout("![](figure.svg)"), mono=True)
    # The board's blue is #1d5a87.
    assert "#4d4d4d" in {item.fill for item, _ in leaves(page.items) if isinstance(item, Shape)}
