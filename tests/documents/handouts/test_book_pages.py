"""How a handout becomes pages: references, footnotes, contents, chapters, breaks and floats."""

import random
import re
from collections import Counter
from itertools import count

import pytest
from PIL import Image

import frayprint
from frayprint.documents.handout import pagination
from frayprint.documents.prose.blocks import BlockSetter
from frayprint.typeset.page import Picture, bounds, leaves, outline
from helpers.audit import box_of, faults, texts, words_on
from helpers.running import write

FILLER = "The mill wheel turns all night, and the miller counts his sacks by a low lamp. "
MARGIN = 16


@pytest.fixture
def book(pages):
    def run(text, **front):
        settings = "".join(f"{key}: {value}\n" for key, value in front.items())
        return pages(frayprint.handout, write(f"---\n{settings}---\n" * bool(front) + text, "b.md"))

    return run


def notes_of(text):
    return [str(note) for note in frayprint.handout(write(text, "b.md")).notes]


def prose(paragraphs):
    return f"{FILLER * 4}\n\n" * paragraphs


def picture(width, height, name="map.png"):
    Image.new("L", (width, height), 128).save(name)


def pictures_on(page):
    found = leaves(page.items)
    return [bounds(outline(item, frame)) for item, frame in found if isinstance(item, Picture)]


def runs_of(page):
    return [(run, bounds(corners)) for run, corners, _ in texts(page)]


def head_of(page):
    return [(run, box) for run, box in runs_of(page) if box.bottom < MARGIN]


def number_of(page):
    return [(run, box) for run, box in runs_of(page) if box.y > page.size.height - MARGIN]


def body_of(page):
    margins = [*head_of(page), *number_of(page)]
    return [pair for pair in runs_of(page) if pair not in margins]


def page_with(pages, word):
    (number,) = [n for n, page in enumerate(pages, 1) if word in words_on(page)]
    return number


def box_with(page, word):
    (box,) = [box for run, box in runs_of(page) if word in run.text]
    return box


@pytest.mark.parametrize(("language", "page"), [("en", "p."), ("sv", "s.")])
@pytest.mark.parametrize("link", ["[loft](#up)", "[loft](#the-loft)", "[[#The loft|loft]]"])
def test_a_link_is_followed_by_its_page(book, language, page, link):
    heading = "## The loft" + " {#up}" * ("#up" in link)
    first, _, third = book(f"See {link}.\n\n\\page\n\nx\n\n\\page\n\n{heading}", language=language)
    assert f"loft ({page} 3)" in words_on(first)
    (target,) = {run.link for run, _ in runs_of(first)} - {""}
    assert target[1:] in [anchor.name for anchor in third.anchors]


def test_a_dead_link_keeps_its_words_and_earns_a_note(book):
    text = "# Mill\n\nSee\n[the attic](#lofts) and [the top](#mill).\n\n## Loft\n\nSacks."
    assert "the attic and the top (p. 1)" in words_on(*book(text))
    (note,) = notes_of(text)
    assert note.startswith("b.md:4")
    assert re.search("#lofts.*Did you mean.*#loft", note)


def test_a_dead_link_is_found_on_its_line_under_a_template():
    (note,) = notes_of("{% for n in range(5) %}\nLine.\n\n{% endfor %}\n\n[[#No such]]")
    assert note.startswith("b.md:6:")
    assert "{#No-such}" in note


def test_a_flood_of_dead_links_is_counted():
    notes = notes_of("\n\n".join(f"[spell](#spell-{number})" for number in range(100)))
    assert len(notes) == 4
    assert "97 more links" in notes[-1]


def test_only_blocks_with_links_are_set_again(book, monkeypatch):
    times_set = Counter()
    set_block = BlockSetter.block

    def counted(setter, node, width):
        times_set[node] += 1
        return set_block(setter, node, width)

    monkeypatch.setattr(BlockSetter, "block", counted)
    book(f"[On](#end)\n\n{prose(60)}## End", contents="yes")
    assert Counter(times_set.values()) == {1: 61, 2: 1}


def test_numbers_that_will_not_settle_get_fixed_room(book, monkeypatch):
    monkeypatch.setattr(pagination, "TRIES_WITH_NATURAL_WIDTHS", 1)
    pages = book(f"Go [on](#end) now.\n\n{prose(90)}## End\n\nLast.")
    assert f"on (p. {page_with(pages, 'Last.')}) now." in words_on(pages[0])
    assert faults(pages[0]) == []


def test_a_footnote_stands_at_the_foot_of_the_column_that_cites_it(book):
    text = "Left[^a] again[^a]\n\n\\column\n\nRight[^b]\n\n[^a]: Oats.\n[^b]: Barley."
    (page,) = book(text)
    for mark, note in [("Left", "Oats"), ("Right", "Barley")]:
        assert box_with(page, note).y > 270
        assert 0 < box_with(page, note).x - box_with(page, mark).x < 6


