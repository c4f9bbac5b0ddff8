"""Type is kerned and ligated, is drawn as it was measured, and still copies rightly."""

import io
import re
import shutil
from contextlib import closing
from pathlib import Path

import pypdfium2
import pytest
import resvg_py
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from frayprint.diagnostics.problems import Problems
from frayprint.documents.design import Design
from frayprint.documents.font_files import installed_font, own_font
from frayprint.documents.theme import load_theme
from frayprint.exporters.pdf.document import export_pdf
from frayprint.exporters.svg import export_svg
from frayprint.typeset.faces import Face
from frayprint.typeset.fonts import Font
from frayprint.typeset.page import Page, PageSet, Size
from frayprint.typeset.text import Measured, Style, label, width_of
from frayprint.words import load_words
from frayprint.yamltree import NOWHERE

SIZE = Size(200, 20)
PIXELS_PER_MM = 10
OLD_TEMPLATES = Path(__file__).parents[1] / "released" / "templates"
VARIABLE = "fontpkg_source_sans_3:SourceSans3[wght].ttf"
FIRA = "fontpkg_fira_sans_condensed:FiraSansCondensed-{}.ttf"
GAME_SYMBOLS = "⚀⚁⚂⚃⚄⚅☠⚔♠♥♦♣★☆✦←↑→↓⇒✓✔✗☐☑☒½⅓×−≥≤∞🎲🛡🗡🐉"


def design(folder=None, fonts=()):
    problems = Problems()
    words = load_words("en", None, problems, NOWHERE)
    return Design(words, load_theme(folder, problems), SIZE, extra_fonts=fonts)


def style(face="regular", **choices):
    return design(**choices).style(20, face, "#000000")


def alone(font):
    return Style(Face([font], set()), 20, "#000000")


def document(runs):
    return PageSet("Test", "en", [Page(SIZE, runs)])


def line(text, look):
    return label(text, look, 5, 12)


def copied(runs):
    with closing(pypdfium2.PdfDocument(export_pdf(document(runs)))) as pdf:
        return pdf[0].get_textpage().get_text_range().strip()


def pdf_ink(runs):
    with closing(pypdfium2.PdfDocument(export_pdf(document(runs)))) as pdf:
        picture = pdf[0].render(scale=PIXELS_PER_MM * 25.4 / 72).to_pil()
    return ImageOps.invert(picture.convert("L")).crop((0, 0, 2000, 200))


def svg_ink(runs):
    svg = export_svg(document(runs), 0).decode()
    png = resvg_py.svg_to_bytes(svg_string=svg, dpi=PIXELS_PER_MM * 25.4)
    return ImageOps.invert(Image.open(io.BytesIO(bytes(png))).convert("L")).crop((0, 0, 2000, 200))


def blackness(runs):
    return ImageStat.Stat(pdf_ink(runs)).sum[0]


def assert_alike(runs):
    blurred = [ink(runs).filter(ImageFilter.BoxBlur(3)) for ink in (pdf_ink, svg_ink)]
    assert blurred[0].getbbox()
    assert ImageChops.difference(*blurred).getextrema()[1] < 70


def with_dragon(typed, name, glyph="A"):
    """A copy of an installed font that also has 龍."""
    with TTFont(installed_font(typed).path) as font:
        for table in font["cmap"].tables:
            if table.isUnicode():
                table.cmap[ord("龍")] = table.cmap[ord(glyph)]
        font.save(name)
    return Font(Path(name))


def postscript_font():
    pen = T2CharStringPen(1400, None)
    pen.moveTo((100, 0))
    pen.lineTo((1300, 0))
    pen.curveTo((1300, 1600), (100, 1600), (100, 0))
    pen.closePath()
    outlines = {".notdef": T2CharStringPen(0, None).getCharString(), "dome": pen.getCharString()}
    builder = FontBuilder(2048, isTTF=False)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({ord("龍"): "dome", ord("王"): "dome"})
    builder.setupCFF("Dome", {}, outlines, {})
    builder.setupHorizontalMetrics({".notdef": (0, 0), "dome": (1400, 100)})
    builder.setupHorizontalHeader()
    builder.save("dome.otf")
    return own_font(Path("dome.otf"), NOWHERE, Problems())


