"""Work on another core gives just what one core gives, and leaves no process behind."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

import frayprint
from frayprint import second_core
from frayprint.api.parts import monster_cards
from frayprint.documents.handout.setting_ahead import FEWEST_BLOCKS
from frayprint.documents.markdown.tree import FEWEST_LINES
from frayprint.exporters.pdf.document import export_pdf
from frayprint.exporters.pdf.drawing import FEWEST_PAGES_TO_SHARE
from frayprint.loading.monsters.reading_ahead import FEWEST_RECORDS
from frayprint.resources import TEMPLATES
from frayprint.second_core import allow_second_core, helped_with, shared_in_steps, worked_ahead
from frayprint.typeset.fonts import font_at
from frayprint.typeset.page import Box, Page, PageSet, Picture, Size, Text
from helpers.running import COMMAND, write
from helpers.styles import FONTS

needs_two_cores = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs Linux and two cores"
)
# The test runner may have threads of its own, which the work here shares no lock with.
pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")


@pytest.fixture
def allowed(monkeypatch):
    others = threading.active_count() - 1
    count = threading.active_count
    monkeypatch.setattr(second_core.threading, "active_count", lambda: count() - others)
    allow_second_core()
    yield
    allow_second_core(False)


def process_ids(fewest=1):
    with worked_ahead(lambda _: os.getpid(), range(3), fewest=fewest) as results:
        return set(results)


@needs_two_cores
def test_the_results_come_in_order_from_another_process(allowed):
    # More than a pipe holds.
    with worked_ahead(lambda n: str(n) * 50_000, range(9), fewest=9) as results:
        assert list(results) == [str(n) * 50_000 for n in range(9)]
    assert os.getpid() not in process_ids()


@needs_two_cores
def test_small_items_keep_their_order_whichever_core_does_them(allowed):
    def work(number):
        return number if number % 2 else None

    with helped_with(work, range(1000), batch=7, fewest=1) as results:
        assert list(results) == list(map(work, range(1000)))


def test_with_one_core_every_small_item_is_the_callers():
    with helped_with(str, range(3), batch=1, fewest=1) as results:
        assert list(results) == [None] * 3


def test_a_caller_of_the_api_keeps_to_its_own_process():
    assert process_ids() == {os.getpid()}


def test_so_do_few_items_and_a_process_with_threads(allowed):
    assert process_ids(fewest=4) == {os.getpid()}
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(process_ids).result() == {os.getpid()}
        assert process_ids() == {os.getpid()}


def test_an_exception_is_raised_at_its_item(allowed):
    with worked_ahead(lambda n: 6 // n, [3, 2, 0, 1], fewest=1) as results:
        assert [next(results), next(results)] == [2, 3]
        with pytest.raises(ZeroDivisionError):
            next(results)


@needs_two_cores
def test_what_a_killed_helper_left_is_done_here(allowed):
    own = os.getpid()

    def work(number):
        if number == 2 and os.getpid() != own:
            os.kill(os.getpid(), signal.SIGKILL)
        return number, os.getpid() == own

    with worked_ahead(work, range(4), fewest=1) as results:
        assert list(results) == [(0, False), (1, False), (2, True), (3, True)]


@needs_two_cores
def test_no_room_for_a_process_only_takes_longer(allowed, monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert process_ids() == {os.getpid()}


@needs_two_cores
def test_the_helper_ends_when_its_results_are_no_longer_wanted(allowed):
    with worked_ahead(lambda _: os.getpid(), range(10**6), fewest=1) as results:
        helper = next(results)
    with pytest.raises(ProcessLookupError):
        os.kill(helper, 0)


@pytest.mark.parametrize("language", ["en", "sv"])
def test_a_large_deck_has_the_same_bytes_from_the_command_line_as_from_the_api(language):
    kinds = ["Lich", "Goblin", "Adult Red Dragon", "Mage"] * 30
    monsters = [{"name": f"Foe {n}", "based_on": kind} for n, kind in enumerate(kinds)]
    write({"language": language, "monsters": monsters})
    subprocess.run([*COMMAND, "monsters", "night.yaml", "-o", "two.pdf"], check=True)
    frayprint.monsters("night.yaml", output="one.pdf")
    assert Path("two.pdf").read_bytes() == Path("one.pdf").read_bytes()


BLOCKS = (
    "hp: 7\nactions: [{name: Bite, desc: 'Ranged Weapon Attack: +4 to hit. Hit: 1d6.'}]",
    "extends: Goblin\nhp: 9",
    "hp: [7",
    "extends: Gobbler",
    "hp: 7\nactions: [{name: Roar, desc: 龍}]",
    "hp: 7\nspells: [Fierball]",
    "hp: 7\nac: 1000",
)


@needs_two_cores
def test_a_large_vault_has_the_same_bytes_and_notes_on_two_cores(allowed, monkeypatch):
    monkeypatch.setattr(second_core, "AMPLE_LEAD", 0)
    Path("vault").mkdir()
    for n in range(FEWEST_RECORDS):
        block = BLOCKS[n % len(BLOCKS)] if n % 5 == 0 else "hp: 3"
        write(f"```statblock\nname: Foe {n}\n{block}\n```\n", f"vault/{n}.md")
    helped = frayprint.monsters("vault", output="two.pdf")
    allow_second_core(False)
    alone = frayprint.monsters("vault", output="one.pdf")
    assert Path("two.pdf").read_bytes() == Path("one.pdf").read_bytes()
    assert helped.notes == alone.notes
    assert any(note.path for note in helped.notes)


@pytest.mark.parametrize("language", ["en", "sv"])
def test_a_night_has_the_same_bytes_and_notes_from_the_command_line_as_from_the_api(language):
    hero = {"name": "<b>Ada *x* {{", "class": "Wizard", "dexterity": 12}
    fight = {"name": "Ford", "monsters": ["2 Goblin"]}
    night = {"systems": ["confl", "board"], "heroes": [hero], "encounters": [fight]}
    write({"language": language, **night})
    command = [*COMMAND, "build", "night.yaml", "-o", "two.pdf"]
    printed = subprocess.run(command, check=True, capture_output=True, text=True)
    notes = frayprint.build("night.yaml", output="one.pdf").notes
    assert Path("two.pdf").read_bytes() == Path("one.pdf").read_bytes()
    assert all(str(note) in printed.stdout + printed.stderr for note in notes)


def test_a_note_on_a_users_card_template_is_not_lost_on_the_second_core():
    write({"heroes": [{"name": "Ada", "class": "Wizard"}]})
    own = Path("look/cards/en/confl.md")
    own.parent.mkdir(parents=True)
    own.write_text((TEMPLATES / "cards/en/confl.md").read_text("utf-8") + "\n<!-- open", "utf-8")
    command = [*COMMAND, "build", "night.yaml", "--templates", "look"]
    printed = subprocess.run(command, check=True, capture_output=True, text=True)
    assert f"{own}:" in printed.stdout + printed.stderr


CHAPTER = """
## Cave {n}

