"""Keeps an edit that goes through an alias or a merge key from reaching the other uses."""

from typing import Any

from frayprint.studio.editing import replacing
from frayprint.studio.editing.document import ParsedFile
from frayprint.studio.editing.habits import Habits
from frayprint.studio.editing.spans import YamlSpan
from frayprint.studio.editing.writing import BlockItems
from frayprint.yamltree import plain
from frayprint.yamltree.paths import FieldPath


def with_own_copy(document: ParsedFile, typed_path: FieldPath) -> str | None:
    """The text with the first borrowed value on the way made its own, or None if there is none."""
    text, span = document.text, document.root
    node: Any = document.node
    for step in typed_path:
        assert span
        node = node[step]
        child = span.child(step)
        if child is None:
            index, writer = len(span.children), Habits(document).writer
            return replacing.add_pair(text, span, index, str(step), _copy_of(node), writer)
        if child.kind == "alias" and isinstance(node, dict):
            return f"{text[: child.start]}{{<<: *{child.anchor}}}{text[child.end :]}"
        if child.kind == "alias":
            return replacing.replace(text, child, _copy_of(node), Habits(document).writer)
        span = child
    return None


def _copy_of(node: Any) -> Any:
    if isinstance(node, str):
        return str(node).strip()
    has_records = isinstance(node, list) and any(isinstance(item, dict) for item in node)
    return BlockItems(plain(node)) if has_records else plain(node)


def anchored_depth(document: ParsedFile, typed_path: FieldPath) -> int | None:
    """How many steps lead to the first value on the way that has an anchor."""
    span = document.root
    for depth, step in enumerate(typed_path, 1):
        span = span and span.child(step)
        if span and span.anchor and span.kind != "alias":
            return depth
    return None


def first_use(root: YamlSpan, anchor: str) -> YamlSpan | None:
    uses = (span for span in root.walk() if span.kind == "alias" and span.anchor == anchor)
    return next(uses, None)
