"""The Markdown of GitHub, Obsidian, Homebrewery and GM Binder, and simple HTML, as a tree."""

import random
import re
from pathlib import Path

import pytest

import frayprint
from frayprint import limits
from frayprint.diagnostics.problems import Problems
from frayprint.documents.markdown.parsing import parse_markdown
from frayprint.templating.marks import ANY_MARK, PLAIN_BRACE
from frayprint.templating.source import ready_source
from frayprint.yamltree import Place
from helpers.running import write


def outline(node):
    """Such as `box[kind=tip](paragraph(Oats))`."""
    inner = "".join(map(outline, node.children))
    if node.type in ("text", "inline", "span", "thead", "tbody"):
        return inner if node.type != "text" else node.content
    if node.type == "softbreak":
        return " "
    unshown = ("align",) if node.type in ("th", "td") else ("alt", "text")
    shown = {k: v for k, v in node.attrs.items() if k not in unshown}
    attrs = ",".join(key if value is True else f"{key}={value}" for key, value in shown.items())
    return f"{node.type}{f'[{attrs}]' * bool(attrs)}({inner or node.content.strip()})"


def read(text):
    problems = Problems()
    problems.sources["book.md"] = text
    markdown = ready_source(text).text.replace(PLAIN_BRACE, "{")
    nodes = parse_markdown(markdown, Place("book.md"), problems)
    return " ".join(map(outline, nodes)), problems.listed()


def tree(text):
    return read(text)[0]


