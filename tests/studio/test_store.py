"""The studio's saves lose nothing, and never overwrite what they were not meant for."""

import errno
import os
import random
import shutil
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from frayprint import limits
from frayprint.resources import DATA, TEMPLATES
from frayprint.studio.saving import with_line_ends_of
from helpers.running import write
from helpers.studio_client import studio_client

NIGHT = Path("night.yaml")
STATBLOCK = "```statblock\nname: Mud Imp\nac: 12\nhp: 7\n```\n"
TEXT_BLOCK = (
    "## Mud Imp\n*Small fiend, neutral evil*\n\n**Armor Class** 12\n\n**Hit Points** 7 (2d6)\n\n"
    "**Speed** 30 ft.\n\n**Challenge** 1/4 (50 XP)\n"
)
CARDS = "- title: Mud Imp\n  subtitle: Small\n  armor_class: 12\n  max_hit_points: 7\n"


@pytest.fixture
def client():
    write("title: Old\n")
    return studio_client()


def opened(client, name="night.yaml", **more):
    return client.get("api/file", params={"name": name, **more})


def save(client, text, file=None, name="night.yaml", **more):
    file = file or opened(client, name).json()
    return client.post("api/text", json={**file, "text": text, **more})


def upload(client, name, content=b"name,hp\n"):
    return client.post("api/upload", params={"name": name}, content=content)


def listed(client, field="kind"):
    return {file["name"]: file[field] for file in client.get("api/folder").json()["files"]}


def test_a_save_keeps_the_mode_the_mark_and_the_line_ends(client):
    NIGHT.write_bytes(b"\xef\xbb\xbftitle: Old\r\n# mine\r\n")
    NIGHT.chmod(0o640)
    saved = save(client, "title: Ny kväll\n# mine\npaper: a4\n").json()
    assert NIGHT.read_bytes() == "\ufefftitle: Ny kväll\r\n# mine\r\npaper: a4\r\n".encode()
    assert stat.S_IMODE(NIGHT.stat().st_mode) == 0o640
    assert saved == opened(client).json()
    assert list(Path().iterdir()) == [NIGHT]


def test_an_edit_changes_its_value_alone_and_a_refused_one_nothing(client):
    def edit(*edits, name="night.yaml"):
        change = {**opened(client, name).json(), "edits": edits, "language": "sv"}
        return client.post("api/edit", json=change)

    NIGHT.write_bytes(b"\xef\xbb\xbftitel: Old  # mine\r\npapper: a4\n")
    retitle = {"op": "set", "path": ["title"], "value": "New"}
    assert edit(retitle).json()["data"] == {"title": "New", "paper": "a4"}
    refused = edit({**retitle, "value": "Lost"}, {"op": "copy", "path": ["heroes", 3]})
    assert (refused.status_code, list(refused.json())) == (422, ["error"])
    assert NIGHT.read_bytes() == b"\xef\xbb\xbftitel: New  # mine\r\npapper: a4\n"
    write("---\ntitle: Old\n---\ntitle: Text\n", "notes.md")
    assert edit(retitle, name="notes.md").json()["text"] == "---\ntitle: New\n---\ntitle: Text\n"


def test_typing_in_one_line_leaves_the_ends_of_the_others():
    chance = random.Random(1)
    for _ in range(200):
        ends = chance.choices(["\n", "\r\n", "\r"], k=chance.randint(1, 8))
        old = [f"line {number}{end}" for number, end in enumerate(ends)]
        typed = [f"line {number}\n" for number in range(len(old))]
        at = chance.randrange(len(old))
        typed[at] = "new\n"
        new = with_line_ends_of("".join(old), "".join(typed)).splitlines(keepends=True)
        assert new.pop(at).strip() == "new"
        assert new == old[:at] + old[at + 1 :]


def test_a_soft_link_is_followed_and_no_file_is_written_in_place(client):
    Path("soft.yaml").symlink_to(NIGHT)
    save(client, "title: Through a link\n", name="soft.yaml")
    assert Path("soft.yaml").is_symlink()
    assert NIGHT.read_text() == "title: Through a link\n"
    Path("hard.yaml").hardlink_to(NIGHT)
    save(client, "title: New\n")
    assert NIGHT.read_text() == "title: New\n"
    assert Path("hard.yaml").read_text() == "title: Through a link\n"


