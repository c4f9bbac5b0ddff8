"""Stat blocks and fights in a handout, and the demo's adventure."""

import re
from pathlib import Path

import pytest

import frayprint
from frayprint.typeset.page import Group
from helpers.audit import box_of, faults, pdf_pages, texts, words_on
from helpers.listening import findings
from helpers.running import ROOT, cli, errors, write

CONFL_NIGHT = ROOT / "data/examples/grave-goods.yaml"
BOARD_NIGHT = ROOT / "data/examples/hamnkvarteren.yaml"
ADVENTURES = ROOT / "data/examples/adventure"

HOMEBREW = """\
## Bog Imp
*Tiny fiend, chaotic evil*
___
**Armor Class** :: 13
**Hit Points** :: 10 (3d4 + 3)
**Speed** :: 20 ft.
___
| STR | DEX | CON | INT | WIS | CHA |
|:-:|:-:|:-:|:-:|:-:|:-:|
| 6 (-2) | 17 (+3) | 13 (+1) | 11 (+0) | 12 (+1) | 14 (+2) |
___
**Challenge** :: 1 (200 XP)
___
### Actions
***Sting.*** *Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. *Hit:* 5 (1d4 + 3) damage.
"""
QUOTED = "".join(f"> {line}\n" for line in HOMEBREW.replace(" ::", "").splitlines())


def book(text, paper="a5", more=""):
    return write(f"---\npaper: {paper}\n{more}---\n{text}", "book.md")


def notes_of(text):
    return [str(note) for note in frayprint.handout(book(text)).notes]


def roles(items):
    for item in items:
        if isinstance(item, Group):
            if item.tag:
                yield item.tag.role
            yield from roles(item.items)


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_stat_block_has_the_published_order_and_a_table_of_scores(pages, paper):
    (page,) = pages(frayprint.handout, book('{{ statblock("Wight") }}', paper))
    order = "Wight.*CR 3.*700 XP.*undead.*AC.*14.*HP.*45.*Speed.*STR.*Skills.*Traits.*Actions"
    assert re.search(order, words_on(page))
    assert box_of(page, "STR").y == box_of(page, "CHA").y
    assert [role for role in roles(page.items) if role in ("TH", "TD")] == ["TH"] * 6 + ["TD"] * 6
    assert not faults(page)


@pytest.mark.parametrize("lines_before", range(10, 30, 3))
def test_a_stat_block_that_fits_a_column_is_whole(pages, lines_before):
    text = "A line of room text.\n\n" * lines_before + '{{ statblock("Skeleton") }}'
    (page,) = (each for each in pages(frayprint.handout, book(text)) if "STR" in words_on(each))
    assert "Skeleton" in words_on(page) and "Shortbow" in words_on(page)


def test_a_taller_one_is_headed_again(pages):
    _, *rest = pages(frayprint.handout, book('{{ statblock("Lich") }}'))
    assert rest and all("Lich, continued" in words_on(page) for page in rest)


def test_a_block_across_the_page_has_two_columns(pages):
    (page,) = pages(frayprint.handout, book('{{ statblock("Aboleth") }}', "a4", "columns: 1\n"))
    assert box_of(page, "Legendary actions").x > 105 > box_of(page, "Aboleth").x


def test_a_brp_creature_has_its_own_figures(pages):
    (page,) = pages(frayprint.handout, book('{{ statblock("Kajtroll") }}'), scenario=BOARD_NIGHT)
    assert re.search("STY.*KP 22.*Ankare 11 2T6.*Träffområden.*Ljusskygg", words_on(page))


@pytest.mark.parametrize("asked", ['"The wight’s barrow"', '"the wight\'s barrow"', "1"])
def test_a_fight_has_its_monsters_opening_and_each_block_once(pages, asked):
    text = words_on(
        *pages(frayprint.handout, book(f"{{{{ encounter({asked}) }}}}"), scenario=CONFL_NIGHT)
    )
    assert "Skeleton A–C 3 13 13 1/4" in text and "On Felix Wight" in text
    assert "Water rises" in text and text.count("STR DEX") == 2
    assert "SRD 5.1" in text and "SRD 5.2" not in text


def test_other_hit_points_and_armour_call_for_no_second_block(pages):
    monsters = [{"name": "Goblin", "ac": 18, "hp": 12}, "2 Goblins"]
    night = write({"encounters": [{"name": "Gate", "monsters": monsters}]})
    text = words_on(*pages(frayprint.handout, book('{{ encounter("Gate") }}'), scenario=night))
    assert "Goblin A 1 18 12" in text and "AC 15" in text and text.count("STR DEX") == 1


