"""The studio reads its folder and what a night already used, and nothing else."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image

import frayprint
from frayprint.confinement import confined_to
from frayprint.diagnostics.problems import Problems
from frayprint.documents.theme import load_theme
from helpers.running import write
from helpers.studio_client import studio_client

OUTSIDE = "outside the studio's folder"
HERO = "heroes:\n  - {name: Ada, hp: 9, ac: 12, class: Fighter%s}\n"
FIGHT = "encounters:\n  - name: Ambush\n    monsters: [Hidden Imp]\n"
IMP = "```statblock\nname: Hidden Imp\nac: 12\nhp: 7\n```\n"


@pytest.fixture(autouse=True)
def neighbours(in_own_folder):
    """The studio works in `own`. Beside it lies `private`."""
    write("title: Mine\n", "own/night.yaml")
    write("heroes:\n  - name: Hidden Hero\nhidden_key: 1\n", "private/party.yaml")
    write(IMP, "private/hidden-imp.md")
    Image.new("RGB", (9, 9)).save("private/face.png")
    shutil.copy(load_theme(None, Problems()).fonts["code"].path, "private/mono.ttf")


def type_in(client, text, name="night.yaml"):
    file = client.get("api/file", params={"name": name}).json()
    assert client.post("api/text", json={**file, "text": text}).is_success


def all_answers(client, name="night.yaml"):
    asked = {"name": name, "count": 0}
    routes = ("review", "pages", "advice")
    return "".join(client.post(f"api/{route}", json=asked).text for route in routes)


@pytest.mark.parametrize(
    "typed",
    [
        "../private/party.yaml",
        "../private/partty.yaml",
        "../private/hidden",
        "../private",
        "..",
        "..\\private\\party.yaml",
        "~/private",
        "{top}/private/party.yaml",
        "link.yaml",
        "linked-folder/party.yaml",
        "linked-folder",
        "links",
    ],
)
def test_a_typed_include_or_a_link_stays_inside_and_tells_nothing(typed, monkeypatch):
    monkeypatch.setenv("HOME", str(Path.cwd()))
    Path("own/links").mkdir()
    Path("own/link.yaml").symlink_to("../private/party.yaml")
    Path("own/linked-folder").symlink_to("../private")
    Path("own/links/folder").symlink_to("../../private")
    Path("own/links/note.md").symlink_to("../../private/hidden-imp.md")
    client = studio_client("own")
    type_in(client, f"include: ['{typed.format(top=Path.cwd())}']\n")
    answers = all_answers(client).replace(typed, "")
    assert OUTSIDE in answers
    assert "hidden" not in answers.lower()
    assert "Did you mean" not in answers


@pytest.mark.parametrize("line", [HERO % ", picture: ../private/%s", "fonts: [../private/%s]\n"])
def test_a_typed_picture_or_font_is_refused_alike_whether_it_exists_or_not(line):
    client = studio_client("own")
    answers = set()
    for name in ("face.png", "mono.ttf", "none.png"):
        type_in(client, line % name)
        shown = client.post("api/pages", json={"name": "night.yaml"}).json()
        assert shown["pages"] == []
        answers |= {problem["message"] for problem in shown["problems"] if not problem["is_note"]}
    [message] = answers
    assert OUTSIDE in message


@pytest.mark.parametrize("folder", ["private", "nowhere"])
def test_a_folder_of_templates_is_held_to_the_bounds(folder):
    inside = confined_to(lambda path: path.parts[0] == "own")
    with inside, pytest.raises(frayprint.OptionError, match=OUTSIDE):
        frayprint.build("own/night.yaml", templates=folder)


def test_a_packages_name_leads_to_no_font_elsewhere():
    files = load_theme(None, Problems()).fonts["code"].path.parent
    typed = f"fontpkg_dm_mono:{os.path.relpath('private/mono.ttf', files)}"
    write({"fonts": {"code": typed}}, "own/theme.yaml")
    problems = Problems()
    assert load_theme(Path("own"), problems).fonts["code"].path.parent == files
    assert problems.error_count == 1


def test_a_note_links_to_nothing_in_the_vault_round_the_folder():
    Path(".obsidian").mkdir()
    write("---\nname: Hidden Imp\nac: 12\nhp: 7\n---\n", "private/secret.md")
    write("```statblock\nnote: [[secret]]\n```\n", "own/imp.md")
    client = studio_client("own")
    type_in(client, f"include: [imp.md]\n{HERO % ''}{FIGHT}")
    assert client.post("api/pdf", json={"name": "night.yaml"}).status_code == 422
    assert studio_client("own").post("api/pdf", json={"name": "night.yaml"}).is_success


def test_what_a_night_already_used_prints_as_by_the_command_also_after_a_change():
    hero = HERO % ", picture: ../private/face.png"
    write(f"{hero}include: [../vault]\n", "shared/party.yaml")
    Path("vault").mkdir()
    Path("vault/imp.md").symlink_to("../private/hidden-imp.md")
    night = f"include: [../shared/party.yaml]\nfonts: [../private/mono.ttf]\n{FIGHT}"
    write(night, "own/night.yaml")
    client = studio_client("own")
    type_in(client, "title: Emptied\n")
    write(IMP.replace("Hidden", "New"), "vault/later/imp.md")
    type_in(client, night.replace("Hidden Imp", "Hidden Imp, New Imp"))
    [printed] = frayprint.build("own/night.yaml").files
    assert client.post("api/pdf", json={"name": "night.yaml"}).content == printed.read_bytes()
    type_in(client, "include: [../private/party.yaml]\n")
    assert OUTSIDE in all_answers(client)


def test_a_night_that_is_opened_with_a_slip_keeps_its_includes_once_it_is_mended():
    night = f"include:\n- ../private/hidden-imp.md\n{HERO % ''}{FIGHT}"
    write(night.replace("}", ""), "own/night.yaml")
    client = studio_client("own")
    assert client.get("api/file", params={"name": "night.yaml"}).json()["data"] is None
    type_in(client, night)
    assert client.post("api/pdf", json={"name": "night.yaml"}).is_success


def test_a_missing_include_opens_nothing_beside_it():
    write("include: [../private/partty.yaml]\n", "own/night.yaml")
    client = studio_client("own")
    assert "party.yaml" not in all_answers(client)
    type_in(client, "include: [../private/party.yaml]\n")
    assert OUTSIDE in all_answers(client)


def test_what_the_studio_wrote_gives_no_rights_even_through_another_night():
    write("include: [night.yaml, sent.yaml]\n", "own/unopened.yaml")
    Path("own/night.yaml").rename("own/first.yaml")
    Path("own/night.yaml").hardlink_to("own/first.yaml")
    client = studio_client("own")
    text = "include: [../private/party.yaml]\n"
    type_in(client, text)
    client.post("api/upload", params={"name": "sent.yaml"}, content=text)
    for name in ("sent.yaml", "unopened.yaml"):
        answers = all_answers(client, name)
        assert OUTSIDE in answers
        assert "hidden" not in answers.lower()
    # The hard link keeps the old text.
    assert "hidden" not in all_answers(client, "first.yaml").lower()


@pytest.mark.parametrize("name", ["../private/party.yaml", "../private/none.yaml", "link.yaml"])
def test_no_file_outside_is_opened_or_saved_though_it_is_included(name):
    Path("own/link.yaml").symlink_to("../private/party.yaml")
    write("include: [link.yaml]\n", "own/night.yaml")
    client = studio_client("own")
    client.get("api/file", params={"name": "night.yaml"})
    assert client.get("api/file", params={"name": name}).status_code == 403
    change = {"name": name, "revision": "", "text": ""}
    assert client.post("api/text", json=change).status_code == 403
    assert [file["name"] for file in client.get("api/folder").json()["files"]] == ["night.yaml"]


def test_a_link_that_is_named_on_the_command_line_is_the_users_own_choice():
    Path("own/link.yaml").symlink_to("../private/party.yaml")
    type_in(studio_client("own", "link.yaml"), "title: Linked\n", "link.yaml")
    assert Path("private/party.yaml").read_text() == "title: Linked\n"


def test_the_bounds_of_one_call_are_not_anothers():
    with confined_to(lambda _: False), ThreadPoolExecutor(1) as pool:
        assert pool.submit(frayprint.load, "own/night.yaml").result().night.title == "Mine"
        with pytest.raises(frayprint.FrayprintError, match=OUTSIDE):
            frayprint.load("own/night.yaml")
    assert frayprint.load("own/night.yaml").night.title == "Mine"
