"""Finds where a value of the form data is typed."""

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from frayprint.studio.editing.document import ParsedFile
from frayprint.studio.editing.edits import FormPath, PathStep
from frayprint.studio.editing.shapes import ValueShape
from frayprint.studio.editing.spans import YamlSpan
from frayprint.yamltree.paths import FieldPath


class FormValue(NamedTuple):
    """A value of the form data, and where it comes from."""

    path: FormPath
    shape: ValueShape
    node: Any
    # The nearest typed value that holds it, and the way there by keys as they were typed.
    holder: Any
    typed_path: FieldPath
    # 'value' if it is that value, 'key' if it is that value's key, 'pair' if it is both, as in
    # `Ada: Fighter`, and 'piece' if it is only a piece of it, as the count in `2 Ghouls` is.
    role: str = "value"


def top_part(document: ParsedFile) -> FormValue:
    return FormValue((), document.shape, document.node, document.node, ())


def parts_in(
    document: ParsedFile, part: FormValue, only: PathStep | None = None
) -> Iterator[FormValue]:
    inside = document.opener.inside(part.node, part.shape) or []
    pairs: list[tuple[PathStep, Any]]
    pairs = list(inside.items()) if isinstance(inside, dict) else list(enumerate(inside))
    for position, (step, node) in enumerate(pairs):
        if only is None or step == only:
            # An alias is the same node over again.
            repeats = sum(other is node for _, other in pairs[:position])
            yield _part_of(part, step, node, repeats)


def _part_of(outer: FormValue, step: PathStep, node: Any, repeats: int) -> FormValue:
    part = outer._replace(path=(*outer.path, step), shape=outer.shape.at(step), node=node)
    if outer.role == "pair" and node is next(iter(outer.node)):
        return part._replace(role="key")
    is_named_pair = isinstance(step, int) and isinstance(node, dict) and len(node) == 1
    for way, key, value in _nearest_first(outer.holder):
        if value is node and repeats:
            repeats -= 1
        elif value is node or key is node:
            role = "value" if value is node else "key"
            return part._replace(holder=value, typed_path=outer.typed_path + way, role=role)
        elif is_named_pair and len(way) == 1 and key is next(iter(node)):
            return part._replace(holder=value, typed_path=outer.typed_path + way, role="pair")
    return part._replace(role="piece")


def _nearest_first(node: Any) -> Iterator[tuple[FieldPath, object, Any]]:
    """The node and all in it, each with the way there and its key."""
    waiting: deque[tuple[FieldPath, object, Any]] = deque([((), object(), node)])
    while waiting:
        way, _, value = found = waiting.popleft()
        yield found
        if isinstance(value, dict):
            waiting += (((*way, str(key)), key, item) for key, item in value.items())
        elif isinstance(value, list):
            waiting += (((*way, index), object(), item) for index, item in enumerate(value))


def parts_along(document: ParsedFile, path: FormPath) -> list[FormValue]:
    """From the top, as far as the path leads. A key with nothing under it counts."""
    parts = [top_part(document)]
    for step in path:
        part = next(parts_in(document, parts[-1], step), None)
        if part is None:
            break
        parts.append(part)
    return parts


def span_of(document: ParsedFile, part: FormValue) -> YamlSpan:
    """That of the value which holds it. No alias or merge key may be on the way."""
    span = document.root
    for step in part.typed_path:
        span = span and span.child(step)
    assert span
    return span
