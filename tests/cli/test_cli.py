"""The command line as users and scripts meet it."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import jsonschema
import pytest
import yaml

import frayprint
from frayprint.cli.app import COMMANDS
from frayprint.resources import DATA
from helpers.audit import bookmarks, pdf_text
from helpers.running import COMMAND, SAMPLES, cli, write

BARROW = SAMPLES / "barrow.yaml"


def run(*arguments, **environment):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        capture_output=True,
        env=os.environ | environment,
        check=False,
    )


def test_build_says_what_is_in_the_pdf_and_what_to_cut():
    assert cli("build", BARROW).stdout.replace("\\", "/").splitlines() == [
        "Wrote output/barrow.pdf, 6 pages:",
        "      1-3  2 CONFL protocols and a blank one",
        "      4-5  15 action and hero cards",
        "        6  4 monster cards",
        "Print at 100% (actual size), one-sided. Cut pages 4-6.",
    ]
    assert [title for level, title in bookmarks("output/barrow.pdf") if level == 0] == [
        "CONFL protocol",
        "Action cards",
        "Monster cards",
    ]
    assert (
        "two-sided, flipped on the long edge" in cli("build", BARROW, "--backs", "long-edge").stdout
    )


def test_the_pdf_is_fit_to_print():
    content = frayprint.build(SAMPLES / "alley.yaml").files[0].read_bytes()
    for entry in (b"/PrintScaling /None", b"/Lang (sv)", b"/Title (Natt i hamnkvarteren)"):
        assert entry in content
    assert content.count(b"/Type0") == content.count(b"/FontFile2") > 0


def test_the_same_input_gives_the_same_bytes_in_any_process():
    for seed in "12":
        run(
            "build",
            DATA / "examples" / "grave-goods.yaml",
            "-o",
            f"{seed}.pdf",
            PYTHONHASHSEED=seed,
        )
    here = frayprint.build(DATA / "examples" / "grave-goods.yaml").files[0]
    assert Path("1.pdf").read_bytes() == Path("2.pdf").read_bytes() == here.read_bytes()


def test_default_names_and_other_formats():
    for arguments in (
        ["protocol"],
        ["board", BARROW],
        ["monsters", "Rat"],
        ["cards", "-o", "output/c.svg"],
        ["protocol", "-o", "output/p.png"],
    ):
        assert cli(*arguments).exit_code == 0
    assert {path.name for path in Path("output").iterdir()} == {
        "protocol.pdf",
        "barrow-board.pdf",
        "monsters.pdf",
        "c-1.svg",
        "c-2.svg",
        "p.png",
    }


def test_an_option_beats_the_file():
    cli("protocol", write("language: sv"), "--language", "EN", "-o", "out.pdf")
    assert "Whom monsters hate" in pdf_text("out.pdf")


def test_check_writes_nothing_and_has_no_key_for_an_unused_system():
    (first, _) = json.loads(cli("check", SAMPLES / "alley.yaml", "--json").stdout)["encounters"]
    assert list(first) == ["name", "difficulty", "board"]
    assert (
        first["board"]["opening"][1].items()
        >= {"name": "Tjuv", "side": "Monsters", "position": 15}.items()
    )
    assert "On Doris: Skeleton A (Doris strikes first)" in cli("check", BARROW).stdout
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("build missing.yaml", 1),
        ("monsters Skelton", 1),
        ("build " + "x" * 300, 1),
        ("handout " + "x" * 300, 1),
        ("handout conf", 1),
        ("build", 2),
        ("cards --paper a9", 2),
        ("cards --card-size 1x1", 2),
        ("protocol --copies 1000", 2),
        ("cards --system gurps", 2),
        ("cards -o a.docx", 2),
        ("figure map", 2),
        ("cards --bleed nan", 2),
    ],
)
def test_exit_status(arguments, status):
    result = cli(*arguments.split())
    assert result.exit_code == status and result.stderr


@pytest.mark.parametrize("language", ["en", "sv"])
def test_the_starter_builds_without_a_note(language):
    cli("init", "--language", language)
    assert frayprint.build("night.yaml").notes == ()
    assert Path(re.search(r"\$schema=(\S+)", Path("night.yaml").read_text("utf-8"))[1]).is_file()


@pytest.mark.parametrize(
    ("language", "system", "weapon"), [("en", "board", "Gatepost"), ("sv", "Bräde", "Grindstolpe")]
)
def test_the_boards_starter_is_a_night_without_confl(language, system, weapon):
    cli("init", "--system", system, "--language", language)
    result = frayprint.build("night.yaml")
    assert result.notes == () and "CONFL" not in result.summary
    assert weapon in "".join(pdf_text(result.files[0]))


def test_a_starter_for_an_unknown_system_is_refused_with_a_guess():
    result = cli("init", "--system", "bord")
    assert result.exit_code == 2 and "'board'" in result.stderr
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        ("init", "night.yaml"),
        ("import Rat -o night.yaml", "night.yaml"),
        ("templates .", "theme.yaml"),
    ],
)
def test_a_users_file_is_never_overwritten_unasked(arguments, name):
    path = write("mine", name)
    result = cli(*arguments.split())
    assert result.exit_code == 1 and "--force" in result.stderr
    assert list(Path().iterdir()) == [path] and path.read_text() == "mine"
    assert cli(*arguments.split(), "--force").exit_code == 0 and path.read_text("utf-8") != "mine"


def test_the_schema_accepts_what_we_accept_and_no_unknown_key():
    validator = jsonschema.Draft7Validator(json.loads(cli("schema").stdout))
    for path in (
        *SAMPLES.glob("*.yaml"),
        *(DATA / "examples").rglob("*.yaml"),
        *(DATA / "starters").rglob("*.yaml"),
    ):
        validator.validate(
            yaml.load(path.read_text("utf-8"), yaml.BaseLoader)
            if "typed" in path.name
            else yaml.safe_load(path.read_text("utf-8"))
        )
    for system in ("confl", "board"):
        validator.validate(
            {
                "rules": {
                    system: yaml.safe_load((DATA / "rules" / f"{system}.yaml").read_text("utf-8"))
                }
            }
        )
    assert validator.is_valid({"heroes": [{"name": "A", "motto": "Onward"}]})
    assert not validator.is_valid({"encounters": [{"name": "A", "seting": "hill"}]})


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example(command):
    assert f"Example: frayprint {command}" in cli(command, "--help").stdout


def test_version_and_completion():
    assert cli("--version").stdout == f"frayprint {frayprint.__version__}\n"
    offered = run(
        _FRAYPRINT_COMPLETE="complete_bash", COMP_WORDS="frayprint b", COMP_CWORD="1"
    ).stdout
    assert offered.split() == [b"build", b"board"]


def test_a_console_that_is_not_utf8():
    result = run("check", SAMPLES / "as-typed.yaml", PYTHONIOENCODING="cp1252")
    assert result.returncode == 0 and b"Brass Annie" in result.stdout


def test_check_loads_no_drawing_code():
    loaded = run("check", BARROW, PYTHONPROFILEIMPORTTIME="1").stderr
    assert b"frayprint.systems.confl.rules" in loaded and not re.search(
        rb"reportlab|jinja2|markdown_it|frayprint.documents", loaded
    )


def test_open_launches_the_result(monkeypatch):
    opened = []
    monkeypatch.setattr("frayprint.cli.viewer.open_in_viewer", opened.append)
    cli("protocol", "--open", "-o", "p.pdf")
    assert opened == [Path("p.pdf")]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_progress_and_colour_show_only_at_a_terminal():
    def at_terminal(*arguments, **environment):
        reader, terminal = os.openpty()
        script = (
            "from frayprint.cli import console; console.PATIENCE = 0;"
            "from frayprint.__main__ import main; main()"
        )
        env = {key: value for key, value in os.environ.items() if key != "NO_COLOR"} | environment
        subprocess.run(
            [sys.executable, "-c", script, *arguments],
            stderr=terminal,
            stdout=subprocess.DEVNULL,
            env=env,
            check=False,
        )
        shown = os.read(reader, 9999)
        os.close(reader)
        os.close(terminal)
        return shown

    assert b"Cards  [#" in at_terminal("monsters", "Rat")
    assert run("monsters", "bestiary").stderr == b""
    assert b"\x1b[" in at_terminal("check", "missing.yaml")
    assert b"\x1b[" not in at_terminal("check", "missing.yaml", NO_COLOR="1")


def test_watch_follows_an_include_and_lives_through_an_error():
    write("heroes: [{name: Ada, class: Monk}]", "sub/party.yaml")
    log, pdf = Path("log.txt"), Path("out.pdf")

    def until(is_done, change=None):
        for _ in range(100):
            if change:
                write(change, "sub/party.yaml")
            time.sleep(0.3)
            if is_done():
                return
        pytest.fail(log.read_text())

    command = [*COMMAND, "protocol", write("include: sub/party.yaml"), "--watch", "-o", pdf]
    with (
        log.open("w") as stream,
        subprocess.Popen(command, stdout=stream, stderr=stream) as process,
    ):
        try:
            until(pdf.exists)
            until(lambda: "party.yaml:1:" in log.read_text(), "heroes: [")
            assert "Ada" in pdf_text(pdf)
            until(lambda: "Bram" in pdf_text(pdf), "heroes: [{name: Bram, class: Monk}]")
        finally:
            process.terminate()
