"""How headings, lists, tables, boxes and marked text stand on a handout's page."""

import random
from collections import Counter

import pytest
from PIL import Image

import frayprint
from frayprint.typeset.page import Group, Picture, Text, bounds, leaves, outline
from helpers.audit import box_of, boxes_of, faults, shapes, texts, word_list, words_on
from helpers.running import write

FILLER = "The wheel turns in the black water under the mill.\n\n"


@pytest.fixture
def set_pages(pages):
    def run(text, **options):
        printed = pages(frayprint.handout, write(text, "mill.md"), **options)
        assert [fault for page in printed for fault in faults(page)] == []
        return printed

    return run


@pytest.fixture
def set_page(set_pages):
    def run(text, **options):
        (page,) = set_pages(text, **options)
        return page

    return run


def run_of(page, text):
    (run,) = (run for run, _, _ in texts(page) if run.text.strip() == text)
    return run


def table(*rows):
    head, *body = (f"| {' | '.join(map(str, row))} |" for row in rows)
    return "\n".join([head, "|-" * len(rows[0]) + "|", *body]) + "\n\n"


def pictures(page):
    return [
        bounds(outline(item, frame))
        for item, frame in leaves(page.items)
        if isinstance(item, Picture)
    ]


def tints(page):
    return [(shape.fill, box) for shape, box in shapes(page) if shape.fill and box.width > 30]


def roles_round(items, text, roles=()):
    for item in items:
        if isinstance(item, Text) and item.text.strip() == text:
            return " ".join(roles).removeprefix("Break ")
        if isinstance(item, Group):
            inner = (*roles, item.tag.role) if item.tag else roles
            if found := roles_round(item.items, text, inner):
                return found
    return ""


def test_six_headings_differ_in_grey(set_page):
    names = ["One", "Two", "Three", "Four", "Five", "Six"]
    text = "".join(f"{'#' * level} {name}\nText\n\n" for level, name in enumerate(names, 1))
    page = set_page("Opening\n\n" + text, mono=True)
    runs = [run_of(page, name) for name in [*names, "Opening"]]
    assert len({(run.font.path, run.size) for run in runs}) == 7
    sizes = [run.size for run in runs[:6]]
    assert sizes == sorted(set(sizes), reverse=True)


def test_a_heading_has_emphasis_and_code(set_page):
    page = set_page("## The *old* `mill`\nText")
    fonts = [run_of(page, text).font.path.stem for text in ("The", "old", "mill")]
    assert fonts == ["ZillaSlab-Bold", "ZillaSlab-BoldItalic", "DMMono-Medium"]
    assert [mark.title for mark in page.bookmarks] == ["The old mill"]


def test_a_heading_of_two_lines_is_as_close_to_its_text_as_one_of_one(set_page):
    page = set_page("## Short\nFirst\n\n## Long<br>Lower\nSecond\n\n" + FILLER * 30)
    close = box_of(page, "First").y - box_of(page, "Short").y
    assert box_of(page, "Second").y - box_of(page, "Lower").y == pytest.approx(close)


def test_marks_change_with_depth(set_page):
    page = set_page("- A\n  - B\n    - C\n\n1. D\n   1. E\n      1. F\n      2. G\n\n3) H")
    assert words_on(page).startswith("• A – B ◦ C 1. D a. E i. F ii. G 3) H")


def test_numbers_end_in_line(set_page):
    page = set_page("9. Nine\n10. Ten")
    assert box_of(page, "9.").right == pytest.approx(box_of(page, "10.").right)
    assert box_of(page, "Nine").x == pytest.approx(box_of(page, "Ten").x)


def test_a_box_to_tick_takes_the_place_of_the_bullet(set_page):
    page = set_page("- [ ] Deed\n- [x] Key\n")
    assert words_on(page).startswith("Deed Key")
    drawn = [box for _, box in shapes(page) if box.right < box_of(page, "Key").x]
    assert len(drawn) == 3


