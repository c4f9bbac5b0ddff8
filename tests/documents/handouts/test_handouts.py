"""Handouts, their live rules, their figures, and a user's own look."""

import random
import re
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import frayprint
from frayprint.typeset.page import Picture, bounds, leaves
from helpers.audit import bookmarks, box_of, boxes_of, faults, pdf_text, texts, word_list, words_on
from helpers.running import SAMPLES, cli, errors, write

WORDS = [
    "initiative",
    "protocol",
    "a",
    "monsters",
    "understanding",
    "of",
    "disadvantage",
    "ring",
    "extraordinarily",
]


def handout(text):
    return write(text, "rules.md")


def unbroken(pages):
    return words_on(*pages).replace("- ", "")


def columns_of(page):
    """The lines of the left and of the right column, from the top."""
    runs = [(bounds(corners), run) for run, corners, _ in texts(page) if 18 < corners[0][1] < 280]
    return [[run for box, run in runs if (box.x > 105) == is_right] for is_right in (False, True)]


def test_plain_markdown_just_works(pages):
    text = (
        "# My rules\n\n"
        "A *b* **c** `d_e` [f](https://example.org) 2 < 3 & <dragon> <!-- hidden -->\n\n"
        "## Part {#id}\n\n1. one\n   - two\n\n> quote\n\n```\ncode\n```\n\n"
        "::: sidebar Aside\nBoxed.\n:::\n"
    )
    (page,) = pages(frayprint.handout, handout(text))
    assert (
        words_on(page).replace(" ", "")
        == "MyrulesAbcd_ef(https://example.org)2<3&<dragon>Part1.one•twoquotecodeAsideBoxed.1"
    )
    assert [run.font.path.stem.split("-")[1] for run, _, _ in texts(page) if run.text in "bc"] == [
        "Italic",
        "SemiBold",
    ]


def test_a_sixty_page_handout_loses_no_word_and_strands_nothing(pages):
    chance = random.Random(1)
    counter = iter(range(10**6))

    def sentence(length):
        return " ".join([*chance.choices(WORDS, k=length), f"n{next(counter)}"])

    blocks = []
    for chapter in range(175):
        blocks += [
            f"## Heading {chapter}",
            *(sentence(chance.randint(5, 70)) for _ in range(3)),
            f"- {sentence(20)}\n- {sentence(5)}",
            f"::: example\n{sentence(40)}\n:::",
        ]
    source = "\n\n".join(blocks)
    found = pages(frayprint.handout, handout(source))
    assert len(found) >= 60 and not [fault for page in found for fault in faults(page)]
    columns = [column for page in found for column in columns_of(page) if column]
    printed = " ".join(run.text for column in columns for run in column).replace("- ", "")
    assert word_list(printed) == word_list(source.replace("::: example", "Example"))
    assert any(run.text.endswith("-") for column in columns for run in column)
    for column in columns:
        last_line = column[-1].text
        assert not last_line.startswith(("Heading", "Example"))
        assert not last_line.endswith("-")
    # A paragraph ends in its number, so a lone last line would put one at the very top.
    assert not [
        b[0].text
        for a, b in pairwise(columns)
        if re.search(r"n\d+$", b[0].text) and not re.search(r"n\d+$", a[-1].text)
    ]


def test_footnotes_and_cells_beyond_the_head_are_not_dropped(pages):
    text = "Sword[^1]\n\n[^1]: Sharp\n\n| A | B |\n|---|---|\n| one | two | three |"
    printed = words_on(*pages(frayprint.handout, handout(text)))
    assert sorted(word_list(printed)) == sorted(word_list(f"{text} 1"))


def test_a_long_table_repeats_its_head(pages):
    found = pages(
        frayprint.handout,
        handout("| Roll | Result |\n|--|--|\n" + "".join(f"| {n} | r{n} |\n" for n in range(150))),
    )
    assert all(column[0].text == "Roll" for page in found for column in columns_of(page))
    assert re.findall(r"r\d+", words_on(*found)) == [f"r{n}" for n in range(150)]