def test_a_change_on_disk_is_kept_though_its_size_and_time_are_the_same(client):
    file, before = opened(client).json(), NIGHT.stat()
    write("title: Odd\n")
    os.utime(NIGHT, ns=(before.st_atime_ns, before.st_mtime_ns))
    answer = save(client, "title: Mine\n", file, language="sv")
    assert answer.status_code == 409
    assert "har ändrats någon annanstans" in answer.json()["error"]
    assert answer.json()["file"]["text"] == NIGHT.read_text() == "title: Odd\n"


def test_a_change_on_disk_in_the_middle_of_a_save_is_kept(client, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: write("title: Theirs\n"))
    assert save(client, "title: Mine\n").status_code == 409
    assert NIGHT.read_text() == "title: Theirs\n"
    assert list(Path().iterdir()) == [NIGHT]


def test_of_many_saves_on_one_revision_exactly_one_is_made(client):
    file = opened(client).json()
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda tab: save(client, f"title: {tab}\n", file), range(8)))
    assert sorted(answer.status_code for answer in answers) == [200, *[409] * 7]
    [winner] = [answer.json() for answer in answers if answer.is_success]
    assert NIGHT.read_text() == winner["text"]


def test_a_full_disk_leaves_the_old_file_and_no_half_of_a_new_one(client, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space")

    monkeypatch.setattr(os, "fsync", fail)
    assert "was not saved: the disk is full" in save(client, "title: New\n").json()["error"]
    assert "the disk is full" in upload(client, "party.csv").json()["error"]
    assert NIGHT.read_text() == "title: Old\n"
    assert list(Path().iterdir()) == [NIGHT]


def test_a_renamed_file_is_not_made_again(client):
    file = opened(client).json()
    NIGHT.rename("other.yaml")
    polled = client.get("api/revision", params={"name": "night.yaml"})
    for answer in (save(client, "title: New\n", file), polled):
        assert answer.status_code == 404
        assert "renamed, moved or deleted" in answer.json()["error"]
    assert not NIGHT.exists()


def test_a_read_only_file_opens_but_is_not_changed(client):
    NIGHT.chmod(0o444)
    assert "is read-only" in save(client, "title: New\n").json()["error"]
    assert NIGHT.read_text() == "title: Old\n"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_named_and_left_alone(client, encoding):
    file = opened(client).json()
    NIGHT.write_text("title: Kväll\n", encoding)
    assert "är inte sparad som UTF-8" in opened(client, language="sv").json()["error"]
    assert "not saved as UTF-8" in save(client, "title: New\n", file).json()["error"]
    assert NIGHT.read_text(encoding) == "title: Kväll\n"
    assert listed(client) == {"night.yaml": "night"}


def test_half_a_character_is_refused(client):
    revision = opened(client).json()["revision"]
    body = f'{{"name": "night.yaml", "revision": "{revision}", "text": "title: \\ud83d"}}'
    answer = client.post("api/text", content=body, headers={"Content-Type": "application/json"})
    assert "half of a character" in answer.json()["error"]
    assert NIGHT.read_text() == "title: Old\n"


@pytest.mark.parametrize("name", ["", ".", "a\0.yaml", "x" * 300 + ".yaml", "night.yaml/a.yaml"])
def test_a_name_that_is_no_file_gets_a_sentence(client, name):
    answer = opened(client, name)
    assert answer.status_code in (404, 422)
    assert answer.json()["error"].endswith(".")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("imp.md", STATBLOCK),
        ("copied.md", TEXT_BLOCK),
        ("titled.md", f"---\ntitle: Imp\n---\n{STATBLOCK}"),
        ("cards.yaml", CARDS),
        ("imp.json", '{"name": "Mud Imp", "armor_class": 12, "hit_points": 7}'),
        ("party.csv", "name,hp\nAda,9\n"),
        ("compose.yaml", "name: site\nservices: {}\nvolumes: {}\n"),
    ],
)
def test_other_tools_files_are_never_written(client, name, text):
    write(text, name)
    assert listed(client)[name] == "other"
    assert "belongs to another tool" in save(client, "title: New\n", name=name).json()["error"]
    assert Path(name).read_text() == text


