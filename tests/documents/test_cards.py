"""What is on the cards, and how they lie on the sheet."""

import io
import math
import re
from contextlib import closing

import pypdfium2
import pytest
from PIL import Image

import frayprint
from frayprint.api.requests import BoardRequest, CardsRequest, MonstersRequest
from frayprint.api.starters import write_imported
from frayprint.typeset.page import Picture, Text, leaves
from helpers.audit import box_of, boxes_of, shapes, texts, word_list, words_on
from helpers.running import SAMPLES, errors, write

NAMES = ["Rat", "Cat", "Bat", "Owl"]


def borders(page):
    """The outlines of a card's size that lie within no other."""
    large = [box for _, box in shapes(page) if box.width > 40 and box.height > 50]
    return [box for box in large if not any(surrounds(other, box) for other in large)]


def surrounds(outer, inner):
    return (
        outer.x < inner.x
        and outer.y < inner.y
        and inner.right < outer.right
        and inner.bottom < outer.bottom
    )


def cut_marks(page):
    """The short straight lines outside the cards."""
    return [
        box
        for _, box in shapes(page)
        if min(box.width, box.height) < 0.01
        and max(box.width, box.height) < 3
        and not page.trim.meets(box.inset(-0.1))
    ]


def long_monster(words):
    talk = " ".join(f"w{n}" for n in range(words))
    return write({"monsters": [{"name": "Windbag", "hp": 9, "traits": [{"Talk": talk}]}]})


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_poker_cards_share_their_cuts_in_the_middle_of_a_sheet(pages, paper):
    first, second = pages(frayprint.cards, paper=paper)
    centres = [box.centre for box in borders(first)]
    assert [centre for pair in centres for centre in pair] == pytest.approx(
        [
            n
            for row in (-1, 0, 1)
            for column in (-1, 0, 1)
            for n in (first.size.width / 2 + 63 * column, first.size.height / 2 + 88 * row)
        ]
    )
    assert len(borders(second)) == 9
    marks = cut_marks(first)
    across = sorted(box.x - first.size.width / 2 for box in marks if box.height > box.width)
    down = sorted(box.y - first.size.height / 2 for box in marks if box.width > box.height)
    assert across == pytest.approx(sorted([-94.5, -31.5, 31.5, 94.5] * 2), abs=0.01)
    assert down == pytest.approx(sorted([-132, -44, 44, 132] * 2), abs=0.01)


def test_every_action_of_the_board_and_a_tables_own_is_on_a_card(pages):
    path = write(
        {
            "systems": "board",
            "rules": {"board": {"own_actions": [{"name": "Drink *fast*", "kind": "enkel"}]}},
        }
    )
    text = words_on(*pages(frayprint.cards, path))
    for action in (
        "Say a word",
        "Drop an item",
        "Physique",
        "Flee",
        "sling stone",
        "Stand up",
        "Fumble",
        "Load a crossbow",
        "Pick a lock",
        "Throw a rope",
        "First exchange",
        "Upper hand",
        "Outmanoeuvred",
        "Coming late",
        "Hard Control",
        "Reflexes",
        "Quick move",
        "Feint",
        "Stake",
    ):
        assert action in text
    assert text.index("Simple actions") < text.index("Drink *fast*") < text.index("Free actions")


def test_odds_are_exact(pages):
    text = words_on(*pages(frayprint.cards, SAMPLES / "alley.yaml", language="en"))
    assert "Attack costs 15 13 11 9 Hit at 12 60% 50% 40% 30%" in text
    geran = text[text.index("Geran") :]
    assert "start at 9" in geran
    assert "Skill 17 85% 75% 65% 55%" in geran and "1–17 5–19 9–21 13–23" in geran


def test_a_hero_card_has_the_heros_own_numbers(pages):
    actions = [
        "Fireball",
        "Ice Storm",
        "light crossbow",
        {"name": "Ash", "area": "15 ft cube", "range": 60},
        {"name": "Rage", "text": "Twice a day."},
    ]
    hero = {"name": "Wendy", "class": "Wizard", "con": 14, "actions": actions}
    text = words_on(*pages(frayprint.cards, write({"heroes": [hero]})))
    for words in (
        "Fireball 20 ft radius 4",
        "Ash 15 ft cube 3",
        "Ice Storm last 5 last 5",
        "light crossbow last 10 last 2",
        "Ash last 2",
        "Rage. Twice a day.",
        "chase: 5",
        "SRD 5.1",
    ):
        assert words in text


