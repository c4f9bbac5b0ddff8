"""The studio's pages, PDF and advice."""

import re
import shlex
import shutil
import threading
from pathlib import Path

import pytest

from frayprint import keeping
from frayprint.loading.sources import formats
from frayprint.resources import DATA
from frayprint.studio import right_of_way
from frayprint.studio.folder import Folder
from helpers.running import cli, write
from helpers.studio_client import studio_client

CONFL, BOARD = "grave-goods.yaml", "hamnkvarteren.yaml"
PARTY = "heroes:\n  - {name: Felix, class: Fighter 3}\n"
BEAST = "```statblock\nname: {name}\nac: 12\nhp: {hp}\ncr: 1\n```\n"


@pytest.fixture
def client():
    for name in (CONFL, BOARD):
        shutil.copy(DATA / "examples" / name, name)
    write("---\ntitle: Ours\n---\n# Rules\n\nFight well.\n", "rules.md")
    return studio_client()


@pytest.fixture
def exact_clock(monkeypatch):
    """Files that were just written count as settled."""
    monkeypatch.setattr(keeping, "CLOCK_TICK_NS", -keeping.CLOCK_TICK_NS)


def pages(client, name="night.yaml", **show):
    answer = client.post("api/pages", json={"name": name, "show": show})
    assert answer.status_code == 200, answer.text
    return answer.json()


def words_on(shown):
    svg = "".join(layer["svg"] for page in shown["pages"] for layer in page["layers"])
    return " ".join(re.findall('aria-label="(.*?)"', svg))


def errors_in(shown):
    return [problem["code"] for problem in shown["problems"] if not problem["is_note"]]


PRINTED = [
    (CONFL, {"part": "night"}, {}, ""),
    (
        CONFL,
        {"part": "fight", "index": 1},
        {"copies": "2"},
        "--encounter 2 --only fights --copies 2",
    ),
    (CONFL, {"part": "fight", "only": []}, {"booklet": True}, "--encounter 1"),
    (CONFL, {"part": "fights"}, {"chase": True, "paper": ""}, "--only fights --chase"),
    (CONFL, {"part": "wandering"}, {"language": "sv"}, "--language sv --only wandering"),
    (CONFL, {"part": "heroes"}, {"backs": "long-edge"}, "--backs long-edge --only heroes"),
    (CONFL, {"part": "actions"}, {"paper": "letter"}, "--paper letter --only actions"),
    (CONFL, {"part": "monsters"}, {"card_size": "tarot"}, "--card-size tarot --only monsters"),
    (CONFL, {"part": "spells"}, {"mono": True}, "--mono --only spells"),
    (CONFL, {"part": "rules"}, {"booklet": True}, f"--scenario {CONFL} --booklet"),
    (BOARD, {"part": "night", "only": ["tokens", "fights"]}, {}, "--only fights,tokens"),
    (BOARD, {"part": "fight", "index": 1}, {}, "--encounter 2 --only fights"),
    (BOARD, {"part": "boards"}, {"size": "a3"}, "--only boards --size a3"),
    (BOARD, {"part": "tokens"}, {}, "--only tokens"),
    (BOARD, {"part": "heroes"}, {}, "--only heroes"),
    (BOARD, {"part": "actions"}, {}, "--only actions"),
    (BOARD, {"part": "monsters"}, {}, "--only monsters"),
    (BOARD, {"part": "rules"}, {}, f"--scenario {BOARD}"),
    ("rules.md", {"part": "handout"}, {}, ""),
    ("rules.md", {"part": "handout", "scenario": BOARD}, {}, f"--scenario {BOARD}"),
]


def assert_as_the_command(client, asked):
    advice = client.post("api/advice", json=asked).json()
    printed = cli(*shlex.split(advice["command"])[1:], "-o", "out.pdf")
    assert printed.exit_code == 0, printed.output
    assert client.post("api/pdf", json=asked).content == Path("out.pdf").read_bytes()
    return advice, printed


@pytest.mark.parametrize(("name", "show", "options", "flags"), PRINTED)
def test_the_pdf_and_the_advice_are_those_of_the_command(client, name, show, options, flags):
    language = options.get("language") or ("sv" if BOARD in (name, show.get("scenario")) else "en")
    asked = {"name": name, "show": show, "options": options, "language": language}
    advice, printed = assert_as_the_command(client, asked)
    assert shlex.split(advice["command"])[3:] == flags.split()
    # The command says nothing of plain one-sided pages.
    assert advice["lines"][0] in [
        *printed.stdout.splitlines(),
        "Print one-sided.",
        "Skriv ut enkelsidigt.",
    ]
    assert client.post("api/pages", json=asked).json()["total"] == advice["total"]


