"""Finds the plug-ins' fenced blocks in a note.

The Markdown parser is slow, so it is given only the lines that can open or close a block. Most
notes have the same few, and so share one answer.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_PLUGIN_LANGUAGES = ("statblock", "encounter", "encounter-table")
# A block inside a fence of one of these is shown as its source, and is only an example.
_EXAMPLE_LANGUAGES = ("md", "markdown", "text", "yaml")
_FENCE_LINE = re.compile(
    r"(?P<margin>[>\s]*(?:[-*+] +|\d+[.)] +)?)(?P<fence>`{3,}(?!.*`)|~{3,})\s*(?P<language>[\w-]*)"
)


class Fence(NamedTuple):
    language: str
    # What stands before the opening fence, such as a callout's '>'.
    margin: str
    # The indexes of the lines between the fences.
    lines: range


class _Edge(NamedTuple):
    """A line that can open or close a block."""

    line: int
    text: str
    margin: str = ""
    language: str = ""


class _Span(NamedTuple):
    """Indexes among the edges."""

    opening: int
    # The closing fence, or else the first edge that is outside.
    end: int
    is_closed: bool


def plugin_fences(lines: list[str]) -> Iterator[Fence]:
    """Each is parsed from its own opening, so no admonition or stray fence can swallow it."""
    edges = list(_edges(lines))
    examples = _example_edges(edges)
    openings = [
        index
        for index, edge in enumerate(edges)
        if edge.language in _PLUGIN_LANGUAGES and index not in examples
    ]
    edges.append(_Edge(len(lines), ""))
    for index, next_opening in pairwise([*openings, len(edges) - 1]):
        spans = _spans(tuple(edge.text for edge in edges[index:next_opening]))
        end = index + spans[0].end if spans else next_opening
        opening = edges[index]
        yield Fence(opening.language, opening.margin, range(opening.line + 1, edges[end].line))


def _edges(lines: list[str]) -> Iterator[_Edge]:
    is_in_callout = False
    for index, line in enumerate(lines):
        if ("```" in line or "~~~" in line) and (found := _FENCE_LINE.match(line)):
            is_in_callout = ">" in found["margin"]
            # Without indentation, which Obsidian forgives, and which is lost on a list's item.
            text = "> " * found["margin"].count(">") + line[found.start("fence") :]
            yield _Edge(index, text, found["margin"], found["language"].lower())
        elif is_in_callout and not line.lstrip().startswith(">"):
            is_in_callout = False
            yield _Edge(index, "")


def _example_edges(edges: list[_Edge]) -> set[int]:
    if not any(edge.language in _EXAMPLE_LANGUAGES for edge in edges):
        return set()
    return {
        index
        for span in _spans(tuple(edge.text for edge in edges))
        # It holds a whole block, with both its fences.
        if span.is_closed and edges[span.opening].language in _EXAMPLE_LANGUAGES
        if not edges[span.end - 1].language
        for index in range(span.opening, span.end)
    }


@lru_cache(maxsize=256)
def _spans(edge_texts: tuple[str, ...]) -> tuple[_Span, ...]:
    spans = []
    for token in _parser().parse("".join(f"{text}\n" for text in edge_texts)):
        if token.type == "fence" and token.map:
            opening, after = token.map
            end = opening + 1 + token.content.count("\n")
            spans.append(_Span(opening, end, is_closed=end < after))
    return tuple(spans)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["fence", "blockquote"])