def test_a_die_column_is_narrow(set_page):
    page = set_page(table(["d4", "Find"], [1, "Key"], ["2–4", "Eel"]), paper="a5")
    assert box_of(page, "Key").x - box_of(page, "d4").x < 12
    assert box_of(page, "2–4").centre[0] == pytest.approx(box_of(page, "d4").centre[0])


def test_amounts_line_up_on_their_units(set_page):
    page = set_page(
        table(["Item", "Cost"], ["A", "**2** gp"], ["B", "**1,511** sp"], ["C", "**7**.25"])
    )
    rights = [box_of(page, text).right for text in ("2", "1,511", "7")]
    assert rights == pytest.approx([rights[0]] * 3, abs=0.1)


def test_a_typed_alignment_is_obeyed(set_page):
    page = set_page("| Item | Cost |\n|-|:-|\n| A | 2 |\n| B | 150 |")
    assert box_of(page, "2").x == pytest.approx(box_of(page, "150").x)


def test_an_empty_head_has_no_band(set_page):
    assert tints(set_page(table(["", ""], [1, "Key"]))) == []
    assert len(tints(set_page(table(["d4", ""], [1, "Key"])))) == 1


@pytest.mark.parametrize("lead", range(14, 26))
def test_no_row_is_left_alone(set_pages, lead):
    rows = [[f"row{number}"] for number in range(12)]
    for page in set_pages(FILLER * lead + table(["Head"], *rows), paper="a5"):
        count = words_on(page).count("row")
        assert count == 0 or (count >= 3 and "Head" in words_on(page))


def test_a_row_taller_than_the_page_starts_where_it_stands(set_pages):
    words = [f"w{number}" for number in range(2000)]
    printed = set_pages(FILLER + table(["Key", "Text"], ["A", " ".join(words)]), paper="a5")
    assert "w0" in words_on(printed[0])
    assert [word for word in word_list(words_on(*printed)) if word in set(words)] == words
    assert all("Key" in words_on(page) for page in printed)


@pytest.mark.parametrize("count", [9, 14, 40])
def test_very_many_columns_part_no_word(set_pages, count):
    heads = [f"Head{number}" for number in range(count)]
    cells = [f"Cell{number}" for number in range(count)]
    found = words_on(*set_pages(table(heads, cells), paper="a5")).split()
    assert set(heads + cells) <= set(found)
    assert found.count("Cell0") == found.count("Head0")


def test_a_picture_stands_in_its_line_or_cell(set_page):
    Image.new("RGB", (400, 400)).save("bell.png")
    page = set_page(
        "Pay ![coin](bell.png) here\n\n" + table(["A", "B"], ["![](bell.png)", "Alarm"])
    )
    coin, bell = pictures(page)
    assert box_of(page, "Pay").right < coin.x < coin.right <= box_of(page, "here").right
    assert box_of(page, "Pay").y == box_of(page, "here").y
    assert coin.height < 5 < bell.height
    assert bell.right < box_of(page, "Alarm").x
    assert bell.y < box_of(page, "Alarm").y < bell.bottom


@pytest.mark.parametrize(
    "text", ["Look\n![Map](map.png)\nhere", "Look: ![Map](map.png)", "![Map](map.png) Look here"]
)
def test_a_large_picture_outside_a_sentence_stands_alone(set_page, text):
    Image.new("RGB", (1200, 600)).save("map.png")
    page = set_page(text)
    assert pictures(page)[0].width > 50
    assert "Map" in words_on(page)


def test_a_box_to_read_aloud_has_no_title(set_page):
    page = set_page("::: readaloud\nCreak\n:::")
    assert words_on(page) == "Creak 1"
    ((_, tint),) = tints(page)
    assert tint.y < box_of(page, "Creak").y < tint.bottom