def test_a_hero_whom_only_a_fight_brings_in_has_a_card(client):
    fight = "encounters:\n  - {name: A, monsters: Ogre, heroes: [{name: Mike, absent: no}]}\n"
    write(PARTY + "  - {name: Mike, class: Bard 3, absent: yes}\n" + fight)
    assert "Mike" in words_on(pages(client, part="heroes"))
    assert_as_the_command(client, {"name": "night.yaml", "show": {"part": "heroes"}})


def test_a_heros_bare_length_is_in_the_unit_that_the_monsters_show(client):
    party = "heroes: [{name: Geran, dex: 12, skill: 12, speed: 10}]\n"
    write(party + "encounters: [{name: A, monsters: [{name: Thief, dex: 9, skill: 60%}]}]\n")
    assert "10 m" in words_on(pages(client, part="heroes"))
    assert_as_the_command(client, {"name": "night.yaml", "show": {"part": "heroes"}})


@pytest.mark.parametrize(("index", "numbers"), [(0, "1,2"), (1, "3")])
def test_a_fight_has_its_number_after_a_series_from_an_include(client, index, numbers):
    write(
        "encounters:\n  - {name: Cave 1, monsters: Ogre}\n  - {name: Cave 2, monsters: Wolf}",
        "a.yaml",
    )
    write(PARTY + "include: [a.yaml]\nencounters:\n  - Cave\n  - {name: Ford, monsters: Rat}\n")
    asked = {"name": "night.yaml", "show": {"part": "fight", "index": index}}
    advice, _ = assert_as_the_command(client, asked)
    assert f"--encounter {numbers} " in advice["command"]


def test_only_the_pages_that_are_asked_for_are_sent(client):
    shown = client.post("api/pages", json={"name": CONFL, "first": 3, "count": 1}).json()
    assert (len(shown["pages"]), shown["paper"]) == (1, "A4")
    assert shown["total"] == shown["contents"][-1]["last"] > 4
    assert client.post("api/pages", json={"name": CONFL, "first": 99}).json()["pages"] == []


def test_the_pages_keep_the_files_language(client):
    asked = {"name": BOARD, "show": {"part": "heroes"}}
    answers = [client.post("api/pdf", json=asked | {"language": each}) for each in ("en", "sv")]
    assert answers[0].content == answers[1].content


def test_a_monsters_card_is_shown_alone(client):
    write(PARTY + "monsters:\n  - {name: Og, hp: x}\n  - {name: Grim, based_on: Ogre}\n")
    assert "Grim" in words_on(pages(client, part="monster", index=1))
    assert errors_in(pages(client, part="monster", index=0)) == ["records.bad_value"]


def test_errors_elsewhere_hide_no_pages(client):
    write(
        PARTY
        + "monsters: [{name: Og, hp: x}]\nwandering: [{name: Fen, rows: [{weight: x}]}]\n"
        + "encounters:\n  - {name: A, monsters: [Xqzzy], seting: x}\n"
        + "  - {name: Ford, monsters: Rat}\n"
        + "  - {name: C, monsters: Og}\n"
    )
    assert "Ford" in words_on(pages(client, part="fight", index=1))
    assert "Felix" in words_on(pages(client, part="heroes"))
    for show in ({"part": "fight"}, {"part": "fight", "index": 2}, {"part": "wandering"}, {}):
        shown = pages(client, **show)
        assert shown["pages"] == []
        assert all(problem["path"] for problem in shown["problems"]) and errors_in(shown)
    assert client.post("api/pdf", json={"name": "night.yaml"}).status_code == 422


def test_an_error_at_an_anchor_stops_the_fight_that_uses_it(client):
    write(
        PARTY
        + "wandering: [{name: Fen, rows: [&o {name: Ogre, count: x}]}]\n"
        + "encounters: [{name: A, monsters: [*o]}]"
    )
    assert errors_in(pages(client, part="fight")) == ["records.bad_value"]


@pytest.mark.parametrize("system", ["confl", "board"])
@pytest.mark.parametrize("part", ["night", "fight", "fights", "heroes", "actions", "rules"])
def test_a_new_night_has_pages(client, system, part):
    write(f"systems: [{system}]\n" + "encounters: [{name: Ford}]\n" * (part == "fight"))
    shown = pages(client, part=part)
    assert shown["pages"] and not errors_in(shown)


