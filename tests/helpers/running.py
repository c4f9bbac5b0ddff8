"""Writes a user's files, and runs Frayprint on them."""

import sys
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest
import yaml
from typer.testing import CliRunner

import frayprint
from frayprint.cli.app import application
from frayprint.diagnostics.problems import Problems
from frayprint.loading.decks import read_deck
from frayprint.loading.nights import read_scenario

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
COMMAND = [sys.executable, "-m", "frayprint"]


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


def read_night(path, problems):
    """Whatever its mistakes, and before any system has seen it."""
    return read_scenario(path, problems).night


@cache
def monsters_of(edition):
    problems = Problems()
    found = read_deck(["bestiary"], problems, edition).monsters
    problems.stop_on_errors()
    return {monster.name: monster for monster in found}


def sound_night(content):
    """From a file, a text or data. A mistake in it fails the test."""
    problems = Problems()
    found = read_night(content if isinstance(content, Path) else write(content), problems)
    problems.stop_on_errors()
    return found
