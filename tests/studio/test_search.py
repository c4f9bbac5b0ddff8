"""Finding monsters in the studio: what is offered first, and that it loads as what was offered."""

import json

import pytest

import frayprint
from frayprint.scenario.editions import EDITIONS
from helpers.running import write
from helpers.studio_client import studio_client

NIGHT = """\
include: [book.json, vault]
heroes: [{name: Felix, class: Fighter 3}]
monsters:
  - {name: Old Grim, based_on: Wight}
  - {name: Ogre, hp: 80, cr: 4, type: giant, actions: [Greatclub]}
  - {name: Broken, based_on: Nothing At All}
wandering:
  - {name: Moor, rows: [2d4 Wolves, {monsters: [Ogre], weight: 4}]}
"""
BOARD = """\
språk: sv
rollpersoner: [{namn: Älva, SMI: 17, FV: 12}]
monster: [{namn: Svartalf, SMI: 13, KP: 9, rustning: 2}, {namn: Varg, SMI: 15, KP: 8, FV: 9}]
"""
BOOK = [{"name": "Bog Lurker", "slug": "bog", "challenge_rating": "5", "type": "Aberration",
         "hit_points": 70, "armor_class": 14}]  # fmt: skip


@pytest.fixture
def ask():
    write(NIGHT, "night.yaml")
    write(BOARD, "board.yaml")
    write(json.dumps(BOOK), "book.json")
    write("```statblock\nname: Fen Hag\nhp: 40\ncr: 2\ntype: fey\n```\n", "vault/fen/hag.md")
    client = studio_client()

    def ask(route="search", name="night.yaml", **params):
        return client.get(f"api/{route}", params={"name": name, **params}).json()

    return ask


def labels(reply):
    return [match["label"] for match in reply["matches"]]


@pytest.mark.parametrize(
    ("typed", "entry"),
    [
        ("3 wi", {"name": "Wights", "count": "3"}),
        ("1d4 wolves", {"name": "Wolves", "count": "1d4"}),
        ("1T4+1 wolv", {"name": "Wolves", "count": "1T4+1"}),
        ("tre ghouls", {"name": "Ghouls", "count": "3"}),
        ("orc x4", {"name": "Orcs", "count": "4"}),
        ("  GOB ", {"name": "Goblin"}),
        ("a mummy", {"name": "Mummy"}),
        ("will o wisp", {"name": "Will-o'-Wisp"}),
        ("2 vampires", {"name": "Vampires", "count": "2"}),
        ("ad bla dr", {"name": "Adult Black Dragon"}),
        ("wight 2024", {"name": "Wight", "edition": "2024"}),
        ("2024 wight", {"name": "Wight", "edition": "2024"}),
        ("goblin warr", {"name": "Goblin Warrior", "edition": "2024"}),
        ("2 old", {"name": "Old Grim", "count": "2"}),
        ("bog", {"name": "Bog Lurker"}),
    ],
)
def test_the_best_match_comes_first(ask, typed, entry):
    reply = ask(q=typed)
    assert (reply["matches"][0]["entry"], reply["is_guess"]) == (entry, False)


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("Vargar", "Wolf"),
        ("tre vargar", "3 Wolves"),
        ("2 jättespindlar", "2 Giant Spiders"),
        ("unga röda drakar", "Young Red Dragon"),
        ("råttor", "Rat"),
        ("fladdermöss", "Bat"),
        ("skelett", "Skeleton"),
        ("jättar", "Fire Giant"),
        ("3 wi", "3 Wights"),
    ],
)
def test_the_bestiary_is_found_in_swedish(ask, typed, label):
    reply = ask(q=typed, language="sv")
    assert (labels(reply)[0], reply["is_guess"]) == (label, False)


def test_the_command_finds_a_monster_in_swedish_too():
    names = {match.name for match in frayprint.search("vargar", language="sv")}
    assert {"Wolf", "Dire Wolf", "Winter Wolf"} <= names