@pytest.mark.parametrize("face", ["regular", "bold", "italic", "title"])
def test_pairs_are_kerned_and_letters_joined(face):
    look = style(face)
    assert width_of("AV", look) < width_of("A", look) + width_of("V", look) - 0.05
    assert [text for _, text, *_ in look.face.fonts[0].glyphs["fin"]] == ["fi", "n"]


def test_code_has_neither_even_in_a_font_that_does():
    Path("own").mkdir()
    Path("own/theme.yaml").write_text(f"fonts:\n  code: {FIRA.format('Regular')}\n")
    look = style("code", folder=Path("own"))
    assert width_of("AVfi", look) == pytest.approx(sum(width_of(c, look) for c in "AVfi"))


def test_tabular_figures_line_up_and_add_no_font():
    look = style()
    tabular = look._replace(face=look.face.tabular)
    assert len({round(width_of(text, tabular), 6) for text in ("111", "747", "800")}) == 1
    pdf = export_pdf(document([*line("17", look), *label("17", tabular, 50, 12)]))
    assert pdf.count(b"/FontFile2") == 1


@pytest.mark.parametrize(
    "text",
    [
        "The fluffy officer’s waffle (AVATAR) \\ 1d6",
        "µ μ ∆ Δ 𝔸 🎲 and 👍🏽",
        "q̃ x̂y ą́ Z̤ ọ̀ end",
        "Åsa, Ελένη, Жанна",
        GAME_SYMBOLS,
    ],
)
@pytest.mark.parametrize("face", ["regular", "bold_italic", "title", "code"])
def test_text_copies_as_typed_and_looks_the_same_in_pdf_and_svg(text, face):
    runs = line(text, style(face)._replace(size=14))
    assert copied(runs) == text
    assert_alike(runs)


@pytest.mark.parametrize("word_space", [0, 3, -0.4])
@pytest.mark.parametrize("ink", [pdf_ink, svg_ink])
def test_a_line_ends_where_it_was_measured_to(ink, word_space):
    text = "To AVA, the\N{NO-BREAK SPACE}fifty-five offices_"
    (run,) = line(text, style())
    assert Measured([(text, style())]).edges[-1] == pytest.approx(run.width)
    right = ink([run._replace(word_space=word_space)]).getbbox()[2] / PIXELS_PER_MM
    assert right == pytest.approx(run.x + run.width + 4 * word_space, abs=0.3)


def test_an_accent_is_placed_over_its_letter():
    look = style()
    small, capital = (pdf_ink(line(f"{letter}\N{COMBINING TILDE}", look)) for letter in "xX")
    bare = pdf_ink(line("X", look)).getbbox()
    assert capital.getbbox()[1] < min(bare[1], small.getbbox()[1]) - 5
    assert capital.getbbox()[::2] == pytest.approx(bare[::2], abs=2)


@pytest.mark.parametrize("folder", [None, OLD_TEMPLATES])
def test_game_symbols_are_built_in_and_a_set_has_one_font(folder):
    look = style(folder=folder)
    assert "".join(text for _, text in look.face.runs(GAME_SYMBOLS)) == GAME_SYMBOLS
    assert not look.face.missing
    assert [len(look.face.runs(symbols)) for symbols in ("♠♥♦♣", "☐☑☒")] == [1, 1]


def test_plain_text_reads_no_symbol_font():
    plain, symbols = (Font(installed_font(FIRA.format("Regular")).path), Font(Path("absent.ttf")))
    assert Face([plain, symbols], set(), [symbols]).runs("Åsa – ½") == [(plain, "Åsa – ½")]