@pytest.mark.parametrize(
    "citing",
    [
        "## Head[^a]\n\nText.",
        "# Title[^a]\n\nText.",
        "| A |\n|---|\n| b[^a] |",
        "::: sidebar\nIn a box[^a]\n:::",
        "- item\n  - inner[^a]",
        "Text[^b]\n\n[^b]: A note with a note.[^a]",
    ],
)
def test_a_footnote_can_be_cited_anywhere(book, citing):
    first, _ = book(f"{citing}\n\n\\page\n\nLater.\n\n[^a]: Oats.")
    assert box_with(first, "Oats").y > 270


def test_a_long_footnote_goes_on_over_the_next_pages(book):
    words = [f"w{number}" for number in range(2500)]
    pages = book(f"Cited[^a]\n\n{prose(5)}[^a]: {' '.join(words)}", paper="A5")
    assert "w0 " in words_on(pages[0])
    assert re.findall(r"w\d+", words_on(*pages)) == words
    assert [fault for page in pages for fault in faults(page)] == []


def test_a_chapters_long_footnote_leaves_room_for_its_text(book):
    text = f"Before.\n\n# Mill[^a]\n\nOats.\n\n[^a]: Rye. {FILLER * 80}"
    assert re.search("Mill.*Oats.*Rye", words_on(book(text, paper="A5")[0]))


def test_no_text_is_lost_with_an_uncited_or_undefined_footnote(book):
    text = "Text[^gone]\n\n[^spare]: Oats."
    assert re.search("gone.*Oats", words_on(*book(text)))
    assert [note.split(":")[1] for note in notes_of(text)] == ["1", "3"]


def test_heads_follow_the_section_and_mirror(book):
    text = f"# Mill\n\n## Loft\n\n{prose(20)}### Hoist\n\n{prose(20)}"
    first, *pages = book(text, title="Grain", paper="A5")
    assert head_of(first) == []
    heads = ["".join(run.text for run, _ in head_of(page)) for page in pages]
    assert heads[:2] == ["GRAIN · MILL", "MILL · LOFT"]
    for number, page in enumerate(pages, 2):
        ((run, box),) = number_of(page)
        assert run.text == str(number)
        for edge in (box, head_of(page)[0][1]):
            assert (edge.right > 130) if number % 2 else (edge.x < 18)


@pytest.mark.parametrize(
    ("chapters", "starts"),
    [("flow", [1, 1, 1]), ("new-page", [1, 2, 3]), ("right-page", [1, 3, 5])],
)
def test_where_chapters_start(book, chapters, starts):
    pages = book("# Mill\n\n## A\n\nOats.\n\n## B\n\nRye.\n\n## C\n\nMalt.", chapters=chapters)
    assert [page_with(pages, word) for word in ("Oats", "Rye", "Malt")] == starts
    assert not any(map(head_of, pages))
    assert [n for n, page in enumerate(pages, 1) if words_on(page)] == sorted(set(starts))


def test_a_cover_counts_as_the_first_page(book):
    picture(1500, 2100)
    text = "# A\n\n[Oats](#b)\n\n# B\n\nRye."
    pages = book(text, cover="map.png", chapters="right-page", contents="yes")
    assert [[run.text for run, _ in number_of(page)] for page in pages[:5]] == [
        [], ["2"], ["3"], [], ["5"]
    ]  # fmt: skip
    assert words_on(pages[1]) == "Contents A 3 B 5 2"
    assert "Oats (p. 5)" in words_on(pages[2])


def test_two_page_breaks_leave_an_empty_page(book):
    pages = book("One.\n\n\\page\n\n\\page\n\nThree.\n\n\\page")
    assert list(map(words_on, pages)) == ["One. 1", "", "Three. 3"]


@pytest.mark.parametrize(
    "text",
    [
        "One\n\n\\columnbreak\n\nTwo\n\n\\pagebreakNum\n\nThree",
        "::: sidebar\nOne\n\n\\column\n\nTwo\n\n\\page\n\nThree\n:::",
        "- One\n\n  \\column\n\n  Two\n\n  \\page\n\n- Three",
    ],
)
def test_breaks_work_in_boxes_and_lists_too(book, text):
    first, second = book(text)
    assert box_of(first, "One").x < 105 < box_of(first, "Two").x
    assert box_of(second, "Three").y < 30


@pytest.mark.parametrize("heading", ["", "### Map\n\n"])
def test_text_fills_the_page_that_a_wide_picture_does_not_fit(book, heading):
    picture(2400, 2400)
    first, second, *_ = book(f"{prose(14)}{heading}![](map.png){{wide}}\n\n{prose(30)}")
    assert max(box.bottom for _, box in body_of(first)) > 265
    (placed,) = pictures_on(second)
    assert placed.y < 25
    assert placed.width > 150


def test_text_fills_the_page_before_a_full_page_picture(book):
    picture(1500, 2100)
    first, second, third, *_ = book(f"Oats.\n\n![](map.png){{full-page}}\n\n{prose(40)}")
    assert max(box.bottom for _, box in body_of(first)) > 265
    assert (len(pictures_on(second)), words_on(second)) == (1, "")
    assert number_of(third)[0][0].text == "3"


