"""Builds nodes from the parser's events, with merges, duplicate keys and limits seen to."""

import re
from typing import Any

import yaml

from frayprint import limits
from frayprint.yamltree import slips
from frayprint.yamltree.nodes import Items, Node, Pairs, Scalar, fold
from frayprint.yamltree.places import Place
from frayprint.yamltree.slips import quoted

# Each mended line costs one more reading of the text.
MENDING_BUDGET = 3_000_000
MOST_MENDS = 200


class _Builder:
    def __init__(self, lines: list[str], origin: Place, lenient: bool) -> None:
        self.parser: Any = yaml.CSafeLoader("\n".join(lines))
        self.lines, self.origin, self.lenient = lines, origin, lenient
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.size = self.count = self.aliased = self.open_brackets = 0
        self.errors: list[tuple[Place, str]] = []

    def place(self, mark: Any) -> Place:
        return Place(
            self.origin.file, self.origin.line + mark.line, self.origin.column + mark.column
        )

    def documents(self) -> list[Node]:
        found = []
        while event := self.parser.get_event():
            if isinstance(event, yaml.NodeEvent) and (node := self.node(event, 0)):
                found.append(node)
        return found

    def node(self, event: Any, depth: int, key: str = "") -> Node:
        node: Node
        size_before = self.size
        self.size += 20
        self.count += 1
        if self.count > limits.VALUES:
            raise slips.Refusal(
                event.start_mark,
                f"the file is over the limit of {limits.VALUES:,} values. Split it.",
            )
        if type(event) is yaml.ScalarEvent:
            node = Scalar(event.value if event.style else self.unquoted(event, key))
            self.size += len(node)
        elif type(event) is yaml.AliasEvent:
            return self.alias(event)
        elif depth >= limits.NESTING:
            raise slips.Refusal(event.start_mark, slips.TOO_DEEP)
        else:
            self.open_brackets += bool(event.flow_style)
            node = (
                self.items(depth, key)
                if type(event) is yaml.SequenceStartEvent
                else self.pairs(depth)
            )
            self.open_brackets -= bool(event.flow_style)
        node.place = self.place(event.start_mark)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.size - size_before)
        if event.anchor or event.tag:
            slips.check_prefix(event, key)
        return node

    def items(self, depth: int, key: str) -> Items:
        found = Items()
        while type(event := self.parser.get_event()) is not yaml.SequenceEndEvent:
            found.append(self.node(event, depth + 1, key))
            if len(found) > limits.LIST_ITEMS:
                raise slips.Refusal(
                    event.start_mark, f"this list is over the limit of {limits.LIST_ITEMS:,} items."
                )
        return found

    def pairs(self, depth: int) -> Pairs:
        own, merged = Pairs(), Pairs()
        while type(event := self.parser.get_event()) is not yaml.MappingEndEvent:
            key = self.node(event, depth + 1)
            if not isinstance(key, Scalar):
                raise yaml.MarkedYAMLError(
                    problem="brackets cannot be a key", problem_mark=event.start_mark
                )
            value = self.node(self.parser.get_event(), depth + 1, key)
            if key == "<<":
                for base in reversed(value) if isinstance(value, Items) else [value]:
                    if not isinstance(base, Pairs):
                        raise slips.Refusal(
                            event.start_mark, "'<<' must name an anchor, as in '<<: *base'."
                        )
                    merged.update(base)
            elif key in own and not self.lenient:
                first = next(other for other in own if other == key)
                self.errors.append((key.place, slips.given_twice(key, first)))
            else:
                own[key] = value
        stated = set(map(fold, own)) if merged else ()
        return Pairs(
            {**{key: value for key, value in merged.items() if fold(key) not in stated}, **own}
        )

    def alias(self, event: Any) -> Node:
        if event.anchor not in self.anchors:
            raise yaml.MarkedYAMLError(
                problem=f"there is no anchor '&{event.anchor}' above", problem_mark=event.start_mark
            )
        node, size = self.anchors[event.anchor]
        self.size += size
        self.aliased += size
        if self.aliased > limits.ALIAS_CHARACTERS:
            raise slips.Refusal(
                event.start_mark,
                f"the aliases repeat over the limit of {limits.ALIAS_CHARACTERS:,} characters. Use fewer.",
            )
        return node

    def unquoted(self, event: Any, key: str) -> str:
        """A value without quotes, which YAML may have cut short or run on without a word."""
        start, end = event.start_mark, event.end_mark
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        if line.startswith(" #", end.column) and slips.is_cut_short(
            key, event.value, line[end.column + 2 :]
        ):
            whole = f"{event.value}{line[end.column :]}".strip()
            if not self.lenient:
                message = f"the '#' starts a comment and cuts {quoted(whole)} short. Put the text in quotes"
                self.errors.append(
                    (self.place(end), f"{message}, or two spaces before a real comment.")
                )
            return whole
        is_run_on = end.line > start.line and not self.open_brackets
        if is_run_on and (slip := slips.swallowed_item(key, self.lines, start.line, end.line)):
            raise slips.Refusal(slip, slip.message)
        return str(event.value)


def parse(
    text: str, origin: Place, *, lenient: bool = False
) -> tuple[list[Node] | None, list[tuple[Place, str]]]:
    """The documents in a text that starts at `origin`, or None if it cannot be read.

    A line whose meaning is plain is mended so that reading can go on. That is an error in our own
    files, and passes in silence when `lenient`, for files that were written for another tool.
    """
    # YAML would count these as line ends, which no editor does.
    lines = re.sub("[\x85\u2028\u2029]", " ", text).split("\n")

    found: list[tuple[Place, str]] = []

    def report(line: int, column: int, message: str) -> None:
        found.append((Place(origin.file, origin.line + line, origin.column + column), message))

    for slip in slips.mend_characters(lines):
        if not lenient:
            report(*slip)
    for mends_left in reversed(range(min(MOST_MENDS, MENDING_BUDGET // (len(text) + 1)) + 1)):
        builder = _Builder(lines, origin, lenient)
        try:
            documents = builder.documents()
        except slips.Refusal as refusal:
            report(*refusal.slip)
            break
        except yaml.MarkedYAMLError as error:
            mended = slips.mend_line(lines, error) if mends_left else None
            if not (mended and lenient):
                report(*(mended or slips.explain(lines, error)))
            if not mended:
                break
        else:
            return documents, found + builder.errors
    return None, found
