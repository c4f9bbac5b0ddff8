"""Breaks an edit into the smallest changes, and works out what the data should be after one."""

from collections.abc import Iterator
from typing import Any

from frayprint import limits
from frayprint.studio.editing.attempts import Change
from frayprint.studio.editing.document import ParsedFile
from frayprint.studio.editing.edits import (
    Edit,
    FormPath,
    PathStep,
    as_texts,
    refusal,
    value_at,
    with_value,
)
from frayprint.studio.editing.habits import Habits
from frayprint.studio.editing.shapes import ValueShape
from frayprint.yamltree.overlay import is_empty


def changes_for(document: ParsedFile, edit: Edit) -> Iterator[Change]:
    if not edit.path or len(edit.path) > limits.NESTING:
        raise refusal("gone")
    path = _in_model_keys(document.shape, edit.path)
    old = value_at(document.data, path)
    value = as_texts(edit.value)
    if edit.op == "set":
        return _setting(document, path, value)
    if edit.op == "delete":
        return _deleting(document, path)
    if edit.op == "insert":
        return _inserting(document, path, edit.index, value)
    holder, step = path[:-1], path[-1]
    if old is None or isinstance(step, str) != (edit.op == "rename"):
        raise refusal("gone")
    siblings = value_at(document.data, holder)
    if edit.op == "rename":
        key = _shape_at(document, holder).key_for(as_texts(edit.to))
        if not key:
            raise refusal("no_key")
        if key != step and key in siblings:
            raise refusal("key_taken", key=key)
        return iter([Change("rename", holder, step, key)])
    if edit.op == "move" and not (isinstance(edit.to, int) and 0 <= edit.to < len(siblings)):
        raise refusal("gone")
    return iter([Change(edit.op, holder, step, edit.to)])


def _in_model_keys(shape: ValueShape, path: FormPath) -> FormPath:
    steps: list[PathStep] = []
    for step in path:
        steps.append(shape.key_for(as_texts(step)) if isinstance(step, str) else step)
        shape = shape.at(steps[-1])
    if "" in steps:
        raise refusal("no_key")
    return tuple(steps)


def _shape_at(document: ParsedFile, path: FormPath) -> ValueShape:
    shape = document.shape
    for step in path:
        shape = shape.at(step)
    return shape


def _opened(document: ParsedFile, path: FormPath, value: Any) -> Any:
    return document.opener.data(value, _shape_at(document, path))


def _setting(document: ParsedFile, path: FormPath, value: Any) -> Iterator[Change]:
    holder, step = path[:-1], path[-1]
    if value == "" or (is_empty(value) and step != "name"):
        yield from _deleting(document, path)
        return
    siblings = value_at(document.data, holder)
    if siblings is None and (step == 0 or isinstance(step, str)):
        yield from _setting(document, holder, [value] if step == 0 else {step: value})
    elif isinstance(siblings, list) and step == len(siblings):
        yield from _inserting(document, holder, None, value)
    else:
        old = value_at(siblings, (step,))
        takes_keys = isinstance(siblings, dict) and _shape_at(document, holder).kind != "list"
        if old is None and not (takes_keys and isinstance(step, str)):
            raise refusal("gone")
        yield from _differences(path, old, _opened(document, path, value))


def _differences(path: FormPath, old: Any, new: Any) -> Iterator[Change]:
    """Only what differs is written, so that the rest keeps its comments and quotes."""
    if old == new:
        return
    if new == {} and isinstance(path[-1], str):
        yield Change("delete", path[:-1], path[-1])
    elif isinstance(old, dict) and isinstance(new, dict):
        for key, value in new.items():
            yield from _differences((*path, key), old.get(key), value)
        yield from (Change("delete", path, key) for key in old if key not in new)
    elif isinstance(old, list) and isinstance(new, list) and old:
        yield from _list_differences(path, old, new)
    else:
        yield Change("set", path[:-1], path[-1], new)


def _list_differences(path: FormPath, old: list[Any], new: list[Any]) -> Iterator[Change]:
    items = list(old)
    for index, item in enumerate(new):
        while item in items[index + 1 :] and items[index] not in new[index:]:
            yield Change("delete", path, index)
            del items[index]
        if items[index : index + 1] == [item]:
            continue
        if item in items[index:]:
            found = items.index(item, index)
            yield Change("move", path, found, index)
            items.insert(index, items.pop(found))
        elif index < len(items) and items[index] not in new[index:]:
            yield from _differences((*path, index), items[index], item)
            items[index] = item
        else:
            yield Change("insert", path, index, item)
            items.insert(index, item)
    yield from (Change("delete", path, index) for index in reversed(range(len(new), len(items))))


def _deleting(document: ParsedFile, path: FormPath) -> Iterator[Change]:
    if value_at(document.data, path) is None:
        if isinstance(path[-1], int):
            raise refusal("gone")
        return
    # A key whose last value goes has nothing left to say.
    while len(path) > 1 and isinstance(path[-1], str) and isinstance(path[-2], str):
        if len(value_at(document.data, path[:-1])) > 1:
            break
        path = path[:-1]
    yield Change("delete", path[:-1], path[-1])


def _inserting(
    document: ParsedFile, path: FormPath, index: int | None, value: Any
) -> Iterator[Change]:
    items = value_at(document.data, path)
    if is_empty(value):
        if not _shape_at(document, path).holds_records:
            raise refusal("no_value")
        value = {}
    if items is None and not index:
        yield from _setting(document, path, [value])
        return
    if not isinstance(items, list) or not 0 <= (index or 0) <= len(items):
        raise refusal("gone")
    index = len(items) if index is None else index
    yield Change("insert", path, index, _opened(document, (*path, index), value))


def in_own_language(document: ParsedFile, change: Change) -> Change:
    if change.op not in ("set", "insert"):
        return change
    shape = _shape_at(document, (*change.holder, change.step))
    return change._replace(argument=Habits(document).in_own_language(change.argument, shape))


def meant_data(document: ParsedFile, change: Change) -> dict[str, Any]:
    op, path, step, argument = change
    old = value_at(document.data, path)
    is_lacking = op not in ("set", "insert") and value_at(old, (step,)) is None
    if is_lacking or not isinstance(old, dict | list):
        raise refusal("gone")
    holder: Any = old.copy()
    if op == "set":
        holder[step] = argument
    elif op == "delete":
        del holder[step]
    elif op == "insert":
        holder.insert(step, argument)
    elif op == "copy":
        holder.insert(step, holder[step])
    elif op == "move":
        holder.insert(argument, holder.pop(step))
    else:
        holder[argument] = holder.pop(step)
    if isinstance(holder, dict) and path:
        # A name that is typed as '2 Ghouls' holds a count, for example.
        holder = _opened(document, path, holder)
    meant: dict[str, Any] = with_value(document.data, path, holder)
    return meant
