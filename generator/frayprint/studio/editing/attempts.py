"""The ways to write one change, with those that touch the least first.

None of them need be right: the editor reads each back, and takes the first that reads as meant.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from frayprint.studio.editing import replacing
from frayprint.studio.editing.document import ParsedFile
from frayprint.studio.editing.edits import FormPath, PathStep, value_at
from frayprint.studio.editing.habits import Habits, key_rank
from frayprint.studio.editing.lines import comment_after
from frayprint.studio.editing.locating import FormValue, parts_along, parts_in, span_of
from frayprint.studio.editing.spans import YamlSpan
from frayprint.studio.editing.writing import BlockPairs, Writer


class Change(NamedTuple):
    """One step in one list or mapping that is there already."""

    op: str
    holder: FormPath
    step: PathStep
    # The new value, the new index or the new key.
    argument: Any = None


class Attempts:
    def __init__(self, document: ParsedFile, change: Change, meant: dict[str, Any]) -> None:
        self.document = document
        self.text = document.text
        self.change = change
        self.meant = meant
        self.habits = Habits(document)
        self.parts = parts_along(document, change.holder)
        self.holder = self.parts[-1]
        self.child = next(parts_in(document, self.holder, change.step), None)

    def __iter__(self) -> Iterator[str]:
        direct_ways = {
            "set": self._set,
            "delete": self._delete,
            "rename": self._rename,
            "insert": self._insert,
            "move": self._move,
            "copy": self._copy,
        }
        yield from direct_ways[self.change.op]()
        yield from self._within_texts()
        for outer, part in reversed(list(zip(self.parts, self.parts[1:], strict=False))):
            # Where a row is just its monsters, it is the row that opens.
            if part.typed_path != outer.typed_path or outer.shape.kind != "record":
                yield from self._anew(part)

    def _typed(self, data: Any, part: FormValue, step: PathStep | None = None) -> Iterator[Any]:
        """In short if it can be, and then in full."""
        shape = part.shape if step is None else part.shape.at(step)
        short = self.habits.typed(data, shape)
        yield short
        if (full := self.habits.typed(data, shape, in_short=False)) != short:
            yield full

    def _replace(self, span: YamlSpan, value: Any) -> str:
        is_plain = isinstance(value, str) and "\n" not in value
        writer = Writer() if is_plain and not span.style else self.habits.writer
        return replacing.replace(self.text, span, value, writer)

    def _is_apart(self, part: FormValue | None) -> bool:
        """Whether it is typed on its own inside the holder."""
        if part is None or part.role not in ("value", "pair"):
            return False
        return len(part.typed_path) > len(self.holder.typed_path)

    def _set(self) -> Iterator[str]:
        child, value = self.child, self.change.argument
        if child is None:
            yield from self._add_key(str(self.change.step), value)
        elif child.role == "key" and isinstance(value, str):
            yield from self._with_key(child, value)
        elif child.role == "value" and (self._is_apart(child) or isinstance(value, str)):
            span = span_of(self.document, child)
            if not _holds_more_than_values(self.text, span):
                yield from (self._replace(span, typed) for typed in self._typed(value, child))

    def _add_key(self, key: str, value: Any) -> Iterator[str]:
        shape, writer = self.holder.shape, self.habits.writer
        spelling = self.habits.key(shape, key)
        for typed in self._typed(value, self.holder, key):
            if self.document.root is None:
                yield self.text + writer.pair(spelling, typed, 0)
                continue
            for pairs in self._mappings():
                keys = [shape.key_for(each.key.value) for each in pairs.children if each.key]
                ranks = [key_rank(shape, each) for each in keys]
                earlier = [at for at, rank in enumerate(ranks, 1) if rank <= key_rank(shape, key)]
                index = max(earlier, default=0)
                yield replacing.add_pair(self.text, pairs, index, spelling, typed, writer)

    def _mappings(self) -> Iterator[YamlSpan]:
        """Those that may take a key of the holder's: in `Ada: {ac: 12}` it is the inner one."""
        if self.holder.role not in ("value", "pair"):
            return
        span = span_of(self.document, self.holder)
        name = next(parts_in(self.document, self.holder, "name"), None)
        if name and name.role == "key":
            span = span_of(self.document, name)
        elif name and name.role == "piece" and len(span.children) == 1:
            (only,) = span.children
            if only.key and self.holder.shape.key_for(only.key.value) != "name":
                return
        elif span.kind == "list" and span.children:
            span = span.children[-1]
        if span.kind == "pairs":
            yield span

    def _delete(self) -> Iterator[str]:
        if self.child and self.child.role == "key" and self.change.step == "name":
            yield from self._with_key(self.child, "")
        if not (self.child and self._is_apart(self.child)):
            return
        span = span_of(self.document, self.child)
        if not span.key or self.child.role == "pair":
            yield replacing.remove(self.text, span)
            return
        # A name is about to be typed anew, and a comment would be lost with its line.
        has_comment = not span.is_in_flow and comment_after(self.text, span.end)
        is_kept = span.kind == "text" and (self.change.step == "name" or has_comment)
        if not is_kept:
            yield from self._closed(span)
            yield replacing.remove(self.text, span)
        # An empty value also hides one that a merge key brings.
        yield self._replace(span, "")
        yield replacing.remove(self.text, span)

    def _closed(self, removed: YamlSpan) -> Iterator[str]:
        """`{name: Ghoul, count: 2, mob: yes}` is `2 Ghoul` again once the mob is gone."""
        pairs = removed.parent
        if not (pairs and pairs.is_flow and not pairs.key and self.holder.role == "value"):
            return
        is_simple = not any(each.style or each.anchor for each in pairs.walk())
        if is_simple and self.holder.path and not _holds_more_than_values(self.text, pairs):
            typed = self.habits.typed(value_at(self.meant, self.holder.path), self.holder.shape)
            if isinstance(typed, str):
                yield self._replace(pairs, typed)

    def _with_key(self, part: FormValue, new: str) -> Iterator[str]:
        span = span_of(self.document, part)
        if span.key and span.parent:
            yield replacing.replace_key(self.text, span.key, new)
            # A merge key would bring the old one back, unless it is there and empty.
            end, writer = len(span.parent.children), self.habits.writer
            hidden = replacing.add_pair(self.text, span.parent, end, span.key.value, "", writer)
            yield replacing.replace_key(hidden, span.key, new)

    def _rename(self) -> Iterator[str]:
        if self.child and self._is_apart(self.child):
            new = self.habits.key(self.holder.shape, self.change.argument)
            yield from self._with_key(self.child, new)

    def _items(self) -> tuple[YamlSpan, list[int]] | None:
        """The typed list or mapping by name, and where in it each item is. Some may be blank."""
        items = list(parts_in(self.document, self.holder))
        if self.holder.role != "value" or not all(map(self._is_apart, items)):
            return None
        span = span_of(self.document, self.holder)
        if not items:
            return (span, []) if span.kind == "list" else None
        spans = [span.child(item.typed_path[-1]) for item in items]
        return span, [span.children.index(each) for each in spans if each]

    def _insert(self) -> Iterator[str]:
        if not (found := self._items()):
            return
        span, places = found
        index, value = int(self.change.step), self.change.argument
        if not span.children and not span.is_in_flow:
            # `[]` may become a list with a line for each.
            yield from self._anew(self.holder)
        place = places[index] if index < len(places) else len(span.children)
        writer = self.habits.writer
        if span.kind == "list":
            shape = self.holder.shape.at(0)
            has_only_lines = all(each.kind == "text" for each in span.children)
            if has_only_lines and (line := self.habits.short_form(value, shape)):
                yield replacing.add_item(self.text, span, place, line, writer)
            for typed in self._typed(value, self.holder, 0):
                yield replacing.add_item(self.text, span, place, typed, writer)
        elif isinstance(value.get("name"), str):
            typed = self.habits.under_name(value, self.holder.shape.at(0))
            if span.children[-1].is_block:
                typed = BlockPairs(typed)
            yield replacing.add_pair(self.text, span, place, value["name"], typed, writer)

    def _move(self) -> Iterator[str]:
        if found := self._items():
            span, places = found
            order = list(range(len(span.children)))
            order.insert(places[self.change.argument], order.pop(places[int(self.change.step)]))
            yield replacing.reorder(self.text, span, order)

    def _copy(self) -> Iterator[str]:
        if (found := self._items()) and found[0].kind == "list":
            span, places = found
            yield replacing.copy(self.text, span, places[int(self.change.step)])

    def _within_texts(self) -> Iterator[str]:
        """The change of a piece, such as the 2 in `Ghoul x2`, that leaves the rest of its text."""
        if not self.child or self.child.role != "piece" or self.change.op not in ("set", "delete"):
            return
        old, new = self.child.node, self.change.argument if self.change.op == "set" else ""
        if not (isinstance(old, str) and isinstance(new, str)):
            return
        record = value_at(self.meant, self.holder.path)
        for span in span_of(self.document, self.child).walk():
            if span.kind != "text" or old not in span.value:
                continue
            lines = [span.value.replace(old, new, 1), new.join(span.value.rsplit(old, 1))]
            if not new:
                name = value_at(record, ("name",)) or ""
                lines = [name] if isinstance(name, str) and isinstance(record, dict) else []
            for line in dict.fromkeys(lines):
                if span.parent and span not in span.parent.children:
                    yield replacing.replace_key(self.text, span, line.strip())
                else:
                    yield self._replace(span, line.strip())

    def _anew(self, part: FormValue) -> Iterator[str]:
        """A short form, written again as a whole."""
        data = value_at(self.meant, part.path)
        if part.role not in ("value", "pair") or data is None:
            return
        span = span_of(self.document, part)
        if _holds_more_than_values(self.text, span) or not self._is_short(part, span):
            return
        if part.role == "pair":
            yield self._replace(span, self.habits.under_name(data, part.shape))
            return
        if span.kind == "text" and isinstance(data, list) and data:
            lines = [self.habits.short_form(item, part.shape.at(0)) for item in data]
            if all(lines) and (len(data) == 1 or "," in span.value) and span.value:
                yield self._replace(span, ", ".join(map(str, lines)))
        elif span.kind == "text" and (line := self.habits.short_form(data, part.shape)):
            yield self._replace(span, line)
        for typed in self._typed(data, part):
            if isinstance(typed, BlockPairs) and "text" not in data and _is_among_brackets(span):
                typed = dict(typed)
            yield self._replace(span, typed)

    def _is_short(self, part: FormValue, span: YamlSpan) -> bool:
        """Whether it is typed in any other way than with each of its values on its own."""
        if span.kind == "text" or not span.children:
            return True
        inner = parts_in(self.document, part)
        return any(each.role != "value" or each.typed_path == part.typed_path for each in inner)


def _is_among_brackets(item: YamlSpan) -> bool:
    items = item.parent.children if item.parent and not item.key else ()
    return any(each.is_flow for each in items)


def _holds_more_than_values(text: str, span: YamlSpan) -> bool:
    """Whether comments or anchors would be lost if it were written anew."""
    if span.kind in ("text", "alias"):
        return False
    inner = list(span.walk())[1:]
    signs_in_texts = sum(
        text.count("#", each.start, each.end) for each in inner if not each.children
    )
    has_comment = text.count("#", span.start, span.end) > signs_in_texts
    is_own_line = span.key or "\n" in text[span.start : span.end]
    is_commented = span.is_block and is_own_line and comment_after(text, span.end)
    return has_comment or bool(is_commented) or any(each.anchor for each in inner)