@pytest.mark.parametrize(
    "text",
    [
        "<half, <dragon> and 5 < 6 > 4",
        "<dragon>",
        "<a sword>, x<b and y>c, a <table> and <small> change",
        "2*3*4 and 2*d6*10",
        "$5, $6 and $[none]",
        "50%% of them, or 20%%. Roll d%% now",
        r"C:\path\to\page",
        "a == b == c, a==b and c==d",
        "2^3+4^2 and ^_^",
        "~5 ft to ~10 ft, or ~5-~10",
        "std::vector at 10:30:45, :not_an_emoji: :colon:",
        "{name}, {a, b} and {top: the loft}",
        "#tag, [x], [1][2] and @bob",
        "a }} b",
    ],
)
def test_what_only_looks_like_markup_stays_text(text):
    assert read(text) == (f"paragraph({text})", [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("~~a~~ ~b~ ==c *d*==", "s(a) s(b) mark(c em(d))"),
        ("2^nd^ H~2~O H^^2^^O", "2sup(nd) Hsub(2)O Hsub(2)O"),
        ("<B>a</B> <i>b <u>c</i> d<sup>e</sup></u>", "strong(a) em(b u(c)) dsup(e)"),
        ("a<br/>b &amp; <kbd>K</kbd>", "ahardbreak()b & code_inline(K)"),
        ('<span style="font-weight: bold">a</span>', "strong(a)"),
        ("(https://a.org/b_(c)).", "(link[href=https://a.org/b_(c)](https://a.org/b_(c)))."),
        (
            "www.a.org, b@c.se",
            "link[href=https://www.a.org](www.a.org), link[href=mailto:b@c.se](b@c.se)",
        ),
        ('<a href="https://a.org">https://a.org</a>', "link[href=https://a.org](https://a.org)"),
        ("[[People/Oss|the miller]], [[Oss#Past]]", "the miller, Oss: Past"),
        ("[![[b.png]]](a.md)<br>", "link[href=a.md](image[src=b.png]())"),
        ("a ![[Gone]] b", "a Gone b"),
        ('![a](b.png "C"){width=60% wide}', "image[src=b.png,title=C,width=60%,wide](a)"),
        ("![](b.png){helsida}", "image[src=b.png,full-page]()"),
        ("![a](b.png) {position:absolute,width:96px}", "image[src=b.png,width=25.40mm](a)"),
        ("![[b.png|A map|96x50]]", "image[src=b.png,width=25.40mm](A map)"),
        ("![a|96](b.png)", "image[src=b.png,width=25.40mm](a)"),
        ('<img src="b.png" alt="a" width="2in">', "image[src=b.png,width=50.80mm](a)"),
        ('a {{pen,font-family:"x y" b {{ink,#z *c*}}}} {{fa,fa-x}} d', "a b em(c) d"),
        ("*a* {color:#D35400} b :fas_x: :df_d20_3: :crossed_swords:", "em(a) b d20 ⚔"),
        ("[hp:: 5] `dice: 1d6` `= this.x` `encounter: 3: Rat`", "hp: 5 1d6 3 × Rat"),
        (
            "[gold]: 50\n[who]: Old *Oss*\n\n$[who], $[n](3), $[floor(gold / n)]",
            "Old em(Oss), 3, 16",
        ),
        (r"\<b>a\</b> \[\[b]] \%%c\%% \==d==", "<b>a</b> [[b]] %%c%% ==d=="),
    ],
)
def test_marks_within_a_line(text, expected):
    assert re.fullmatch(r"paragraph(?:\[id=\w+\])?\((.*)\)", tree(text))[1] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "- [ ] a\n- [x] b",
            "bullet_list(list_item(paragraph(checkbox()a))list_item(paragraph(checkbox[checked]()b)))",
        ),
        ("> [!NOTE]\n> a", "box[kind=remark](paragraph(a))"),
        ("> [!tip]- *T*\n> > [!bug]\n> > a", "box[kind=tip,title=T](box[kind=bug](paragraph(a)))"),
        (
            "```ad-tip\ntitle: 1. *T*\ncollapse: open\na\n```",
            "box[kind=tip,title=1. T](paragraph(a))",
        ),
        ("::: readaloud {wide}\na\n:::", "box[kind=readaloud,wide](paragraph(a))"),
        ("::: Note to self\na\n:::", "box[kind=sidebar,title=Note to self](paragraph(a))"),
        (
            "::: sidebar\n::: example\na\n:::\nb\n:::",
            "box[kind=sidebar](box[kind=example](paragraph(a))paragraph(b))",
        ),
        (
            "{{descriptive\n- a\n  }}\nb",
            "box[kind=readaloud](bullet_list(list_item(paragraph(a)))) paragraph(b)",
        ),
        (
            "{{note\na\n:::\n\\page\nb",
            "box[kind=note](paragraph(a)space[lines=3]()) page_break() paragraph(b)",
        ),
        ("a\n{text-align:center}", "group[align=centre](paragraph(a))"),
        ("a\n::\n{{pageNumber 1}}", "paragraph(a) space[lines=2]()"),
        ("**A** :: b\nhp:: 5", "definition(strong(A) b) definition(hp: 5)"),
        (
            "\\columnbreak\n\\pagebreakNum\n======\n```\n```",
            "column_break() page_break() page_break() column_break()",
        ),
        ('<div style="page-break-after: always"></div>', "page_break()"),
        ("```metadata\na: b\n```\n```css\np {}\n```\na\n```css\nb\n```", "paragraph(a) fence(b)"),
        ("```dataview\nLIST\n```\n```encounter-table\na: b\n```", "encounter(a: b)"),
        ("___\n___\n> ## Rat\n> ___", "monster[wide,id=rat](heading[id=rat-1](Rat)hr())"),
        ("___\n> A quote", "hr() blockquote(paragraph(A quote))"),
        ("<div class='wide'>\n    **a**\n</div>", "group[wide](paragraph(strong(a)))"),
        ("<center><h2>A</h2></center>", "group[align=centre](heading[id=a](A))"),
        ("<details><summary>A</summary>\nb\n</details>", "paragraph(strong(A)) paragraph(b)"),
        (
            "<ol start=3><li>a<li>b</ol>",
            "ordered_list[start=3](list_item(paragraph(a))list_item(paragraph(b)))",
        ),
        (
            "<!DOCTYPE html>\n<html><head></head><body><p>a<p>b</body></html>",
            "paragraph(a) paragraph(b)",
        ),
        ("<pre>\n<b>a</b> &lt;\n</pre>", "code_block(a <)"),
        (
            "<table><tr><th>a<th>b<tr><td rowspan=2>c<td>d<tr><td>e</table>",
            "table(tr(th(a)th(b))tr(td(c)td(d))tr(td()td(e)))",
        ),
        (
            "a|b\n-|-|-\n[[c|d]]\ne|f|g",
            "table(tr(th(a)th(b)th())tr(td(d)td()td())tr(td(e)td(f)td(g)))",
        ),
        ("|a||b|\n|-|-|-|\n|c||d|", "table(tr(th(a)th(b))tr(td(c)td(d)))"),
        (
            "|a||\n|b|c|\n|-|-|\n|d ^|e|",
            "table(tr(th(a)th())tr(td(strong(b))td(strong(c)))tr(td(d)td(e)))",
        ),
    ],
)
def test_blocks(text, expected):
    assert tree(text) == expected


def test_links_find_their_blocks_by_each_tools_names():
    text = (
        "# Å & ö\n## A {#loft}\n## B\n## B\nc ^blk\n\n<a name='z'></a>\n\nd\n\\page\ne\n\n"
        "[1](#%C3%A5--%C3%B6) [2](#loft) [3](#b-1) [[#^blk]] [[Å & ö]] [4](#z) [5](#p2) [[#No]]"
    )
    found = tree(text)
    ids = ["å--ö", "loft", "b-1", "^blk", "å--ö", "z", "p2"]
    assert re.findall(r"href=#(.*?)\]", found) == [*ids, "No"]
    assert set(ids) <= set(re.findall(r"id=(.*?)\]", found))


def test_a_brews_contents_lose_their_old_page_numbers():
    found = tree("{{toc\n- ### [{{ Loft}}{{ 7}}](#p1)\n}}\n## Loft")
    assert found.startswith("bullet_list(list_item(paragraph(strong(link[href=#loft](Loft)))))")