def test_a_monster_card_has_confls_numbers_only_where_confl_is_in_use(pages):
    text = words_on(*pages(frayprint.monsters, ["Skeleton", "Hell Hound"]))
    assert "Back rank Shortbow" in text and "Volleys: last 10" in text and "Up to 2 targets" in text
    assert "Volleys" not in words_on(*pages(frayprint.monsters, "Skeleton", system="none"))


def test_bestiary_cards_are_worded_in_the_nights_language_and_credit_the_srd(pages):
    text = words_on(*pages(frayprint.monsters, ["Wolf", "Gelatinous Cube"], language="sv"))
    assert "2T4+2 stick" in text and "annars omkullslagen" in text and "Se SRD" not in text
    assert "System Reference Document 5.1" in text
    own = write(
        {"monsters": [{"name": "Own", "actions": [{"name": "Bite", "damage": "1d4 piercing"}]}]}
    )
    text = words_on(*pages(frayprint.monsters, own, language="sv"))
    assert "1d4 piercing" in text and "SRD" not in text


def test_one_long_entry_continues_on_numbered_cards_at_a_legible_size(pages):
    found = pages(frayprint.monsters, long_monster(1200))
    assert [
        word for word in word_list(words_on(*found)) if word[1:].isdigit() and word[0] == "w"
    ] == [f"w{n}" for n in range(1200)]
    count = len(borders(found[0]))
    assert count > 2 and f"{count}/{count}" in words_on(*found)
    assert min(size for run, _, size in texts(found[0]) if run.text.startswith("w")) >= 7


def test_with_backs_the_text_goes_on_to_the_back(pages):
    front, back = pages(frayprint.monsters, long_monster(330), backs="long-edge")
    assert "w0" in words_on(front) and "w329" in words_on(back) and "Windbag" in words_on(back)


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_backs_lie_behind_their_fronts_on_a_part_filled_sheet(pages, flip):
    front, back = pages(frayprint.monsters, NAMES, backs=flip, back_offset="1.5,-2")
    for name, border in zip(NAMES, borders(front), strict=True):
        x, y = border.centre
        behind = (210 - x, y) if flip == "long-edge" else (x, 297 - y)
        title = box_of(back, name).centre
        assert (
            title[0] == pytest.approx(behind[0] + 1.5, abs=0.1) and abs(title[1] - behind[1]) < 10
        )
    assert {frame.angle for item, frame in leaves(back.items) if isinstance(item, Text)} == {
        0 if flip == "long-edge" else 180
    }


def test_a_fold_over_card_has_its_back_beside_it(pages):
    (page,) = pages(frayprint.monsters, "Rat", backs="fold")
    assert max(box.centre[0] for box in boxes_of(page, "Rat")) == pytest.approx(
        borders(page)[0].centre[0] + 63, abs=0.1
    )


def test_in_a_duplex_pack_other_pages_stay_single_sided(pages):
    found = pages(frayprint.build, SAMPLES / "barrow.yaml", backs="short-edge")
    assert [bool(page.items) for page in found] == [True, False] * 3 + [True] * 6


def test_bleed_fits_fewer_and_sets_the_boxes():
    (path,) = frayprint.cards(bleed=3).files
    with closing(pypdfium2.PdfDocument(path)) as document:
        assert len(document) == 3
        trim, bleed = document[0].get_trimbox(), document[0].get_bleedbox()
    assert [
        math.fabs(a - b) * 25.4 / 72 for a, b in zip(trim, bleed, strict=True)
    ] == pytest.approx([3] * 4, abs=0.01)


@pytest.mark.parametrize(
    ("size", "pitch"), [("bridge", (57, 89)), ("tarot", (70, 120)), ("50x70", (50, 70))]
)
def test_card_sizes(pages, size, pitch):
    border = borders(pages(frayprint.monsters, "Rat", card_size=size)[0])[0]
    assert border.inset(-2.3)[2:] == pytest.approx(pitch)