def test_a_fight_that_is_not_there_is_named():
    source = book('{{ encounter("Rival digers") }}')
    assert (
        "Did you mean 'Rival diggers'?"
        in errors(frayprint.handout, source, scenario=CONFL_NIGHT)[0]
    )
    assert "--scenario" in errors(frayprint.handout, source)[0]
    (error,) = errors(frayprint.handout, book("{{ encounter(9) }}"), scenario=CONFL_NIGHT)
    assert error.startswith("book.md:4") and "The last is 5" in error


@pytest.mark.parametrize("paper", ["a4", "letter", "a5", "6x9in"])
@pytest.mark.parametrize(
    ("night", "count", "phrase"),
    [(CONFL_NIGHT, 5, "CONFL protocol"), (BOARD_NIGHT, 3, "Bara för spelledaren")],
)
def test_every_sheet_is_a_page_of_the_book_at_full_size(pages, paper, night, count, phrase):
    text = "".join(f"{{{{ encounter({n + 1}, sheet=true) }}}}\n\n" for n in range(count))
    printed = pages(frayprint.handout, book(text, paper, "gutter: 5\n"), scenario=night)
    assert len({page.size for page in printed}) == 1
    assert sum(phrase in words_on(page) for page in printed) >= count
    assert "page behind" not in words_on(*printed)
    assert not [fault for page in printed for fault in faults(page)]
    assert min(size for page in printed for _, _, size in texts(page)) >= 6


def test_a_page_too_small_for_a_sheet_is_refused():
    source = book("{{ encounter(1, sheet=true) }}", "105x148mm")
    (error,) = errors(frayprint.handout, source, scenario=CONFL_NIGHT)
    assert "too small" in error


def test_obsidians_blocks_print_as_ours(pages):
    text = (
        "```statblock\nname: Mill rat\nmonster: Giant Rat\nhp: 30\n```\n\n"
        "```statblock\nmonster: Goblin\nac: 11\n```\n\n"
        "```encounter\nname: Loft\ncreatures:\n  - 3: Mill rat\n  - Ogre\n```\n"
    )
    printed = words_on(*pages(frayprint.handout, book(text)))
    assert "Mill rat A–C 3 12 30" in printed and "AC 11" in printed and "(book)" not in printed
    assert printed.count("STR DEX") == 3 and "creatures" not in printed
    assert not notes_of(text)


@pytest.mark.parametrize("text", [f"{{{{monster,frame\n{HOMEBREW}}}}}\n", f"___\n{QUOTED}"])
def test_a_stat_block_in_markdown_prints_as_ours(pages, text):
    printed = words_on(*pages(frayprint.handout, book(text)))
    assert re.search(r"Bog Imp CR 1.*AC 13 HP 10.*17 \(\+3\).*Sting", printed)
    assert "SRD" not in printed and not notes_of(text)


def test_stated_experience_is_printed_as_stated(pages):
    text = f"{{{{monster\n{HOMEBREW.replace('200 XP', '1,250 XP')}}}}}\n"
    printed = words_on(*pages(frayprint.handout, book(text)))
    assert "CR 1 · 1,250 XP" in printed
    assert printed.count("1,250") == 1


@pytest.mark.parametrize(
    "text",
    [
        "```statblock\nmonster: Grumblewort\n```",
        "```statblock\nname: Grumblewort\nhp: [3\n```",
        "```encounter\ncreatures:\n  - 2: Grumblewort\n```",
        "```encounter\nGrumblewort\n```",
        "{{monster\n## Grumblewort\nIt has no figures.\n}}",
        f"{{{{monster\n{HOMEBREW}\n| d4 | Effect |\n|---|---|\n| 1 | Grumblewort |\n}}}}",
    ],
)
def test_a_block_that_cannot_be_read_keeps_its_words(pages, text):
    assert "Grumblewort" in words_on(*pages(frayprint.handout, book(text)))
    (note,) = notes_of(text)
    assert note.startswith("book.md:4") and "as it was typed" in note


@pytest.mark.parametrize("name", ["ebb-bell", "ebbklockan"])
def test_the_adventure_builds_with_no_note(name):
    result = frayprint.handout(ADVENTURES / f"{name}.md", scenario=ADVENTURES / f"{name}.yaml")
    printed = pdf_pages(result.files[0])
    assert not result.notes and len(printed) == 12
    assert not findings(result.files[0])
    assert all(page.strip() for page in printed[1:-1])
    assert not re.search(r"[{}%#*]|:::", " ".join(printed))


def test_the_demo_has_the_adventure_in_the_language_asked_for():
    assert cli("demo", "--language", "sv", "--paper", "letter").exit_code == 0
    assert len(pdf_pages(Path("output/ebbklockan.pdf"))) == 12
