"""The plug-ins' blocks in an Obsidian note, and what stands in for them."""

import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from frayprint.importers.front_matter import FRONT_MATTER
from frayprint.importers.obsidian.fences import Fence, plugin_fences
from frayprint.importers.obsidian.tracker_text import inline_creatures
from frayprint.yamltree import Place

_INLINE_ENCOUNTER = re.compile(r"`encounter: *([^`]+)`")


class NoteBlock(NamedTuple):
    language: str
    # Without its indentation and any callout's '>'.
    body: str
    start: Place


def front_matter(text: str, file: str) -> NoteBlock | None:
    found = FRONT_MATTER.match(text)
    return NoteBlock("statblock", found["body"], Place(file, 2, 1)) if found else None


def note_blocks(text: str, file: str) -> list[NoteBlock]:
    """In the note's own order."""
    lines = text.split("\n")
    blocks = [_fenced_block(fence, lines, file) for fence in plugin_fences(lines)]
    if "`encounter:" in text:
        blocks += _inline_encounters(lines, file)
    return sorted(blocks, key=lambda block: block.start.line)


def _inline_encounters(lines: list[str], file: str) -> Iterator[NoteBlock]:
    """As blocks that start one line up, which puts the first creature on the right line."""
    for line_above, line in enumerate(lines):
        for creatures in _INLINE_ENCOUNTER.findall(line):
            items = [f"- {creature}" for creature in inline_creatures(creatures)]
            body = "\n".join(["creatures:", *items])
            yield NoteBlock("encounter", body, Place(file, line_above, 1))


def _fenced_block(fence: Fence, lines: list[str], file: str) -> NoteBlock:
    body = lines[fence.lines.start : fence.lines.stop]
    if callout_depth := fence.margin.count(">"):
        callout_marks = re.compile(rf"(?:\s*>){{0,{callout_depth}}}")
        body = [callout_marks.sub("", line, count=1) for line in body]
    text = "\n".join(body)
    first_line = next((line for line in body if line.strip()), "")
    indent = len(first_line) - len(first_line.lstrip())
    column = fence.margin.rfind(">") + 1 + indent + 1
    start = Place(file, fence.lines.start + 1, column)
    return NoteBlock(fence.language, textwrap.dedent(text) if indent else text, start)