def test_a_card_that_cannot_fit_the_paper_is_an_error():
    assert "does not fit paper" in errors(frayprint.cards, card_size="200x290")[0]


@pytest.mark.parametrize(
    ("backs", "english", "swedish"),
    [
        ("none", "a card of 200.5 × 290 mm does not", "ett kort på 200,5 × 290 mm får inte plats"),
        ("fold", "a card of 401 × 290 mm, unfolded, does", "ett kort som utvikt är 401 × 290 mm"),
    ],
)
def test_a_card_too_large_is_told_of_in_both_languages(backs, english, swedish):
    with pytest.raises(frayprint.FrayprintError) as caught:
        frayprint.cards(card_size="200.5x290", backs=backs)
    (problem,) = caught.value.problems
    assert problem.what.in_words("en").startswith(english)
    assert problem.what.in_words("sv").startswith(swedish)
    assert "210 × 297 mm" in problem.what.in_words("sv")


@pytest.mark.parametrize(
    ("language", "summary"),
    [
        ("en", "1 monster card, 2 pieces with their continuations, to fold at the dotted marks"),
        ("sv", "1 monsterkort, 2 delar med fortsättningskorten, att vika vid de prickade märkena"),
    ],
)
def test_the_summary_counts_cards_and_pieces(language, summary):
    result = frayprint.monsters(long_monster(550), backs="fold", language=language)
    assert [part.what for part in result.contents] == [summary]


def test_the_theme_sets_the_size_of_a_cards_title(pages):
    write({"sizes": {"card_title": 12}}, "own/theme.yaml")
    (page,) = pages(frayprint.monsters, "Rat", templates="own")
    assert [size for run, _, size in texts(page) if run.text == "Rat"] == [12]


def test_mono_has_no_colour(pages):
    found = pages(
        frayprint.build,
        write(
            {"heroes": [{"name": "A", "class": "Monk", "dex": 9, "skill": 9, "colour": "#ff0000"}]}
        ),
        mono=True,
    )
    colours = {
        getattr(item, key, None)
        for page in found
        for item, _ in leaves(page.items)
        for key in ("colour", "fill", "stroke")
    }
    assert all(colour[1:3] == colour[3:5] == colour[5:] for colour in colours if colour)


def test_each_card_has_the_letters_of_its_own_monsters(pages):
    path = write(
        {
            "encounters": [
                {"name": "E", "monsters": [{"name": "Wolf", "count": 2, "ac": 19}, "Wolf"]}
            ]
        }
    )
    assert re.findall(
        r"AC (\d+).*?(?i:in play) (\S+)", words_on(*pages(frayprint.monsters, path))
    ) == [("19", "A–B"), ("13", "C")]


def test_a_heros_details_and_actions_are_on_the_card_of_either_system(pages):
    hero = {
        "name": "Åsa",
        "class": "Monk",
        "dex": 65,
        "rank": "back",
        "details": {"PSY": 14},
        "actions": ["Whip"],
    }
    text = words_on(
        *pages(frayprint.cards, write({"systems": ["confl", "board"], "heroes": [hero]}))
    )
    assert text.count("PSY 14") == text.count("Whip. Reach 10 ft: 1d4 slashing") == 2
    assert "2 laps behind" in text and "Opens in the front rank" in text


def deck_words(sources, **options):
    night = frayprint.load_monsters(sources)
    document = frayprint.lay_out(night, MonstersRequest(**options))
    return " ".join(words_on(page) for page in document.pages)


def pictures_in(night, request):
    pages = frayprint.lay_out(night, request).pages
    return [item for page in pages for item, _ in leaves(page.items) if isinstance(item, Picture)]


def test_attacks_come_first_and_hit_dice_last():
    text = deck_words(["Goblin"])
    places = [text.index(word) for word in ("Scimitar", "Nimble", "Languages", "2d6")]
    assert places == sorted(places)


@pytest.mark.parametrize(
    ("order", "names"), [("name", ["Ogre", "Wight", "Wolf"]), ("cr", ["Wolf", "Ogre", "Wight"])]
)
def test_monsters_are_sorted(order, names):
    text = deck_words(["Wight", "Wolf", "Ogre"], sort=order)
    assert sorted(names, key=text.index) == names


