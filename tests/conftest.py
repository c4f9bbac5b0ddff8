import os
from pathlib import Path

import pytest

from frayprint.api import commands

pytest.register_assert_rewrite("helpers")


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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