def test_a_full_page_picture_between_breaks_leaves_no_empty_page(book):
    picture(1500, 2100)
    pages = book("One\n\n\\page\n\n![](map.png){full-page}\n\n\\page\n\nThree")
    assert list(map(words_on, pages)) == ["One 1", "", "Three 3"]


def test_the_credit_never_has_a_page_to_itself(book):
    for lines in range(24, 36):
        last = book("A line.\n\n" * lines + "\\page", credit="By the miller.", paper="A5")[-1]
        assert re.search("A line.*By the miller", words_on(last))


def test_a_lone_full_page_picture_bears_its_credit(book):
    picture(1500, 2100)
    (page,) = book("![](map.png){full-page}", credit="By the miller.")
    assert words_on(page) == "By the miller."


def test_a_tall_picture_gives_way_to_its_heading(book):
    picture(2000, 3000)
    _, page = book(f"{prose(5)}### Map\n\n![](map.png){{wide}}")
    assert box_of(page, "Map").bottom < pictures_on(page)[0].y


class RandomBook:
    """Every word is unique: w for text, h for headings, m before a mark and f in a footnote."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.numbers = count()
        self.headings = [f"h{number}" for number in range(self.chance.randint(3, 25))]
        self.footnotes = []
        sections = [self.section(heading) for heading in self.headings]
        self.text = "\n\n".join([*sections, *self.footnotes])

    def words(self, most):
        return " ".join(f"w{next(self.numbers)}" for _ in range(self.chance.randint(1, most)))

    def link(self):
        target = self.chance.choice(self.headings)
        return f" [w{next(self.numbers)}](#{target})" if self.chance.random() < 0.3 else ""

    def mark(self):
        if self.chance.random() > 0.2:
            return ""
        number = len(self.footnotes) + 1
        words = self.words(self.chance.choice([5, 5, 30, 30, 400]))
        self.footnotes.append(f"[^n{number}]: f{number} {words}{self.link()}")
        return f" m{number}[^n{number}]"

    def line(self, most):
        return f"{self.words(most)}{self.link()}{self.mark()}"

    def table(self, columns):
        def row(first):
            return f"|{first}|" + "x|" * (columns - 1)

        rows = [row(self.line(3)) for _ in range(self.chance.randint(1, 14))]
        return "\n".join([row("x"), "|-" * columns + "|", *rows])

    def block(self):
        makers = {
            lambda: self.line(120): 12,
            lambda: f"- {self.line(20)}\n- {self.line(20)}": 2,
            lambda: f"::: sidebar\n{self.line(90)}\n:::": 2,
            lambda: self.table(self.chance.choice([2, 7])): 2,
            lambda: "![](map.png){wide}": 1,
            lambda: "![](map.png)": 1,
            lambda: "![](map.png){full-page}": 0.3,
            lambda: self.chance.choice(["\\page", "\\column"]): 0.5,
        }
        return self.chance.choices(list(makers), list(makers.values()))[0]()

    def section(self, heading):
        level = self.chance.choice([1, 2, 2, 3])
        blocks = [self.block() for _ in range(self.chance.randint(0, 6))]
        opening = f"{'#' * level} {heading}{self.mark()} {{#{heading}}}"
        return "\n\n".join([opening, self.line(60), *blocks])


@pytest.mark.parametrize("seed", range(12))
def test_random_books_keep_every_promise(book, seed):
    made = RandomBook(seed)
    chance = made.chance
    picture(2000, chance.choice([700, 1500, 2600]))
    pages = book(
        made.text,
        title="Mill",
        credit="Ours.",
        contents="yes",
        paper=chance.choice(["A4", "A5", "Letter"]),
        columns=chance.choice([1, 2, 2]),
        chapters=chance.choice(["flow", "flow", "new-page", "right-page"]),
        gutter=chance.choice([0, 6]),
    )
    assert [fault for page in pages for fault in faults(page, edge=0)] == []

    found = {}
    numbers_shown = {}
    for number, page in enumerate(pages, 1):
        for run, _ in body_of(page):
            for word in re.findall(r"\b[whmf]\d+", run.text):
                if not (run.link and word[0] in "hm"):
                    assert found.setdefault(word, (number, run)) == (number, run), word
            for shown in re.findall(r"(?:^|p\.\s)(\d+)", run.text) if run.link[:2] == "#h" else []:
                numbers_shown.setdefault(run.link[1:], []).append(int(shown))
    assert set(found) == set(re.findall(r"\b[whmf]\d+", made.text))
    for heading, numbers in numbers_shown.items():
        assert set(numbers) == {found[heading][0]}
    assert sum(map(len, numbers_shown.values())) > made.text.count("](#")
    for number in range(1, len(made.footnotes) + 1):
        assert found[f"m{number}"][0] == found[f"f{number}"][0]
    for heading in made.headings:
        next_word = re.search(rf"#{heading}}}\s+(w\d+)", made.text)[1]
        assert found[heading][0] == found[next_word][0]
    credited = pages[page_with(pages, "Ours.") - 1]
    assert pictures_on(credited) or not words_on(credited).startswith("Ours.")
