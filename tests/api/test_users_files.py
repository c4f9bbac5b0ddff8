"""Nothing of the user's is lost or skipped."""

import errno
import json
import os
import re
import shutil
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
import yaml
from fontTools.ttLib import TTFont
from PIL import Image

import frayprint
from frayprint.api.result import Result
from frayprint.cli import viewer
from frayprint.cli.watching import Watcher
from frayprint.diagnostics.problems import Problems
from frayprint.documents.theme import load_theme
from helpers.audit import pdf_text
from helpers.running import COMMAND, cli, errors, write

CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, signals or odd names")


def sheets(copies, name):
    return frayprint.protocol(output=name, copies=copies).files


def listing():
    return sorted(path.name for path in Path().iterdir())


def monster_file(name, path, **keys):
    return write({"monsters": [{"name": name, "hp": 5, "ac": 10, **keys}]}, path)


def names_from(*sources):
    return [str(monster.name) for monster in frayprint.load_monsters(sources).night.monsters]


def decomposed(name):
    return unicodedata.normalize("NFD", name)


def font_with(character, path):
    font = TTFont(next(iter(load_theme(None, Problems()).fonts.values())).path)
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[ord(character)] = table.cmap[ord("A")]
    font.save(path)


@pytest.mark.parametrize("ending", ["png", "svg"])
def test_numbered_pages_replace_only_our_own(ending):
    first, second = sheets(2, f"p.{ending}")
    assert sheets(2, f"p.{ending}") == (first, second)
    for content in (second.read_bytes() + b"edited", b"my map"):
        second.write_bytes(content)
        (error,) = errors(sheets, 2, f"p.{ending}")
        assert error.startswith(second.name) and second.read_bytes() == content


def test_pages_left_over_go_but_not_the_users_copies():
    sheets(10, "p.svg")
    shutil.copy("p-01.svg", "p-2024.svg")
    write("mine", "p-11.svg")
    Path("p-09.svg").chmod(0o444)
    sheets(2, "p.svg")
    assert listing() == ["p-09.svg", "p-1.svg", "p-11.svg", "p-2.svg", "p-2024.svg"]


def test_an_svg_from_before_the_mark_is_replaced():
    first, _ = sheets(2, "p.svg")
    marked = first.read_bytes()
    first.write_bytes(re.sub(rb"<metadata>.*\n", b"", marked))
    assert sheets(2, "p.svg")[0].read_bytes() == marked


def test_a_read_only_file_is_not_replaced():
    write("mine", "p.pdf").chmod(0o444)
    assert "read-only" in errors(sheets, 1, "p.pdf")[0]
    assert Path("p.pdf").read_text() == "mine"


@posix_only
def test_linked_folders_are_followed_once():
    monster_file("Grub", "shared/grub.yaml")
    monster_file("Outsider", "outside.yaml")
    Path("vault").mkdir()
    for name, target in {"a": "../shared", "b": "../shared", "self": ".", "up": ".."}.items():
        Path("vault", name).symlink_to(target)
    assert names_from("vault") == ["Grub"]


@posix_only
@pytest.mark.parametrize(
    "command",
    [
        "build loop",
        "monsters loop",
        "monsters look",
        "build include.yaml",
        "build font.yaml",
        "handout picture.md",
        "protocol -o loop.pdf",
        "protocol -o loop/p.svg",
        "protocol --templates look",
        "init loop/night.yaml",
    ],
)
def test_a_link_loop_is_named(command):
    Path("look").mkdir()
    for name in ("loop", "loop.pdf", "look/theme.yaml"):
        Path(name).symlink_to(Path(name).name)
    write("include: loop", "include.yaml")
    write("heroes: [Ada]\nfonts: loop", "font.yaml")
    write("![](loop)", "picture.md")
    result = cli(*command.split())
    assert result.exit_code == 1 and "round in a loop" in result.stderr


def test_watch_sees_new_recreated_and_renamed_folders():
    def build():
        return Result((), inputs=frayprint.load_monsters("vault").reading_problems().inputs)

    monster_file("Grub", "vault/a.yaml")
    watcher = Watcher(build, None)
    for change in (
        lambda: Path("vault/new").mkdir(),
        lambda: monster_file("Mite", "vault/new/b.yaml"),
        lambda: Path("vault/new").rename("vault/old"),
        lambda: shutil.rmtree("vault"),
        lambda: monster_file("Tick", "vault/c.yaml"),
    ):
        watcher.try_to_build()
        assert not watcher.has_changed()
        change()
        assert watcher.has_changed()


def test_composed_and_decomposed_names_find_each_other():
    monster_file("Grub", decomposed("å/ö/ä.yaml"))
    font_with("龍", decomposed("å/é.ttf"))
    Image.new("RGB", (9, 9)).save(decomposed("å/ü.png"))
    write("include: ö/ä.yaml\nfonts: é.ttf\nheroes: [龍]", decomposed("å/kväll.yaml"))
    write("![](ü.png)", decomposed("å/blad-ö.md"))
    monster_file("Mite", "é/m.yaml")
    assert cli("protocol", "å/kväll.yaml", "--templates", "å", "-o", "å").exit_code == 0
    assert cli("handout", "å/blad-ö.md", "-o", "å/h.pdf").exit_code == 0
    assert names_from("å/ö", decomposed("é")) == ["Grub", "Mite"]
    assert len(listing()) == 2