def test_a_match_has_its_figures_and_knows_its_lines_in_the_fight(ask):
    reply = ask(q="3 wi", present="wights\nOld Grim\nWight")
    assert labels(reply)[:3] == ["3 Wights", "3 Will-o'-Wisps", "3 Winter Wolves"]
    assert reply["matches"][0]["summary"] == "undead · CR 3 · +2,100 XP"
    assert reply["matches"][0]["same"] == ["wights", "Wight"]


def test_a_monster_of_ones_own_hides_the_bestiarys_namesake(ask):
    ogres = [match for match in ask(q="ogre")["matches"] if match["name"] == "Ogre"]
    assert [(each["source"], each["summary"]) for each in ogres] == [
        ("own", "giant · CR 4 · +1,100 XP")
    ]


def test_a_misspelling_is_marked_as_a_guess_and_an_unknown_name_is_handed_back(ask):
    assert (labels(reply := ask(q="3 wihgt"))[0], reply["is_guess"]) == ("3 Wights", True)
    reply = ask(q="2 Zorblax")
    assert (reply["matches"], reply["typed"]) == ([], {"name": "Zorblax", "count": "2"})


@pytest.mark.parametrize("params", [{"q": "0 orcs"}, {"q": "5000 orcs"}, {"cr": "hard"}])
def test_what_cannot_be_is_refused_in_words(ask, params):
    assert "Write" in ask(**params)["error"]


def test_the_filters(ask):
    assert ask("filters")["sources"] == ["own", "book.json", "vault", "bestiary"]
    assert labels(ask(source="vault")) == ["Fen Hag"]
    assert labels(ask(type="undead", cr="3"))[:2] == ["Old Grim", "Mummy"]
    assert labels(ask(type="undead", cr="3", edition="2014")) == ["Mummy", "Wight"]
    assert "Bog Lurker" in labels(ask(type="aberration", cr="4-5"))
    assert labels(ask(offset=2, limit=2)) == labels(ask(limit=4))[2:]


def test_a_night_of_the_board_has_nothing_of_5e(ask):
    reply = ask(name="board.yaml", language="sv", q="sju svartalfer")
    assert labels(reply) == ["7 Svartalfer"]
    assert reply["matches"][0]["summary"] == "SMI 13 · KP 9 · Rustning 2"
    assert labels(ask(name="board.yaml", q="1T4 vargar")) == ["1T4 Vargar"]
    assert labels(ask(name="board.yaml", q="alfer")) == ["Svartalf"]
    assert labels(ask(name="board.yaml")) == ["Svartalf", "Varg"]
    assert ask("filters", name="board.yaml")["editions"] == []


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_line_that_is_offered_loads_as_that_monster(ask, edition):
    write("heroes: [{name: Felix, class: Fighter 3}]", "bare.yaml")
    pages = (ask(name="bare.yaml", q="2", edition=edition, offset=at, limit=200) for at in (0, 200))
    matches = [match for page in pages for match in page["matches"]]
    lines = json.dumps([match["entry"] | {"mob": "yes"} for match in matches])
    night = f"systems: [board]\nencounters: [{{name: All, monsters: {lines}}}]"
    foes = frayprint.load(text=night).night.fights[0].foes
    assert len(foes) == len(matches) > 300
    for foe, match in zip(foes, matches, strict=True):
        assert foe.monster.name.startswith(match["name"])
        assert foe.monster.edition in (None, edition)


def test_a_stat_block_is_shown_despite_the_nights_errors(ask):
    reply = ask("statblock", monster="Old Grim")
    assert reply["data"]["cr"] == "3"
    assert "<svg" in reply["pages"][0]["svg"]
    assert "Nothing At All" in ask("statblock", monster="Broken")["error"]


def test_a_wandering_table_has_its_die(ask):
    (table,) = ask("wandering", language="sv")["tables"]
    assert (table["die"], table["faces"]) == ("1T6", [[1, 1], [2, 5]])