@pytest.mark.parametrize("part", ["monsters", "spells", "wandering", "boards", "monster"])
def test_a_part_with_nothing_in_it_says_so_and_is_no_error(client, part):
    write(PARTY + "wandering: [{name: Fen}]\n" * (part == "wandering"))
    shown = pages(client, part=part)
    assert shown["notice"] and not shown["pages"] and not shown["problems"]
    refused = client.post("api/pdf", json={"name": "night.yaml", "show": {"part": part}})
    assert refused.json() == {"error": shown["notice"]}


def test_a_bad_option_is_refused_in_words(client):
    answer = client.post("api/pages", json={"name": CONFL, "options": {"card_size": "huge"}})
    assert answer.status_code == 422
    assert "'huge' will not do" in answer.json()["error"]


def test_an_include_is_read_once_for_any_number_of_edits(client, exact_clock, monkeypatch):
    write(BEAST.format(name="Grue", hp=22), "vault/grue.md")
    night = PARTY + "include: [vault]\nencounters: [{name: Ford, monsters: Grue}]\n"
    write(night)
    pages(client, part="fight")
    monkeypatch.delattr(formats, "read_source")
    write("title: Dusk\n" + night)
    assert {"Dusk", "Grue"} <= set(words_on(pages(client, part="fight")).split())


def test_a_night_inside_its_vault_does_not_read_it_again_when_saved(exact_clock):
    write(BEAST.format(name="Grue", hp=22), "grue.md")
    write(PARTY + "include: [.]\n")
    folder = Folder(Path())
    before = folder.load("night.yaml", "en")
    folder.change(
        "night.yaml", folder.read("night.yaml").revision, lambda old: f"title: Dusk\n{old.text}"
    )
    after = folder.load("night.yaml", "en")
    assert after.night.title == "Dusk"
    assert after.known_monsters[0] is before.known_monsters[0]


PLUGIN_DATA = '{"monsters": [["Zorn", {"name": "Zorn", "hp": 7, "ac": 9}]]}'
VAULT_CHANGES = {
    "changed": lambda: write(BEAST.format(name="Zorn", hp=22), "vault/deep/grue.md"),
    "added": lambda: write(BEAST.format(name="Zorn", hp=22), "vault/deep/zorn.md"),
    "in a new folder": lambda: write(BEAST.format(name="Zorn", hp=22), "vault/new/zorn.md"),
    "in a plug-in": lambda: write(
        PLUGIN_DATA, "vault/.obsidian/plugins/obsidian-5e-statblocks/data.json"
    ),
}


@pytest.mark.parametrize("change", VAULT_CHANGES)
@pytest.mark.parametrize("has_settings", [True, False])
def test_what_is_kept_is_never_stale(change, has_settings, monkeypatch):
    write(BEAST.format(name="Grue", hp=22), "vault/deep/grue.md")
    if has_settings:
        write("{}", "vault/.obsidian/app.json")
    write(PARTY + "include: [vault]\n")
    folder = Folder(Path())
    while (first := folder.load("night.yaml", "en")) is not folder.load("night.yaml", "en"):
        pass  # Until the files have settled.
    VAULT_CHANGES[change]()
    assert "Zorn" not in [monster.name for monster in first.known_monsters]
    assert "Zorn" in [monster.name for monster in folder.load("night.yaml", "en").known_monsters]


def test_the_pages_follow_an_included_party(client, exact_clock):
    write(PARTY, "party.yaml")
    write("include: [party.yaml]\n")
    assert "Felix" in words_on(pages(client, part="heroes"))
    write(PARTY.replace("Felix", "Doris the Bold"), "party.yaml")
    assert "Doris" in words_on(pages(client, part="heroes"))
    Path("party.yaml").unlink()
    assert errors_in(pages(client, part="heroes")) == ["files.missing"]


def test_a_file_that_changes_while_it_is_read_is_not_kept():
    path = write("old")
    keeper = keeping.Keeper()

    def read_and_change(_):
        text = path.read_text()
        write("new")
        return keeping.Made(text, [path])

    assert [keeper.fetch("text", 1, read_and_change) for _ in range(2)] == ["old", "new"]


def test_the_review_waits_for_the_pages(monkeypatch):
    monkeypatch.setattr(right_of_way, "LONGEST_WAIT", None)
    road = right_of_way.RightOfWay()
    review = threading.Thread(target=road.give_head_start)
    with road.taken():
        review.start()
        review.join(2 * right_of_way.HEAD_START)
        assert review.is_alive()
    review.join()


def test_a_handout_shows_the_fights_that_it_asks_for(client):
    write('{{ encounter("Rival diggers") }}', "tale.md")
    assert "Bandit Captain" in words_on(pages(client, "tale.md", part="handout", scenario=CONFL))
