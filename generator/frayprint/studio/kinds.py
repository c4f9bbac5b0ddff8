"""Tells our own files, which the studio may change, from those that it only reads."""

import re
from pathlib import Path
from typing import Literal

from frayprint.diagnostics.problems import FrayprintError, Problems
from frayprint.diagnostics.suggestions import LIKELY_SLIP, nearest
from frayprint.documents.handout.front_matter import front_matter
from frayprint.files import tidy_text
from frayprint.importers.obsidian.notes import read_note
from frayprint.loading.sources import formats
from frayprint.scenario.model import ScenarioHead
from frayprint.scenario.vocabulary import spellings
from frayprint.yaml_files import parse_one_document
from frayprint.yamltree import NOWHERE, fold

FileKind = Literal["night", "handout", "other"]
NIGHT_SUFFIXES = (".yaml", ".yml")
HANDOUT_SUFFIX = ".md"
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
# All that a night or a handout can make use of.
USEFUL_SUFFIXES = (*formats.SUFFIXES, *PICTURE_SUFFIXES, ".svg", *FONT_SUFFIXES)
# Many tools' files have a name or a title, so those alone do not make a night.
_COMMON_KEYS = ("title", "language", "include", "rules")


def kind_of(path: Path, text: str) -> FileKind:
    text = tidy_text(text)
    try:
        if path.suffix.lower() == HANDOUT_SUFFIX:
            return "handout" if _is_handout(path, text) else "other"
        if path.suffix.lower() in (*NIGHT_SUFFIXES, ".txt") and formats.is_yaml(path, text):
            return "night" if _is_night(path, text) else "other"
    except FrayprintError:
        return "night" if path.suffix.lower() in NIGHT_SUFFIXES else "other"
    return "other"


def _is_night(path: Path, text: str) -> bool:
    """One that cannot be parsed is, so that it can be mended."""
    contents = formats.parse_yaml_source(text, path, Problems())
    document = contents.scenario
    if not isinstance(document, dict):
        return not contents.monsters and not isinstance(document, list)
    ours = ScenarioHead.spellings()
    guesses = [nearest(fold(key), ours, LIKELY_SLIP) for key in document]
    known = [ours[guess] for guess in guesses if guess]
    return len(known) * 2 >= len(document) or any(key not in _COMMON_KEYS for key in known)


def _is_handout(path: Path, text: str) -> bool:
    """A note with creatures in it is a vault's, unless it says how it is to be printed."""
    settings = front_matter(text, path, Problems()).settings
    if settings.paper or settings.columns or settings.contents:
        return True
    note = formats.parse_source(text, path, Problems())
    # A titled text may well quote a stat block, but has no plug-in's block for it.
    monsters = read_note(text, path).monsters if settings.title else note.monsters
    return not (monsters or note.heroes or note.encounters or note.mentions)


def title_in(text: str) -> str:
    """From its line alone, which is quick and works in a broken file. It may be empty."""
    any_key = "|".join(spellings("keys", ("title",)))
    line = re.search(rf"^(?:{any_key})[ \t]*:.*", tidy_text(text), re.MULTILINE | re.IGNORECASE)
    pair = parse_one_document(line[0], NOWHERE, Problems()) if line else None
    title = next(iter(pair.values())) if isinstance(pair, dict) and pair else ""
    return str(title) if isinstance(title, str) else ""
