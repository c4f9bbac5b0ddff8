"""Finds the fenced blocks of an Obsidian note, and what stands in for them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from frayprint.importers.tracker_text import inline_creatures
from frayprint.yamltree import Place

_FRONT_MATTER = re.compile(r"---\n(?P<body>.*?\n)---\s*$", re.DOTALL | re.MULTILINE)
_IS_STATBLOCK = re.compile(r"^statblock: *[\"']?true", re.MULTILINE)
_OPENING = re.compile(r"(?P<margin>[>\s]*)(?P<fence>`{3,}|~{3,})\s*(?P<language>[\w-]*)")
_SHORTEST_FENCE = 3
_INLINE_ENCOUNTER = re.compile(r"`encounter: *([^`]+)`")


class NoteBlock(NamedTuple):
    language: str
    # Without its indentation and any callout's '>'.
    body: str
    start: Place


def note_blocks(text: str, file: str) -> Iterator[NoteBlock]:
    front_matter = _FRONT_MATTER.match(text)
    if front_matter and _IS_STATBLOCK.search(front_matter["body"]):
        yield NoteBlock("statblock", front_matter["body"], Place(file, 2, 1))
    lines = enumerate(text.split("\n"), 1)
    for number, line in lines:
        for creatures in _INLINE_ENCOUNTER.findall(line):
            yield _inline_encounter(creatures, file, number)
        opening = _OPENING.match(line)
        if opening and not _wraps_other_blocks(opening):
            body = _take_body(lines, opening)
            yield _fenced_block(opening, body, file, number + 1)


def _inline_encounter(creatures: str, file: str, line: int) -> NoteBlock:
    """As a block that starts one line up, which puts its first creature on the right line."""
    items = [f"- {creature}" for creature in inline_creatures(creatures)]
    return NoteBlock("encounter", "\n".join(["creatures:", *items]), Place(file, line - 1, 1))


def _wraps_other_blocks(opening: re.Match[str]) -> bool:
    """An admonition does, and closes with a longer fence that has no language."""
    if opening["language"]:
        return opening["language"].startswith("ad-")
    return len(opening["fence"]) > _SHORTEST_FENCE


def _take_body(lines: Iterator[tuple[int, str]], opening: re.Match[str]) -> list[str]:
    """Uses up the lines as far as the closing fence."""
    callout_depth = opening["margin"].count(">")
    callout_marks = re.compile(rf"(?:\s*>){{0,{callout_depth}}}")
    body = []
    for _, line in lines:
        if line.lstrip("> \t").startswith(opening["fence"]):
            break
        body.append(callout_marks.sub("", line, count=1))
    return body


def _fenced_block(opening: re.Match[str], body: list[str], file: str, first_line: int) -> NoteBlock:
    indent = min((len(line) - len(line.lstrip(" ")) for line in body if line.strip()), default=0)
    column = len(opening["margin"].rstrip()) + indent + 1
    text = "\n".join(line[indent:] for line in body)
    return NoteBlock(opening["language"].lower(), text, Place(file, first_line, column))