def test_contents_running_heads_page_numbers_and_bookmarks(pages):
    path = handout(
        "---\ntitle: Book\ncontents: yes\ncolumns: 1\n---\n"
        "# One\nText.\n\\page\n# Two\n## Inner\nText.\n\\page\nMore."
    )
    first, second, third = pages(frayprint.handout, path)
    assert "One 1 Two 2 Inner 2" in words_on(first)
    assert "TWO · INNER" in words_on(third) and box_of(second, "2").y > 280
    assert bookmarks(frayprint.handout(path).files[0]) == [(0, "One"), (0, "Two"), (1, "Inner")]


def test_swedish_is_hyphenated_as_swedish(pages):
    found = pages(
        frayprint.handout,
        handout("---\nspråk: sv\n---\n" + "spelledarpersonerna överraskningsanfallet " * 30),
    )
    halves = {run.text.split()[-1] for run, _, _ in texts(found[0]) if run.text.endswith("-")}
    assert halves and halves <= {
        "spel-",
        "spelle-",
        "spelledar-",
        "spelledarper-",
        "spelledarperso-",
        "över-",
        "överrask-",
        "överrasknings-",
        "överraskningsan-",
        "överraskningsanfal-",
    }


def test_a_booklet_is_imposed_for_folding(pages):
    sides = pages(
        frayprint.handout, handout("\n\\page\n".join(f"p{n}" for n in range(1, 8))), booklet=True
    )
    assert [re.findall(r"p\d", words_on(side)) for side in sides] == [
        ["p1"],
        ["p2", "p7"],
        ["p6", "p3"],
        ["p4", "p5"],
    ]
    assert sides[0].size == (297, 210) and box_of(sides[0], "p1").x > 148.5


def test_the_theme_sets_the_gutter_the_line_height_and_the_title(pages):
    theme = {
        "spacing": {"between_columns": 12, "prose_line_height": 1.5},
        "sizes": {"handout_title": 24},
    }
    write(theme, "look/theme.yaml")
    path = handout("# Book\n\nUpper<br>Lower\n\\column\nRight")
    (page,) = pages(frayprint.handout, path, templates="look")
    assert box_of(page, "Right").x == pytest.approx(210 / 2 + 12 / 2, abs=0.1)
    line_height = box_of(page, "Lower").y - box_of(page, "Upper").y
    assert line_height == pytest.approx(1.5 * 10.5 * 25.4 / 72, abs=0.1)
    assert [run.size for run, _, _ in texts(page) if run.text == "Book"] == [24]


def test_pictures(pages):
    Path("art").mkdir()
    Image.new("RGBA", (3000, 1000), "red").save("art/a map.png")
    path = handout("Before\n![The map](<art/a map.png>)\nafter.")
    (page,) = pages(frayprint.handout, path)
    (picture,) = (item for item, _ in leaves(page.items) if isinstance(item, Picture))
    assert picture.box.width == pytest.approx(84.5) == 3 * picture.box.height
    assert "Before The map after." in pdf_text(frayprint.handout(path).files[0])


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a\n\n{{ borad.squares }}", 3, "Did you mean 'board'?"),
        ("---\ntitle: T\n---\n{{ board.costs.simpel }}", 4, "Did you mean 'simple'?"),
        ("a\n{% if %}", 2, "raw"),
        ("a\n{{ confl.targets('big') }}", 2, "is no area"),
        ("a\n{{ board.odds() }}", 2, "odds() missing"),
        ("a\n\n{{ card('fient') }}", 3, "Did you mean 'feint'?"),
        ("a\n\n{{ statblock('Wigth') }}", 3, "Did you mean 'Wight'?"),
        ("---\ncolums: 1\n---\na", 2, "Did you mean 'columns'?"),
        ("![](rules.md)", 1, "not a picture"),
        ("---\nfonts: ../a.ttf\n---\na", 2, "outside the handout's folder"),
        ("![](../a.png)", 1, "outside the handout's folder"),
        ("{% include '../other.md' %}", 1, "outside the handout's folder"),
        ("{% include 'secrets.txt' %}", 1, "not a template"),
        ("{{ ''.__class__.__mro__ }}", 1, "may not do this"),
        ("{{ board.odds.__self__.rules }}", 1, "may not do this"),
        ("{{ 'a' * 10**9 }}", 1, "far too large"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", 1, "runs away"),
        (
            "a\n{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
            2,
            "stopped after",
        ),
    ],
)
def test_a_templates_mistake_is_reported_at_its_line(text, line, words):
    (error,) = errors(frayprint.handout, handout(text))
    assert error.startswith(f"rules.md:{line}:") and words in error


