"""Reads a text, mending what it can, so that one reading tells of as many slips as possible."""

from typing import NamedTuple

import yaml

from frayprint.yamltree.builder import NodeBuilder
from frayprint.yamltree.explaining import explain
from frayprint.yamltree.mending import mend_characters, mend_quotes
from frayprint.yamltree.nodes import Node
from frayprint.yamltree.places import Place
from frayprint.yamltree.slips import Refusal, Slip, YamlText

# Each mended line costs one more reading of the text. The budget is in characters read.
MENDING_BUDGET = 3_000_000
MOST_MENDS = 200


class ParsedYaml(NamedTuple):
    # None if the text cannot be read.
    documents: list[Node] | None
    slips: list[Slip]


def parse(text: str, origin: Place, *, lenient: bool = False) -> ParsedYaml:
    """The documents in a text that starts at `origin`.

    A line whose meaning is plain is mended so that reading can go on. That is a slip in our own
    files, and passes in silence when `lenient`, for files that were written for another tool.
    """
    return parse_and_mend(YamlText(text, origin), lenient=lenient)


def parse_and_mend(source: YamlText, *, lenient: bool = False) -> ParsedYaml:
    """As `parse`, and the source's lines are left as they were read in the end."""
    size = sum(map(len, source.lines)) + len(source.lines)
    mended = mend_characters(source)
    mends_left = min(MOST_MENDS, MENDING_BUDGET // size)
    while True:
        builder = NodeBuilder(source, lenient)
        try:
            documents = builder.documents()
        except Refusal as refusal:
            fatal = refusal.slip
        except yaml.MarkedYAMLError as error:
            if mends_left and (slip := mend_quotes(source, error)):
                mended.append(slip)
                mends_left -= 1
                continue
            fatal = explain(source, error)
        else:
            return ParsedYaml(documents, [] if lenient else [*mended, *builder.slips])
        return ParsedYaml(None, [fatal] if lenient else [*mended, fatal])
