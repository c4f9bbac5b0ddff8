"""The studio's own words. Each file of `data/words/studio/<language>/` is a prefix of the keys."""

from functools import cache
from typing import Any

from frayprint.resources import DATA
from frayprint.words import flatten
from frayprint.yamltree.bundled import read_bundled

_FOLDER = DATA / "words" / "studio"
# The labels of the model's keys reach the browser with their fields.
_FIELDS = "fields"


@cache
def studio_words(language: str) -> dict[str, str]:
    return {
        key: str(phrase)
        for path in sorted((_FOLDER / language).glob("*.yaml"))
        if path.stem != _FIELDS
        for key, phrase in flatten(read_bundled(path), f"{path.stem}.")
    }


@cache
def field_words(language: str) -> dict[str, Any]:
    """By the name of a record's class and then by key, a label or [label, help]."""
    return read_bundled(_FOLDER / language / f"{_FIELDS}.yaml")