def test_each_card_gets_a_file_that_replaces_only_our_own(tmp_path):
    def write_cards():
        return frayprint.monsters(["Giant Rat", "Wolf"], each=True, output=tmp_path / "a.svg").files

    assert [path.name for path in write_cards()] == ["a-Giant-Rat.svg", "a-Wolf.svg"]
    write_cards()[1].write_text("mine")
    with pytest.raises(frayprint.FrayprintError):
        write_cards()
    assert (tmp_path / "a-Wolf.svg").read_text() == "mine"


def test_cards_of_an_earlier_run_stay_and_are_named(tmp_path):
    def notes_on(*names):
        return frayprint.monsters(names, each=True, output=tmp_path / "a.svg").notes

    (tmp_path / "a-Map.svg").write_text("mine")
    assert notes_on("Ogre", "Wolf") == notes_on("Ogre", "Wolf") == ()
    (note,) = notes_on("Wolf")
    assert "a-Ogre.svg is still here" in note.message
    (note,) = notes_on("Goblin")
    assert "a-Ogre.svg, a-Wolf.svg." in note.message
    assert len(list(tmp_path.glob("a-*.svg"))) == 4


def test_a_picture_is_on_card_and_token_and_grey_in_mono(tmp_path):
    Image.new("RGB", (40, 20), "red").save(tmp_path / "ada.png")
    text = "heroes: [{name: Ada, dexterity: 12, picture: ada.png}]"
    night = frayprint.load(tmp_path / "night.yaml", text=text)
    for request in (CardsRequest(mono=True, system="confl"), BoardRequest(mono=True)):
        (picture,) = pictures_in(night, request)
        assert picture.box.width == pytest.approx(2 * picture.box.height)
        assert Image.open(io.BytesIO(picture.data)).mode == "L"


@pytest.mark.parametrize("link", ["eel.png", "[[eel.png]]", '"![[art/eel.png|200]]"'])
def test_a_vaults_picture_is_printed_only_when_asked_for(tmp_path, link):
    for folder in (".obsidian", "art", "notes"):
        (tmp_path / folder).mkdir()
    Image.new("RGB", (9, 9)).save(tmp_path / "art/eel.png")
    note = tmp_path / "notes/Eel.md"
    note.write_text(f"```statblock\nname: Eel\nhp: 4\nimage: {link}\n```\n")
    night = frayprint.load_monsters(note)
    assert not pictures_in(night, MonstersRequest())
    assert len(pictures_in(night, MonstersRequest(pictures=True))) == 1
    (tmp_path / "art/eel.png").unlink()
    assert len(frayprint.lay_out(night, MonstersRequest(pictures=True)).notes) == 1


def test_a_heros_card_has_figures_and_slots_but_not_the_gms_notes():
    text = """heroes:
      - {name: Ada, class: Wizard 5, hp: 27, ac: 12 (15 with mage armor), notes: Cursed,
         player: Kim, spell_slots: [4, 3], actions: [Fire Bolt, Ray of Frost, Chill Touch]}"""
    document = frayprint.lay_out(frayprint.load(text=text), CardsRequest())
    printed = " ".join(words_on(page) for page in document.pages)
    for wanted in ("27", "mage armor", "Kim", "All at range"):
        assert wanted in printed
    assert printed.count("☐") == 7
    assert "Cursed" not in printed


def test_a_letter_past_ffff_can_be_copied():
    night = frayprint.load(text='monsters: [{name: "Mark 🄰 Eel", hp: 4}]')
    pdf = frayprint.export(frayprint.lay_out(night, MonstersRequest()))
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        assert "🄰" in document[0].get_textpage().get_text_bounded()


def test_check_finds_a_missing_picture():
    with pytest.raises(frayprint.FrayprintError, match=r"gone\.png"):
        frayprint.check(write({"heroes": [{"name": "Ada", "picture": "gone.png"}]}))


def test_an_imported_monster_keeps_its_picture(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "eel.png")
    source = tmp_path / "eel.yaml"
    source.write_text("monsters: [{name: Eel, hp: 4, picture: eel.png}]")
    imported = tmp_path / "elsewhere/all.yaml"
    write_imported([str(source)], imported, None, force=False)
    assert len(pictures_in(frayprint.load_monsters(imported), MonstersRequest())) == 1