def test_a_mistake_in_an_included_template_is_reported_there():
    write("fine\n{{ nothing }}", "part.md")
    assert errors(frayprint.handout, handout("{% include 'part.md' %}"))[0].startswith("part.md:2:")


def test_what_is_commented_out_is_not_fetched(pages):
    text = "Shown. <!-- {{ statblock('Nobody') }} -->\n\n<!-- {{ card('none') }} -->"
    assert words_on(*pages(frayprint.handout, handout(text))).split() == ["Shown.", "1"]


def test_a_stat_block_a_card_and_a_figure_stand_in_the_text(pages):
    text = (
        "> {{ statblock('Wight') }}\n\n{{ card('feint') }}\n\n"
        "{{ board.figure({'Ada': 3}, caption='The ring') }}"
    )
    printed = words_on(*pages(frayprint.handout, handout(text)))
    for words in ("Wight", "Life Drain", "Feint", "The ring", "System Reference Document"):
        assert words in printed


@pytest.mark.parametrize(
    ("text", "swedish"),
    [
        ("{{ card('fient') }}", "det finns inget kort som heter 'fient'. Menade du 'feint'?"),
        ("| a |\n|-|\n| {{ card('feint') }} |", "en tabellcell rymmer bara text."),
        ("![](rules.md)", "'rules.md' är ingen bild som går att läsa."),
        ("<!-- -->\n{{ new_card('a', 'A') }}", "new_card hör hemma i en kortmall."),
        ("", "det finns inget att skriva ut."),
    ],
)
def test_a_handouts_mistakes_in_swedish(text, swedish):
    with pytest.raises(frayprint.FrayprintError) as caught:
        frayprint.handout(handout(text))
    (problem,) = caught.value.problems
    assert problem.what.in_words("sv").startswith(swedish)


def test_a_scenarios_text_is_neither_template_nor_markup(pages):
    name = "*a* {{ 7*7 }} | <b> [x](y)"
    scenario = write({"heroes": [{"name": name, "class": "Monk"}]})
    text = (
        "{% macro bold(t) %}**{{ t }}**{% endmacro %}{% set n = confl.heroes[0].name %}\n"
        "{{ n }}\n\n{{ bold(n) }}\n\n| h |\n|--|\n| {{ n }} |"
    )
    assert len(boxes_of(pages(frayprint.handout, handout(text), scenario=scenario)[0], name)) == 3


def test_examples_and_tips_follow_the_costs(pages):
    usual = unbroken(pages(frayprint.handout, "board"))
    changed = unbroken(
        pages(
            frayprint.handout,
            "board",
            scenario=write({"rules": {"board": {"costs": {"simple": 4, "complex": 10}}}}),
        )
    )
    assert "Thief pays 15 and Geran pays 6" in usual and "which has the same numeral too" in usual
    assert "Thief pays 10 and Geran pays 1" in changed and "same numeral too" not in changed
    assert "Geran moves 1" in changed


