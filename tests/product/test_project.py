"""The project keeps its own promises: of structure, of packaging and in the manual."""

import ast
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import zipfile
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
import typer

from frayprint.api.schema import schema, schema_text
from frayprint.cli.app import application
from frayprint.diagnostics.problems import Problems
from frayprint.systems.registry import SYSTEM_NAMES
from frayprint.words import load_words
from helpers.running import ROOT, cli, write

SOURCE = ROOT / "generator" / "frayprint"
ARCHITECTURE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
# From the top down, as the first column of the first table has them.
MAP = re.search(r"^\|.*?\n\n", ARCHITECTURE, re.M | re.S)[0]
LAYERS = [
    name for cell in re.findall(r"^\| (`.*?) \|", MAP, re.M) for name in re.findall(r"`(\w+)", cell)
]
SCENARIO_RECORDS = ("Hero", "Monster", "Action", "Encounter", "Entry")
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def imports():
    """Each module's path in the package, with that of each thing of ours that it imports."""
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "frayprint":
                for alias in node.names:
                    yield (
                        path.relative_to(SOURCE).with_suffix("").parts,
                        (*node.module.split(".")[1:], alias.name),
                    )


def test_imports_point_one_way():
    upward = [
        (own, other)
        for own, other in imports()
        if own[0][0] != "_" and LAYERS.index(other[0]) < LAYERS.index(own[0])
    ]
    assert upward == []


def test_the_studios_scripts_import_one_way_and_only_names_that_exist():
    imported = {}
    for script in (SOURCE / "studio" / "static").rglob("*.js"):
        imported[script] = set()
        lines = re.findall(
            r'^import (?:\{ (.*) \}|.*) from "(.*)";', script.read_text("utf-8"), re.M
        )
        for names, address in lines:
            other = (script.parent / address).resolve()
            imported[script].add(other)
            exported = re.findall(r"^export (?:async )?\w+ (\w+)", other.read_text("utf-8"), re.M)
            assert set(re.findall(r"\w+", names)) <= set(exported), (script.name, address)
    # It raises if there is a cycle.
    assert len(list(TopologicalSorter(imported).static_order())) == len(imported)


def test_the_architecture_names_every_part_and_only_files_that_exist():
    parts = {path.stem for path in SOURCE.iterdir() if path.name[0].islower()} - {"py"}
    assert parts == set(LAYERS)
    folders = ("generator", "data", "templates", "tests", "tools", "docs")
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*")]
    own_files = ARCHITECTURE.partition("FRAYPRINT_CORPUS")[0]
    named = re.findall(r"`([\w*/-]+(?:/|\.(?:py|js|yaml|md)))`", own_files)
    paths += [ROOT / folder for folder in folders]
    assert [name for name in named if not any(path.match(name) for path in paths)] == []


def test_layout_knows_no_games_and_no_system_knows_another():
    for own, other in imports():
        assert not (
            own[0] in ("typeset", "exporters") and other[0] in ("loading", "bestiary", "scenario")
        )
        assert set(other[:2]) & set(SYSTEM_NAMES) <= set(own), (own, other)


def test_both_languages_have_the_same_keys_and_slots():
    english, swedish = (
        {
            key: set(re.findall(r"\{\w+\}", phrase))
            for key, phrase in load_words(language, None, Problems()).phrases.items()
        }
        for language in ("en", "sv")
    )
    assert english == swedish


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manuals_examples_run_and_its_links_lead_somewhere(page):
    text = page.read_text("utf-8")
    for _, language, title, body in re.findall(
        r'^(`{3,})(\w+)(?: title="(.*?)")?\n(.*?)^\1$', text, re.M | re.S
    ):
        if title:
            write(body, title)
        if language == "python":
            runpy.run_path(title)
        if language == "yaml":
            assert cli("check", title).exit_code == 0
        for line in body.splitlines() if language == "sh" else ():
            if line.startswith("frayprint "):
                assert cli(*shlex.split(line, comments=True)[1:]).exit_code == 0, line
    for target, anchor in re.findall(
        r"\]\((?!http)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`]*`", "", text)
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def test_every_command_option_and_key_is_documented():
    group, manual = (
        typer.main.get_command(application()),
        (ROOT / "docs" / "commands.md").read_text("utf-8"),
    )
    options = {
        flag
        for command in (group, *group.commands.values())
        for option in command.params
        for flag in option.opts
        if flag[0] == "-"
    }
    assert [
        name for name in (*options, *group.commands) if not re.search(f"`{name}[` ]", manual)
    ] == []
    records = [
        schema(),
        *(record for name, record in schema()["definitions"].items() if name in SCENARIO_RECORDS),
    ]
    manual = (ROOT / "docs" / "scenario.md").read_text("utf-8")
    assert [
        key for record in records for key in record["properties"] if f"`{key}`" not in manual
    ] == []


def test_the_manuals_schema_is_current():
    assert (ROOT / "docs" / "frayprint.schema.json").read_text("utf-8") == schema_text(), (
        "run tools/regenerate.py"
    )


def test_the_wheel_holds_the_whole_tree_and_builds_the_demo_anywhere():
    folders = {
        "generator/frayprint": "frayprint",
        "data": "frayprint/data",
        "templates": "frayprint/templates",
    }
    for folder in folders:
        shutil.copytree(
            ROOT / folder, f"copy/{folder}", ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, "copy")
    files = {
        f"{inner}/{path.relative_to(f'copy/{outer}').as_posix()}"
        for outer, inner in folders.items()
        for path in Path("copy", outer).rglob("*.*")
    }
    build = "from setuptools.build_meta import build_wheel; build_wheel('../dist')"
    subprocess.run([sys.executable, "-c", build], cwd="copy", check=True, capture_output=True)
    with zipfile.ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if "dist-info" not in name} == files
        wheel.extractall("installed")
    script = (
        "import frayprint.data as d; assert 'installed' in d.__file__;"
        "from frayprint.__main__ import main; main()"
    )
    subprocess.run(
        [sys.executable, "-c", script, "demo"],
        env=os.environ | {"PYTHONPATH": str(Path("installed").resolve())},
        check=True,
    )
    assert len(list(Path("output").glob("*.pdf"))) == 5