def test_footnotes_are_numbered_by_their_marks_and_none_is_dropped():
    found, (note,) = read("a^[*b*] c[^y][^gone]\n\n[^u]: U\n[^x]: X\n[^y]: Y[^x]")
    assert re.findall(r"footnote\[number=(\d)\]\(paragraph\((?:em\()?(\w)", found) == [
        *zip("1234", "bYXU", strict=True)
    ]
    assert "[^gone]" in found and note.code == "markdown.no_footnote"


@pytest.mark.parametrize("opening", ["::: sidebar T*U*[^a]\n", "> [!tip] T*U*[^a]\n> "])
def test_a_mark_in_a_boxs_title_is_kept(opening):
    assert "title=TU](title_marks(footnote_ref[number=1]())paragraph(b))" in tree(
        f"{opening}b\n\n[^a]: c"
    )


def test_one_note_counts_what_is_left_out():
    _, (note,) = read("a\n\n<font color=red>b</font> [[C]]\n\n<style>p{}</style>\n%%d%% ~~e~~")
    assert (note.place.line, note.values["count"]) == (3, 3)


def test_notes_are_embedded_whole_or_in_part():
    write("---\ntags: a\n---\nA %%x%% {{y}}[^1]\n## Past\nB ^b\n## C\n\n[^1]: In", "people/Oss.md")
    assert tree("![[oss#Past]]") == "heading[id=past](Past) paragraph[id=^b](B)"
    assert tree("![[people/Oss#^b]]") == "paragraph[id=^b](B)"
    whole = tree("![[Oss]]\n\nD[^1]\n\n[^1]: Out")
    assert whole.startswith("paragraph(A {{y}}footnote_ref[number=1]())")
    assert whole.endswith("footnote[number=1](paragraph(In)) footnote[number=2](paragraph(Out))")


def test_embeds_stay_in_the_folder_and_end():
    write("Secret", "Outside.md")
    write("Secret", "book/.hidden/Hid.md")
    write("Round ![[Loop]]", "book/Loop.md")
    Path("book/Link.md").symlink_to("../Outside.md")
    text = "![[../Outside]] ![[Link]] ![[Hid]] ![[Loop]]"
    nodes = parse_markdown(text, Place("book/a.md"), Problems())
    assert "".join(map(outline, nodes)) == "paragraph(../Outside Link Hid)paragraph(Round Loop)"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("![[Wide]]\n\n" * 40, "markdown.too_much"),
        ("![[Deep0]]", "markdown.deep_embeds"),
        (f"[a]: {'oats ' * 1000}\n\n[b]: {'$[a] ' * 30}\n\n{'$[b]' * 30}", "markdown.too_much"),
        ("<div>\n" * 50, "handouts.too_deep"),
        ("<b>" * 50 + "</b>", "handouts.too_deep"),
        ("|a" * 500 + "\n|-|\n" + "b\n" * 500, "markdown.large_table"),
    ],
    ids=range(6),
)
def test_sizes_are_bounded(text, code):
    write("a" * (limits.EMBEDDED_CHARACTERS // 30), "Wide.md")
    for depth in range(10):
        write(f"![[Deep{depth + 1}]]", f"Deep{depth}.md")
    with pytest.raises(frayprint.FrayprintError) as caught:
        read(text)
    assert [problem.code for problem in caught.value.problems] == [code]


PIECES = (
    *("\n", "\n", "\n\n", "\n\n", "\n> ", "\n- ", "\n# ", "\n|", "|", "\n|-|-|\n", "*", "**"),
    "~~ ",
    *("==", "\n:::\n", "\n::: sidebar\n", "\n{{note\n", "\n}}\n", "{{pen,a ", "}}", "{color:red}"),
    *("<b>", "</b>", "<div>", "</div>", "<table>", "<tr>", "<td>", "</table>", "<ul>", "<li>"),
    *("</ul>", "<h2>", "</h2>", "<br>", "<figure>", "<figcaption>", "<summary>", "\n\\page\n"),
    *("[^a]", "\n[^a]: ", "^[", "]", " :: ", "\n> [!tip] ", "\n___\n", "[[#a]]", "![[b.png]]"),
    *("<a name=a></a>", "\n{#a}\n", "%%secret%%", "%%\nsecret\n\nsecret\n%%", "<!-- secret -->"),
)


@pytest.mark.parametrize("seed", range(5))
def test_no_jumble_of_markup_loses_a_word_or_shows_a_comment(seed):
    chance = random.Random(seed)
    for _ in range(100):
        parts = [chance.choice([f" w{n} ", *chance.sample(PIECES, 2)]) for n in range(30)]
        text = "".join(parts)
        found = tree(text)
        assert set(re.findall(r"w\d+", text)) <= set(re.findall(r"w\d+", found)), text
        assert "secret" not in found and not ANY_MARK.search(found), text
        assert not re.search(r"(?:element|injection|anchor|edge|html_\w+|wiki_\w+)[(\[]", found), (
            text
        )