@pytest.mark.parametrize(("language", "title"), [("en", "Warning"), ("sv", "Varning")])
def test_a_callout_is_titled_by_its_kind(set_page, language, title):
    page = set_page("> [!warning]\n> Rot\n\n> [!tip] Ask\n> Oss", language=language)
    assert words_on(page) == f"{title} Rot Ask Oss 1"
    assert len({fill for fill, _ in tints(page)}) == 2


def test_a_parted_box_has_padding_at_the_break(set_pages):
    for page in set_pages(f"::: sidebar\n{FILLER * 40}:::", paper="a5"):
        ((_, tint),) = tints(page)
        lines = boxes_of(page, FILLER.strip())
        assert lines[0].y - tint.y > 2
        assert tint.bottom - lines[-1].bottom > 2


def test_raised_lowered_and_struck_text(set_page):
    page = set_page("Base<sup>up</sup> H<sub>down</sub> ~~gone~~")
    assert box_of(page, "up").bottom < box_of(page, "Base").bottom < box_of(page, "down").bottom
    gone = box_of(page, "gone")
    assert any(gone.y < box.y < gone.bottom and box.meets(gone) for _, box in shapes(page))


def test_links_are_live_and_an_address_is_printed_once(set_page):
    page = set_page("[Site](https://a.example/x)\n\n[b.example](https://b.example/)")
    assert words_on(page) == "Site (https://a.example/x) b.example 1"
    assert run_of(page, "Site").link == "https://a.example/x"
    assert run_of(page, "b.example").link == "https://b.example/"


def test_everything_is_tagged(set_page):
    page = set_page("## Loft\n- Item\n\n> Said\n\n```\nCode\n```\n" + table(["Head"], ["Cell"]))
    expected = {
        "Loft": "H2",
        "•": "L LI Lbl",
        "Item": "L LI LBody P",
        "Said": "BlockQuote P",
        "Code": "P Code",
        "Head": "Table TR TH",
        "Cell": "Table TR TD",
    }
    assert {text: roles_round(page.items, text) for text in expected} == expected


@pytest.mark.parametrize("seed", range(6))
def test_blocks_within_blocks_lose_no_word(set_pages, seed):
    chance = random.Random(seed)
    used = []

    def words(most):
        new = [f"w{len(used) + index}" for index in range(chance.randint(1, most))]
        used.extend(new)
        return " ".join(new)

    def block(depth):
        kind = chance.randrange(8 if depth < 5 else 4)
        if kind < 2:
            return words(60)
        if kind == 2:
            return f"{'#' * chance.randint(2, 6)} {words(6)}"
        if kind == 3:
            columns, longest = chance.randint(1, 3), chance.choice([1, 5, 90])
            return table(*([words(longest) for _ in range(columns)] for _ in range(4)))
        first, others = [("- ", "  "), ("1. ", "   "), ("> ", "> "), ("> [!tip]\n> ", "> ")][
            kind - 4
        ]
        inner = "\n\n".join([words(5), *(block(depth + 1) for _ in range(chance.randint(0, 2)))])
        return first + inner.replace("\n", "\n" + others)

    text = "\n\n".join(block(0) for _ in range(14))
    printed = set_pages(text, paper=chance.choice(["a4", "a5"]))
    assert not Counter(used) - Counter(word_list(words_on(*printed)))


def test_a_long_address_does_not_wrap_the_short_columns(set_page):
    page = set_page(table(["Find", "Cost"], ["https://a.example/" + "a" * 200, "1 000 sm"]))
    assert boxes_of(page, "1 000 sm")


def test_columns_that_start_over_have_a_rule_between_them(set_page):
    page = set_page(table([""] * 4, ["Rope", 5, "Torch", 1]))
    (rule,) = (box for _, box in shapes(page) if box.width == 0)
    assert box_of(page, "5").right < rule.x < box_of(page, "Torch").x


def test_short_words_stand_close_to_their_numbers(set_page):
    page = set_page(table(["", ""], [7, "Key"]), paper="a5")
    assert box_of(page, "Key").x - box_of(page, "7").right < 6