@posix_only
@pytest.mark.parametrize(
    "command",
    [
        "check {}.yaml",
        "check {}.yaml --json",
        "check {}.yaml {}",
        "check --{}",
        "--{}",
        "{}",
        "protocol {}.yaml",
        "protocol --paper {}",
        "search {}",
        "init {}-new",
        "build {}-missing",
    ],
)
def test_no_control_code_reaches_the_terminal(command):
    name = "B\x1b]0;T\a\x9b\u202e"
    hero = r'{name: "B\e]0;T\a\x9b\u202e", class: Wizard}'
    write(f"heroes: [{hero}]\nencounters: [{{name: e, monsters: [Ogre]}}]", f"{name}.yaml")
    output = cli(*(word.replace("{}", name) for word in command.split())).output
    assert output and not CONTROL.search(output)


def test_monsters_of_one_name_are_told_apart():
    monster_file("Grub", "v/a.yaml")
    monster_file("Grub", "v/b.yaml", source="Big Book")
    monster_file("Grub", "v/c.yaml", ac=14)
    cli("import", "v", "-o", "all.yaml")
    assert names_from("v") == names_from("all.yaml") == ["Grub", "Grub (Big Book)", "Grub (c)"]


def test_import_keeps_the_base_of_a_namesake():
    write("monsters: [{name: Ogre, based_on: Ogre, ac: 19}]", "v/a.yaml")
    monster_file("Ogre", "v/b.yaml")
    cli("import", "v", "-o", "all.yaml")
    assert yaml.safe_load(Path("all.yaml").read_text())["monsters"][0]["based_on"] == "Ogre (b)"


def test_a_real_page_keeps_all_its_monsters(corpus):
    page = corpus / "open5e-v1-page.json"
    cli("import", page, "-o", "all.yaml")
    names = names_from("all.yaml")
    assert len(set(names)) == len(json.loads(page.read_bytes())["results"])
    assert names == names_from(page)
    encounter = {"name": "All", "monsters": [name for name in names if "Acolyte" in name]}
    night = write({"include": "all.yaml", "heroes": ["Ada"], "encounters": [encounter]})
    assert len(frayprint.load(night).night.monsters) == 3
    assert frayprint.build(night).files and frayprint.monsters("all.yaml").files


def test_open_on_windows(monkeypatch):
    opened = []
    with monkeypatch.context() as patch:
        patch.setattr(os, "startfile", opened.append, raising=False)
        patch.setattr(sys, "platform", "win32")
        assert viewer.open_in_viewer(Path("p.pdf")) is None
    assert opened == [Path("p.pdf").absolute()]


@posix_only
def test_open_says_when_it_cannot(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "found no program" in cli("protocol", "--open").stderr
    for program in ("open", "xdg-open"):
        write("#!/bin/sh\nexit 3", program).chmod(0o755)
    assert "felkod 3" in cli("protocol", "--open", "--language", "sv").stderr


@pytest.mark.parametrize(
    ("number", "english", "swedish"),
    [
        (errno.ENOSPC, "Free some space", "Frigör utrymme"),
        (errno.EPERM, "permission", "behörighet"),
        (errno.EROFS, "another disk", "annan disk"),
        (errno.ENAMETOOLONG, "shorter name", "kortare namn"),
        (errno.EEXIST, "Move that file", "Flytta den filen"),
        (errno.EBUSY, "Close it", "Stäng den"),
    ],
)
def test_advice_fits_the_error(monkeypatch, number, english, swedish):
    def refuse(*_, **__):
        raise OSError(number, "The system's words")

    monkeypatch.setattr(Path, "mkdir", refuse)
    assert english in cli("init").stderr
    told = cli("init", "--language", "sv").stderr
    assert swedish in told and "system's" not in told


@posix_only
@pytest.mark.parametrize("module", ["frayprint.cli.process", "typer", "pydantic", "reportlab"])
def test_ctrl_c_at_any_stage(module):
    script = f"""if True:
        import signal, sys
        signal.signal(signal.SIGINT, signal.default_int_handler)
        def interrupt(event, details):
            if event == "import" and details[0] == {module!r}:
                signal.raise_signal(signal.SIGINT)
        sys.addaudithook(interrupt)
        from frayprint.__main__ import main
        main()
    """
    run = subprocess.run([sys.executable, "-c", script, "protocol"], capture_output=True)
    assert (run.returncode, run.stderr.strip(), listing()) == (130, b"", [])


@posix_only
@pytest.mark.parametrize("argument", ["--help", "schema"])
def test_a_closed_pipe(argument):
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*COMMAND, argument], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (1, b"")


def test_a_font_named_twice_and_two_fonts_of_one_name():
    font_with("龍", "a.ttf")
    font_with("虎", "b.ttf")
    shutil.copy("a.ttf", "copy.ttf")
    night = write("fonts: [a.ttf, ./a.ttf, copy.ttf, b.ttf]\nheroes: [龍虎]")
    assert "龍虎" in pdf_text(frayprint.protocol(night).files[0])


def test_a_handout_finds_a_decomposed_include():
    write("Bäst i test.", unicodedata.normalize("NFD", "början.md"))
    handout = write('{% include "början.md" %}', "bok.md")
    assert "Bäst i test." in pdf_text(frayprint.handout(handout).files[0])
