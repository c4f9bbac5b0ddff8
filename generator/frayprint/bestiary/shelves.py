"""The built-in monsters, spells, weapons and conditions of each edition.

A file is a YAML list. It is cut into blocks at each top-level dash, which is far quicker than
parsing it, and a block is parsed only if its record is used.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from frayprint.bestiary.names import all_names
from frayprint.diagnostics.problems import Problems
from frayprint.resources import DATA
from frayprint.scenario.editions import DEFAULT_EDITION, EDITIONS, SRD_OF_EDITION
from frayprint.words import Term
from frayprint.yamltree import NOWHERE, Place

_FOLDER = DATA / "bestiary"
_BLOCK_START = "\n- "
# The first value of a block, which may also be written on one line: {name: Club, …}.
_FIRST_VALUE = re.compile(r"\w+: (?P<whole_line>.+)|\{\w+: (?P<in_braces>[^,}]+)")


@dataclass(frozen=True, eq=False)
class ShelfRecord:
    name: str
    # "monsters", "spells", "weapons" or "conditions".
    kind: str
    edition: str
    # Its YAML, as a list of one.
    block: str

    def read(self, problems: Problems) -> dict[str, object]:
        pairs = _parse(self.block)
        pairs["name"] = self.name
        if self.kind == "monsters" and self._is_in_every_edition():
            pairs["edition"] = self.edition
        pairs["srd"] = SRD_OF_EDITION[self.edition]
        return pairs

    def place(self, problems: Problems) -> Place:
        return NOWHERE

    def _is_in_every_edition(self) -> bool:
        names = all_names(self.name)
        return not any(_names_on(self.kind, edition).isdisjoint(names) for edition in EDITIONS)


def shelf(kind: str, edition: str = DEFAULT_EDITION) -> tuple[ShelfRecord, ...]:
    """The same objects each time, since records are told apart by identity."""
    return _shelf(kind, edition)


def is_on_shelf(name: str, kind: str, edition: str = DEFAULT_EDITION) -> bool:
    return not _names_on(kind, edition).isdisjoint(all_names(name))


@cache
def _shelf(kind: str, edition: str) -> tuple[ShelfRecord, ...]:
    path = _FOLDER / edition / f"{kind}.yaml"
    blocks = _blocks(path) if path.exists() else ()
    return tuple(ShelfRecord(name, kind, edition, block) for name, block in blocks)


@cache
def _names_on(kind: str, edition: str) -> frozenset[str]:
    return frozenset(name for record in shelf(kind, edition) for name in all_names(record.name))


@cache
def _shared_blocks() -> dict[str, str]:
    return dict(_blocks(_FOLDER / "shared.yaml"))


def shared_block(shared_id: str) -> str:
    """The YAML of a trait or an action that several monsters have."""
    return _shared_blocks()[shared_id]


def _blocks(path: Path) -> Iterator[tuple[str, str]]:
    """Each record's first value, which is its name, and its YAML."""
    _comments, *blocks = ("\n" + path.read_text("utf-8")).split(_BLOCK_START)
    for block in blocks:
        if first := _FIRST_VALUE.match(block):
            yield (first["whole_line"] or first["in_braces"]).strip('"'), f"- {block}\n"


def _parse(block: str) -> dict[str, object]:
    (listing,) = yaml.compose_all(block, yaml.CBaseLoader)
    return _pairs(listing.value[0])


def _pairs(node: yaml.Node) -> dict[str, object]:
    """With `shared`, they lie over that entry of the shared file."""
    pairs: dict[str, object] = {Term(key.value): _value(value) for key, value in node.value}
    if "shared" not in pairs:
        return pairs
    shared = _parse(shared_block(str(pairs.pop("shared"))))
    del shared["id"]
    return shared | pairs


def _value(node: yaml.Node) -> object:
    """Each text is marked as our own word, which may be translated, unlike the user's."""
    if isinstance(node, yaml.ScalarNode):
        return Term(node.value)
    if isinstance(node, yaml.MappingNode):
        return _pairs(node)
    return [_value(item) for item in node.value]
