"""Builds nodes from the parser's events, with merges, duplicate keys and limits seen to."""

from typing import Any, NamedTuple, TypeAlias

import yaml

from frayprint import limits
from frayprint.yamltree.nodes import Items, Node, Pairs, Scalar, fold, place_of
from frayprint.yamltree.silent_slips import find_swallowed_item, holds_prose, is_cut_short
from frayprint.yamltree.slips import MisreadText, Refusal, Slip, YamlText

# One of PyYAML's events, whose type stubs say little of what they hold.
ParserEvent: TypeAlias = Any

MERGE_KEY = "<<"
COMMENT_START = " #"
# What a node counts as, in characters, besides its text. Aliases of empty lists add up too.
NODE_SIZE = 20


class _Anchored(NamedTuple):
    node: Node
    size: int


class NodeBuilder:
    """Reads a text once. `slips` gathers those that did not stop the reading."""

    def __init__(self, text: YamlText, is_lenient: bool) -> None:
        self.slips: list[Slip] = []
        self._text = text
        self._is_lenient = is_lenient
        self._parser: Any = yaml.CSafeLoader("\n".join(text.lines))
        self._anchors: dict[str, _Anchored] = {}
        self._node_count = 0
        # In characters: all so far with its aliases written out, and the aliases' part of that.
        self._size = 0
        self._aliased_size = 0
        self._is_in_brackets = False

    def documents(self) -> list[Node]:
        """Those that have anything in them."""
        documents = []
        while event := self._parser.get_event():
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, depth=0)):
                documents.append(node)
        return documents

    def _node(self, event: ParserEvent, depth: int, key: str = "") -> Node:
        """The node that starts with `event`. `key` is the nearest one that it stands under."""
        size_before = self._size
        self._size += NODE_SIZE
        self._node_count += 1
        if self._node_count > limits.VALUES:
            raise self._refusal(event, "yaml.too_many_values", limit=limits.VALUES)
        node: Node
        if type(event) is yaml.ScalarEvent:
            node = Scalar(event.value if event.style else self._unquoted_text(event, key))
            self._size += len(node)
        elif type(event) is yaml.AliasEvent:
            return self._follow_alias(event)
        else:
            node = self._collection(event, depth, key)
        node.place = self._text.place(event.start_mark.line, event.start_mark.column)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(node, self._size - size_before)
        if event.anchor or event.tag:
            self._check_first_word(event, key)
        return node

    def _collection(self, event: ParserEvent, depth: int, key: str) -> Items | Pairs:
        if depth >= limits.NESTING:
            raise self._refusal(event, "yaml.too_deep", limit=limits.NESTING)
        was_in_brackets = self._is_in_brackets
        self._is_in_brackets = was_in_brackets or bool(event.flow_style)
        is_list = type(event) is yaml.SequenceStartEvent
        node = self._items(depth + 1, key) if is_list else self._pairs(depth + 1)
        self._is_in_brackets = was_in_brackets
        return node

    def _items(self, depth: int, key: str) -> Items:
        items = Items()
        while type(event := self._parser.get_event()) is not yaml.SequenceEndEvent:
            items.append(self._node(event, depth, key))
            if len(items) > limits.LIST_ITEMS:
                raise self._refusal(event, "yaml.too_many_items", limit=limits.LIST_ITEMS)
        return items

    def _pairs(self, depth: int) -> Pairs:
        own, merged = Pairs(), Pairs()
        while type(event := self._parser.get_event()) is not yaml.MappingEndEvent:
            key = self._node(event, depth)
            if not isinstance(key, Scalar):
                raise self._misreading(event, "yaml.brackets_as_key")
            value = self._node(self._parser.get_event(), depth, key)
            if key == MERGE_KEY:
                self._merge(merged, value, event)
            elif key in own and not self._is_lenient:
                self._report_twice(key, own)
            else:
                own[key] = value
        if not merged:
            return own
        stated = set(map(fold, own))
        inherited = {key: value for key, value in merged.items() if fold(key) not in stated}
        return Pairs(inherited | own)

    def _merge(self, merged: Pairs, value: Node, event: ParserEvent) -> None:
        """Of several bases, the first counts most."""
        bases = value if isinstance(value, Items) else [value]
        for base in reversed(bases):
            if not isinstance(base, Pairs):
                raise self._refusal(event, "yaml.merge_needs_anchor")
            merged.update(base)

    def _report_twice(self, key: Scalar, own: Pairs) -> None:
        first = next(other for other in own if other == key)
        values: dict[str, str | int] = {"key": str(key), "line": place_of(first).line}
        self.slips.append(Slip(key.place, "yaml.given_twice", values))

    def _follow_alias(self, event: ParserEvent) -> Node:
        if event.anchor not in self._anchors:
            raise self._misreading(event, "yaml.no_anchor", anchor=event.anchor)
        anchored = self._anchors[event.anchor]
        self._size += anchored.size
        self._aliased_size += anchored.size
        if self._aliased_size > limits.ALIAS_CHARACTERS:
            raise self._refusal(event, "yaml.too_many_aliases", limit=limits.ALIAS_CHARACTERS)
        return anchored.node

    def _unquoted_text(self, event: ParserEvent, key: str) -> str:
        """A value without quotes, which YAML may have cut short or run on without a word."""
        value: str = event.value
        start, end = event.start_mark, event.end_mark
        line = self._text.line(end.line)
        if line.startswith(COMMENT_START, end.column):
            rest = line[end.column :]
            if is_cut_short(key, value, rest.removeprefix(COMMENT_START)):
                whole = f"{value}{rest}".strip()
                self.slips.append(self._text.slip_at(end, "yaml.cut_short", text=whole))
                return whole
        may_have_run_on = end.line > start.line and not (self._is_in_brackets or holds_prose(key))
        if may_have_run_on and (slip := find_swallowed_item(self._text, start.line, end.line)):
            raise Refusal(slip)
        return value

    def _check_first_word(self, event: ParserEvent, key: str) -> None:
        """YAML takes a first word after '!' or '&' for a tag or an anchor, and would drop it."""
        is_tagged = event.tag and not event.tag.startswith("tag:yaml.org")
        is_only_anchor = event.anchor and type(event) is yaml.ScalarEvent and not event.value
        if is_tagged or (is_only_anchor and holds_prose(key)):
            raise self._misreading(event, "yaml.tag_or_anchor")

    def _refusal(self, event: ParserEvent, code: str, **values: str | int) -> Refusal:
        return Refusal(self._text.slip_at(event.start_mark, code, **values))

    def _misreading(self, event: ParserEvent, code: str, **values: str | int) -> MisreadText:
        return MisreadText(event.start_mark, self._text.slip_at(event.start_mark, code, **values))
