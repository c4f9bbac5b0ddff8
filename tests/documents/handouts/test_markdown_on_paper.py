"""Comments, and what is and is not a template, on the printed page."""

import re

import pytest

import frayprint
from helpers.audit import bookmarks, pdf_text, words_on
from helpers.running import errors, write


@pytest.fixture
def printed(pages):
    """Without the page number."""
    return lambda text: words_on(*pages(frayprint.handout, write(text, "a.md"))).removesuffix(" 1")


def notes_of(text):
    return [(note.code, note.place.line) for note in frayprint.handout(write(text, "a.md")).notes]


@pytest.mark.parametrize(
    "text",
    [
        "One %%x%% two",
        "One%%x%% two  %%y%%",
        "One %%x\n\n# y\n\nz%% two",
        "One\n\n%%\n{{ broken( }} {% if %}\n%%\n\ntwo",
        "One <!-- {{ statblock('None') }}\n\n--> two",
        "> One\n> %%\n> x\n>\n> %%\n> two",
        "| One |\n|-|\n%% | x | %%\n| two %%y|z%% |",
        "{% raw %}One %%x%% two{% endraw %}",
        "One\n<style>\n#p1{{x}} {#a\n</style>\ntwo <script>x()</script>",
        "One two\n\n%% never closed\n\nx",
        "```ad-sidebar\nOne %%x%% two\n```",
    ],
)
def test_comments_never_print_or_run(printed, text):
    assert printed(text) == "One two"


def test_a_comment_after_a_number_or_between_stray_marks_is_still_one(printed):
    text = "DC 15%%secret%%, 5%% secret %%, 6 %% secret\nsecret %%\n\n1. a`b %%secret%%\n2. c`d"
    assert "secret" not in printed(text)


def test_comments_reach_no_bookmark_title_or_included_text():
    write("Part %%secret {{ nothing }}%%", "part.md")
    text = '---\ntitle: Mill %%secret%%\n---\n## Loft %%secret%%\n{% include "part.md" %}'
    (path,) = frayprint.handout(write(text, "a.md")).files
    assert bookmarks(path)[-1][1] == "Loft"
    assert "Part" in pdf_text(path) and "secret" not in pdf_text(path)
    assert b"secret" not in path.read_bytes()


def test_a_comment_that_is_never_closed_earns_a_note():
    assert notes_of("One\n\n<!-- two") == [("markdown.open_comment", 3)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("`{{name}}` `{% if %}` `%%a%%`", "{{name}} {% if %} %%a%%"),
        ("{{ 1 + 1 }}\n\n~~~\n{{ a }} {# b #}\n~~~", "2 {{ a }} {# b #}"),
        ("Type:\n\n    {{name}}", "Type: {{name}}"),
        ("`{% raw %}{{a}}{% endraw %}` {% raw %}{{b,c d}}{% endraw %}", "{{a}} {{b,c d}}"),
        ("<code>{{ 6 * 7 }}</code>", "42"),
        ("## A {#a}\n{# b #}{{ 2 }}", "A 2"),
        ("{{note\n{{ 2 }} {{pen,color:red {{ 3 }}}}\n}}", "2 3"),
        ("{% set n = 2 %}{{n}} {{n + 1}} {{n|signed}} {{n if n else 0}} {{-n}}", "2 3 +2 22"),
        ("{% set a, b = 1, 2 %}{{a,b}} {{a-b}} {{\n a\n}} {{not a}}", "1, 2 −1 1 no"),
        ("---\nnote: Oats\n---\n{{note\n{{note}}\n}}", "Oats"),
        ('{{ "%d%%" % 5 }} {{ "`" }} {{ 2 }} {{ "`" }}', "5% ` 2 `"),
        ('{{ "<b>a</b> %%b%% [[c]] ==d== [^e]" }}', "<b>a</b> %%b%% [[c]] ==d== [^e]"),
        ("{% for n in [1, 2] %}\n{{n}}\n{% endfor %}", "1 2"),
    ],
)
def test_what_is_a_template(printed, text, expected):
    assert printed(text).replace(" ", "") == expected.replace(" ", "")


@pytest.mark.parametrize(
    "slip", ["{{ bord.squares }}", "{{bord.squares}}", "{{bord}}", "{{bord + 1}}"]
)
def test_a_slip_in_a_template_keeps_its_message_and_line(slip):
    (error,) = errors(frayprint.handout, write(f"%%\na\n\n%%\n## B {{#b}}\n`{{{{`\n{slip}", "a.md"))
    assert error.startswith("a.md:7") and "board" in error


def test_a_live_rule_in_code_earns_a_note():
    assert notes_of("A\n`{{ board.squares }}`") == [("markdown.rule_in_code", 2)]
    assert notes_of("{% set n = 2 %}\n```\n{{ n }}\n```") == [("markdown.rule_in_code", 3)]


def test_a_heading_is_found_by_the_value_in_it(printed):
    assert "b (p. 1)" in printed('## {{ "The Loft" }}\n[b](#the-loft)').replace("\xa0", " ")


# What these files hold besides words: tags, attributes, addresses and style sheets.
NO_WORDS = re.compile(
    r"\A---.*?\n---|\A```css.*?```|- TOC\n|</?[a-z]+[^<>\n]*>|\]\([^)]*\)|&#?\w+;"
    r'|\{\{(?:"[^"]*"|[^\s}])*|\{[^{}\n]*\}',
    re.DOTALL,
)
MARKUP = re.compile(r"\{\{|\}\}|\{:|\{\w+:|</?[a-z]+|\*\*|\]\(|\\page|\\column|::|\^|```|\|-")


@pytest.mark.parametrize("name", ["cairn-srd.md", "homebrewery-welcome.md"])
def test_real_documents_print_every_word_and_no_markup(corpus, pages, name):
    path = corpus / "markdown" / name
    source = path.read_text("utf-8")
    text = words_on(*pages(frayprint.handout, path))
    in_code = "".join(re.findall(r"(?<!`)`[^`\n]+`", source))
    assert sorted(MARKUP.findall(text)) == sorted(MARKUP.findall(in_code))
    letters = re.sub(r"[\W_]", "", text).casefold()
    words = re.findall(r"[^\W_]+", NO_WORDS.sub(" ", source).casefold())
    assert [word for word in words if word not in letters] == []
