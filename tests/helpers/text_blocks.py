"""Reads every stat block in a text at once."""

from typing import NamedTuple

from frayprint.diagnostics.problems import Problems
from frayprint.importers.text_blocks.reading import list_text_blocks


class TextBlocks(NamedTuple):
    monsters: list
    # A place and a message for each.
    notes: list


def read_text_blocks(text, fallback_name="Monster"):
    problems = Problems()
    monsters = [listed.read(problems) for listed in list_text_blocks(text, "", fallback_name)]
    return TextBlocks(monsters, [(note.place, note.what) for note in problems.listed()])