A **damp** cave, `cold` and ⚔ ~~dry~~, as [the first](#cave-0) is.[^{n}]

The {{{{ title }}}} keeps its *extraordinarily* uncommunicative lighthouse keepers. {rare}

- [x] A rope
- A lamp

::: note Mind
> The step.
:::

| d6 | Find |
|---|---|
{rows}

[^{n}]: Or so they say.
"""


def test_so_has_a_long_handout_and_the_same_characters_are_missed():
    rows = "| 1 | Sand |\n" * 12
    count = max(FEWEST_BLOCKS, FEWEST_LINES) // 6
    # No font has these, and each is in one chapter only.
    chapters = (CHAPTER.format(n=n, rows=rows, rare=chr(0x1FC00 + n)) for n in range(count))
    write("---\ntitle: Coast\ncontents: yes\n---\n" + "".join(chapters), "a.md")
    command = [*COMMAND, "handout", "a.md", "-o", "two.pdf"]
    said = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stderr
    notes = frayprint.handout("a.md", output="one.pdf").notes
    assert said.count("(U+1FC") == len(notes) == count
    assert Path("two.pdf").read_bytes() == Path("one.pdf").read_bytes()


@needs_two_cores
def test_the_helper_finishes_only_the_items_that_it_is_well_ahead_with(allowed):
    count = second_core.AMPLE_LEAD + 3
    last_is_begun, signal_end = os.pipe()

    def begin(number):
        if number == count:
            os.write(signal_end, b".")
        return number * 10

    def finish(number, halfway):
        return number + halfway, os.getpid()

    with shared_in_steps(begin, finish, range(count + 1), fewest=1) as results:
        os.read(last_is_begun, 1)
        sums, finishers = zip(*results, strict=True)
    os.close(last_is_begun)
    os.close(signal_end)
    assert sums == tuple(range(0, 11 * (count + 1), 11))
    is_own = [finisher == os.getpid() for finisher in finishers[:count]]
    assert is_own == [True] * second_core.AMPLE_LEAD + [False] * 3


@pytest.fixture
def helper_sets_all_cards(allowed, monkeypatch):
    monkeypatch.setattr(second_core, "AMPLE_LEAD", 0)
    monkeypatch.setattr(monster_cards, "FEWEST_TO_SHARE", 1)
    own, set_card = os.getpid(), monster_cards.set_card

    def set_elsewhere(*arguments):
        assert os.getpid() != own or not second_core._is_free()
        return set_card(*arguments)

    monkeypatch.setattr(monster_cards, "set_card", set_elsewhere)


@needs_two_cores
def test_cards_that_the_helper_sets_have_the_same_bytes(helper_sets_all_cards):
    Image.new("RGB", (40, 30), "teal").save("newt.png")
    newt = {"name": "Newt ⚔", "hp": 3, "picture": "newt.png", "description": "Slimy. " * 400}
    write({"monsters": [newt, {"name": "Old one", "based_on": "Lich"}]})
    frayprint.monsters("night.yaml", output="two.pdf", backs="long-edge")
    allow_second_core(False)
    frayprint.monsters("night.yaml", output="one.pdf", backs="long-edge")
    assert Path("two.pdf").read_bytes() == Path("one.pdf").read_bytes()


@needs_two_cores
def test_a_letter_that_only_the_helper_meets_is_still_reported(helper_sets_all_cards):
    write({"monsters": [{"name": "Newt", "hp": 3, "description": "It says 龍."}]})
    with pytest.raises(frayprint.FrayprintError, match="龍"):
        frayprint.monsters("night.yaml", output="two.pdf")


def pdf_of(texts, picture):
    font = font_at(FONTS / "FiraSansCondensed-Regular.ttf")
    pages = [
        Page(Size(60, 40), [Text(5, 10, text, font, 9, "#000000", 30), picture]) for text in texts
    ]
    return export_pdf(PageSet("Shared", "en", [*pages, *pages[:2]]))


@needs_two_cores
@pytest.mark.parametrize("odd_texts", [("åfi", "äfl"), ("龍", "鳳")], ids=["agreed", "one glyph"])
def test_pages_that_both_cores_draw_have_the_same_bytes(allowed, odd_texts):
    """The first core draws the first page. Letters that the font lacks share a stand-in."""
    Image.new("RGB", (4, 3), "teal").save("dot.png")
    picture = Picture(Box(5, 20, 8, 6), Path("dot.png").read_bytes())
    texts = [odd_texts[0], *[odd_texts[1]] * FEWEST_PAGES_TO_SHARE, odd_texts[0]]
    with_two = pdf_of(texts, picture)
    allow_second_core(False)
    assert with_two == pdf_of(texts, picture)
    with closing(pypdfium2.PdfDocument(with_two)) as document:
        read = [page.get_textpage().get_text_range().strip() for page in document]
    assert read == [*texts, *texts[:2]]


def test_pictures_of_cards_have_the_same_bytes_from_the_command_line_as_from_the_api():
    names = ["Goblin", "Orc", "Rat", "Cat", "Bat", "Wolf"]
    subprocess.run([*COMMAND, "monsters", *names, "--each", "-o", "two/card.png"], check=True)
    files = frayprint.monsters(names, each=True, output="one/card.png").files
    assert len(files) == len(names)
    assert all(file.read_bytes() == Path("two", file.name).read_bytes() for file in files)
