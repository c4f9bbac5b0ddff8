import os
import sys
from pathlib import Path
from textwrap import dedent

import pytest
import yaml
from typer.testing import CliRunner

import frayprint
from frayprint.api import commands
from frayprint.cli.app import application

SAMPLES = Path(__file__).parent / "samples"
ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "frayprint"]


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(content, name="night.yaml"):
    """A file in the test's folder, from text or from data."""
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    text = (
        dedent(content)
        if isinstance(content, str)
        else yaml.safe_dump(content, allow_unicode=True, sort_keys=False)
    )
    path.write_text(text, "utf-8", newline="")
    return path


def cli(*arguments):
    result = CliRunner().invoke(
        application(arguments[:1]), list(map(str, arguments)), prog_name="frayprint"
    )
    assert result.exception is None or isinstance(result.exception, SystemExit), result.exception
    return result


def opening(content, system="confl", encounter=0):
    return frayprint.check(write(content)).data["encounters"][encounter][system]


def errors(job, *arguments, **options):
    with pytest.raises(frayprint.FrayprintError) as caught:
        job(*arguments, **options)
    return [str(problem) for problem in caught.value.problems if not problem.is_note]


@pytest.fixture
def pages(monkeypatch):
    """Runs a command, and gives the pages that it would have written, as values."""

    def run(command, *arguments, **options):
        with monkeypatch.context() as patch:
            patch.setattr(commands, "write", lambda document, *_, **__: document)
            return list(command(*arguments, **options).pages)

    return run


@pytest.fixture
def corpus():
    """A folder of public monster files, which are not part of the project."""
    if not (folder := os.environ.get("FRAYPRINT_CORPUS")):
        pytest.skip("FRAYPRINT_CORPUS is not set")
    return Path(folder)