def test_what_no_font_has_leaves_a_mark_and_still_copies():
    look = style()
    assert ImageChops.difference(*(pdf_ink(line(c, look)) for c in "\ue9f0�")).getbbox() is None
    assert copied(line("a 🯄 b", look)) == "a 🯄 b"
    assert look.face.missing == {"\ue9f0", "🯄"}


def test_a_script_that_runs_leftward_is_not_taken_from_the_symbol_font():
    look = style()
    look.face.runs("אב")
    assert look.face.missing == {"א", "ב"}


def test_a_variable_font_of_the_theme_has_the_weight_of_its_use():
    Path("own").mkdir()
    Path("own/theme.yaml").write_text(f"fonts:\n  regular: {VARIABLE}\n  bold: {VARIABLE}\n")
    regular, bold = (line("Hamburg", style(f, folder=Path("own"))) for f in ("regular", "bold"))
    assert blackness(regular) == pytest.approx(blackness(line("Hamburg", style())), rel=0.15)
    assert blackness(bold) > 1.4 * blackness(regular)
    assert_alike(bold)


@pytest.mark.parametrize("files", [[VARIABLE], [FIRA.format("Bold"), FIRA.format("Regular")]])
def test_own_fonts_are_bold_where_bold_is_asked(files):
    fonts = [with_dragon(typed, f"{index}.ttf") for index, typed in enumerate(files)]
    regular, bold = (line("龍", style(face, fonts=fonts)) for face in ("regular", "bold"))
    assert blackness(regular) == pytest.approx(blackness(line("A", style())), rel=0.2)
    assert blackness(bold) > 1.3 * blackness(regular)


def test_two_files_with_one_postscript_name_stay_apart():
    first, second = (with_dragon(FIRA.format("Regular"), f"{c}.ttf", c) for c in "AW")
    runs = [*line("龍A", alone(first)), *label("龍W", alone(second), 18, 12)]
    assert copied(runs) == "龍A 龍W"
    assert len(set(re.findall(rb"/FontName/(\S+?)/", export_pdf(document(runs))))) == 2
    assert_alike(runs)


def test_a_font_with_postscript_outlines_prints():
    runs = line("龍王 龍", alone(postscript_font()))
    assert copied(runs) == "龍王 龍"
    assert export_pdf(document(runs)) == export_pdf(document(runs))
    assert_alike(runs)


@pytest.mark.parametrize("length", [0, 5, 40, 5000, 400_000])
def test_a_font_that_is_cut_short_is_refused(length):
    Path("cut.ttf").write_bytes(installed_font(FIRA.format("Regular")).path.read_bytes()[:length])
    problems = Problems()
    assert own_font(Path("cut.ttf"), NOWHERE, problems) is None
    assert problems.error_count == 1


def test_a_font_with_a_damaged_table_is_refused():
    path = installed_font(FIRA.format("Regular")).path
    with TTFont(path) as font:
        start = font.reader.tables["head"].offset
    data = path.read_bytes()
    Path("bad.ttf").write_bytes(data[:start] + b"\xff" * 20 + data[start + 20 :])
    assert own_font(Path("bad.ttf"), NOWHERE, Problems()) is None


def test_a_font_that_forbids_embedding_is_refused():
    shutil.copy(installed_font(FIRA.format("Regular")).path, "free.ttf")
    with TTFont("free.ttf") as font:
        font["OS/2"].fsType = 2
        font.save("bound.ttf")
    assert own_font(Path("free.ttf"), NOWHERE, Problems())
    assert own_font(Path("bound.ttf"), NOWHERE, Problems()) is None


def test_a_die_is_taller_than_a_capital_and_as_wide_as_measured():
    die, capital = (line(text, style()) for text in ("⚂⚂", "H"))
    _, top, right, _ = pdf_ink(die).getbbox()
    assert top < pdf_ink(capital).getbbox()[1] - PIXELS_PER_MM
    assert right / PIXELS_PER_MM == pytest.approx(die[0].x + die[0].width, abs=0.8)