@pytest.mark.parametrize(
    ("name", "author", "scenario", "hero"),
    [
        ("confl", "Idiomdrottning", "as-typed.yaml", "Brass Annie"),
        ("board", "Rickard", "alley.yaml", "Torkel"),
    ],
)
@pytest.mark.parametrize(
    ("language", "ruling", "summary"),
    [("en", "Our ruling", "On the GM’s screen"), ("sv", "Vår tolkning", "På spelledarskärmen")],
)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_built_in_handouts(
    pages, name, author, scenario, hero, language, ruling, summary, paper
):
    *body, last = pages(
        frayprint.handout, name, language=language, paper=paper, scenario=SAMPLES / scenario
    )
    assert all(words in words_on(*body) for words in (author, ruling, hero))
    assert box_of(last, summary).y < 30


def test_a_copy_of_a_built_in_handout_is_an_ordinary_one(pages):
    cli("templates", "look")
    assert words_on(*pages(frayprint.handout, "look/handouts/en/confl.md")) == words_on(
        *pages(frayprint.handout, "confl")
    )


def test_figures_as_svg_and_png():
    (svg,) = frayprint.figure("board", move=["Geran=6"], output="f.svg").files
    tree = ElementTree.parse(svg).getroot()
    tags = {element.tag.split("}")[1] for element in tree.iter()}
    assert "path" in tags and "text" not in tags
    assert "Geran moves 6" in svg.read_text("utf-8")
    (png,) = frayprint.figure("board", move=["Geran=6"], output="f.png").files
    with Image.open(png) as image:
        assert image.width == pytest.approx(float(tree.get("width")[:-2]) / 25.4 * 300, abs=1.5)
        assert round(image.info["dpi"][0]) == 300


def test_overrides_go_one_file_and_one_key_at_a_time(pages):
    write('colours: {confl: "#123456"}', "look/theme.yaml")
    write("protocol: {notes: Scribbles}", "look/words/en.yaml")
    write(
        '{{ new_card("own", "Own card") }}\n\nNeeds {{ confl.protectors }}.',
        "look/cards/en/confl.md",
    )
    found = pages(
        frayprint.build,
        write("heroes: [{name: A, class: Monk, dex: 3, skill: 9}]"),
        templates="look",
    )
    text = words_on(*found)
    assert (
        "SCRIBBLES" in text
        and "Own card Needs 2" in text
        and "Quick move" in text
        and "The five dots" not in text
    )
    assert "#123456" in {run.colour for run, _, _ in texts(found[0])}


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("theme.yaml", "sizes: {body: 4}", "from 7 to"),
        ("theme.yaml", "fonts: {title: Lost.ttf}", "no font file"),
        ("words/en.yaml", "protocol: {ac: '{hp}'}", "no slot"),
        ("words/en.yaml", "protocol: {note: x}", "Did you mean"),
    ],
)
def test_a_mistake_in_an_override(name, content, words):
    path = write(content, f"look/{name}")
    (error,) = errors(frayprint.protocol, templates="look")
    assert error.startswith(f"{path}:1:") and words in error


def test_a_third_language_is_a_words_file():
    write("protocol: {title: CONFL-Protokoll}", "look/words/de.yaml")
    result = frayprint.build(write("language: de"), templates="look")
    assert "CONFL-Protokoll" in pdf_text(result.files[0])
    assert ["English" in note.message for note in result.notes] == [True, True]


def test_every_marker_stands_on_the_ring_however_the_moves_cross(pages):
    markers = {f"{letter}x": 10 + number // 2 for number, letter in enumerate("ABCDEFGHJK")}
    source = write(f"{{{{ board.figure({markers}, {dict.fromkeys(markers, 15)}) }}}}", "moves.md")
    (page,) = pages(frayprint.handout, source)
    assert [len(boxes_of(page, name[0])) for name in markers] == [2] * 10
    assert faults(page) == []