def test_all_that_we_ship_and_any_broken_night_can_be_changed(client):
    ours = [*DATA.glob("examples/*.yaml"), *DATA.glob("starters/*/*.yaml")]
    for number, path in enumerate([*ours, *TEMPLATES.glob("handouts/*/*.md")]):
        shutil.copy(path, f"{number}{path.suffix}")
    for number, text in enumerate(
        ["", "# later\n", "heroes: [\n", "titel: A\nhjälter: []\nstrder: []\n"]
    ):
        write(text, f"broken-{number}.yaml")
    write(f"---\ntitle: Imps\npaper: a4\n---\n{STATBLOCK}", "imps.md")
    write(f"---\ntitle: Imps\n---\n{TEXT_BLOCK}", "quoting.md")
    write("heroes:\n  - name: Ada\n", "night.yaml.txt")
    kinds = listed(client)
    assert kinds == {name: "handout" if name.endswith(".md") else "night" for name in kinds}


def test_half_typed_text_does_not_lock_the_file(client):
    assert save(client, CARDS).json()["kind"] == "night"
    assert save(client, "title: Back\n").is_success


def test_the_list_has_titles_and_only_what_is_of_use(client):
    write('titel: "Kväll: två" # mine\r\nhjältar: [\r\n', "två.yml")
    write("Only text.\n", "plain.md")
    for name in (".hidden.yaml", "tool.exe", "vault/imp.md", "map.png"):
        write("x", name)
    titles = {"map.png": "map", "night.yaml": "Old", "plain.md": "plain", "två.yml": "Kväll: två"}
    assert listed(client, "title") == titles
    assert client.get("api/folder").json()["folders"] == ["vault"]


def test_an_upload_gets_a_free_name_in_the_folder_itself(client):
    Path("party-2.csv").symlink_to("not-yet.csv")
    typed = ["party.csv", "party.csv", "../party.csv", "C:\\Users\\ada\\party.csv", "night.yaml"]
    names = [upload(client, name).json()["name"] for name in [*typed, ".a:b.png"]]
    assert names == [
        *("party.csv", "party-3.csv", "party-4.csv", "party-5.csv"),
        *("night-2.yaml", "a-b.png"),
    ]
    assert NIGHT.read_text() == "title: Old\n"
    assert not Path("not-yet.csv").exists()


def test_uploads_at_the_same_time_are_all_kept(client):
    with ThreadPoolExecutor(8) as pool:
        names = pool.map(lambda n: upload(client, "a.csv", str(n)).json()["name"], range(8))
        assert [Path(name).read_text() for name in names] == list("01234567")


@pytest.mark.parametrize("name", ["conftest.py", ".bashrc", "", "..", "run.csv.exe"])
def test_an_upload_of_no_use_is_refused(client, name):
    assert "has no use for" in upload(client, name).json()["error"]
    assert list(Path().iterdir()) == [NIGHT]


def test_a_file_past_the_limit_is_not_read(client, monkeypatch):
    monkeypatch.setattr(limits, "TEXT_BYTES", 5)
    assert "over the limit" in opened(client).json()["error"]


def test_polling_tells_a_change_of_an_include_from_one_of_the_file(client):
    def poll():
        return client.get("api/revision", params={"name": "night.yaml"}).json()

    write("include: [vault]\n")
    write(STATBLOCK, "vault/imp.md")
    first = poll()
    save(client, "include: [vault]\ntitle: New\n")
    states = [poll()]
    assert states[0]["revision"] != first["revision"]
    assert states[0]["inputs"] == first["inputs"]
    for name in ("vault/imp.md", "vault/new.md", "map.png"):
        write("Changed.\n", name)
        states.append(poll())
    assert len({state["inputs"] for state in states}) == 4
