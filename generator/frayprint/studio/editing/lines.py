"""Finds the lines that belong to an item or a key, its comments included."""

import re
from typing import NamedTuple

from frayprint.studio.editing.spans import YamlSpan

_COMMENTS_AND_BLANKS = re.compile(r"(?:[ \t]*(?:#.*)?\n)*")
_COMMENT_LINE = re.compile(r"^([ \t]*)#.*\n", re.M)


class Splice(NamedTuple):
    start: int
    end: int
    text: str = ""


def spliced(text: str, *splices: Splice) -> str:
    for splice in sorted(splices, key=lambda each: each[:2])[::-1]:
        text = text[: splice.start] + splice.text + text[splice.end :]
    return text


def line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def line_end(text: str, offset: int) -> int:
    """Where the next line starts."""
    return text.index("\n", offset) + 1


def column_of(text: str, offset: int) -> int:
    # Our reader takes a tab for two spaces.
    return len(text[line_start(text, offset) : offset].replace("\t", "  "))


def starts_line(text: str, offset: int) -> bool:
    return not text[line_start(text, offset) : offset].strip()


def comment_after(text: str, offset: int) -> str:
    """With the spaces before it, if nothing but a comma stands between."""
    rest = text[offset : line_end(text, offset) - 1].removeprefix(",")
    return rest if rest.lstrip().startswith("#") else ""


def entry_start(text: str, child: YamlSpan) -> int:
    """Where a value's key is, or an item's dash."""
    if child.key or child.is_in_flow:
        return (child.key or child).outer_start
    dash = text.rindex("-", 0, child.outer_start)
    while "#" in text[line_start(text, dash) : dash]:
        dash = text.rindex("-", 0, dash)
    return dash


class Lines(NamedTuple):
    """Those of one item or key, outside brackets."""

    # Where the comments above it start, where its own first line does, and where the next does.
    top: int
    start: int
    end: int


def lines_of(text: str, child: YamlSpan) -> Lines:
    assert child.parent
    start = top = line_start(text, entry_start(text, child))
    position = child.parent.children.index(child)
    if position:
        ceiling = _end_of(text, child.parent.children[position - 1])
    else:
        # The comments at the top of a file are about all of it.
        ceiling = 0 if child.parent.parent else start
    while top > ceiling and _COMMENT_LINE.match(text, line_start(text, top - 1)):
        top = line_start(text, top - 1)
    return Lines(top, start, _end_of(text, child))


def _end_of(text: str, child: YamlSpan) -> int:
    """Comments that follow it and stand further in are its own."""
    column = column_of(text, entry_start(text, child))
    end = line_end(text, child.end)
    following = _COMMENTS_AND_BLANKS.match(text, end)
    assert following
    for comment in _COMMENT_LINE.finditer(text, end, following.end()):
        if len(comment[1]) <= column:
            break
        end = comment.end()
    return end


def without_anchors(text: str, start: int, end: int, span: YamlSpan) -> str:
    """A stretch of the text, fit to stand a second time in the file."""
    cuts = []
    for each in span.walk():
        if each.anchor and each.kind != "alias":
            first = text.index(f"&{each.anchor}", each.outer_start)
            last = first + len(f"&{each.anchor}")
            if each.is_block and not each.key and not text[last : each.start].strip():
                last = each.start
            elif text[first - 1] == " ":
                first -= 1
            else:
                last = each.start
            cuts.append(Splice(first - start, last - start))
    return spliced(text[start:end], *cuts)
