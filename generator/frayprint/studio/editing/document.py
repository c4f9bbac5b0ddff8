"""One reading of a text: its nodes, its form data and its spans."""

from functools import cache, cached_property, lru_cache
from typing import Any

from frayprint.api.schema import scenario_with_systems
from frayprint.documents.handout.front_matter import FrontMatter
from frayprint.studio.editing.framing import frame_of
from frayprint.studio.editing.opening import Opener
from frayprint.studio.editing.shapes import ValueShape, shape_of
from frayprint.studio.editing.spans import SpanReader, YamlSpan
from frayprint.yamltree import NOWHERE, Pairs, fold
from frayprint.yamltree.reader import parse_and_mend
from frayprint.yamltree.slips import YamlText

# The next edit starts from the text that the last one read back.
REMEMBERED_TEXTS = 4


@cache
def _top_shape(is_handout: bool) -> ValueShape:
    return shape_of(FrontMatter if is_handout else scenario_with_systems())


class ParsedFile:
    """It is shared between calls, so nothing in it may be changed."""

    def __init__(self, text: str, is_handout: bool) -> None:
        self.text = text
        self.is_handout = is_handout
        self.shape = _top_shape(is_handout)
        self._source = YamlText(text, NOWHERE)
        documents, self.slips = parse_and_mend(self._source)
        self.node = documents[0] if documents else Pairs()
        self.is_readable = documents is not None and isinstance(self.node, dict)

    @cached_property
    def opener(self) -> Opener:
        top = Opener().inside(self.node, self.shape)
        assert isinstance(top, dict)
        if self.is_handout:
            return Opener()
        monsters = Opener().data(top.get("monsters", []), self.shape.at("monsters"))
        return Opener(frozenset(fold(str(monster.get("name", ""))) for monster in monsters))

    @cached_property
    def data(self) -> dict[str, Any]:
        data: dict[str, Any] = self.opener.data(self.node, self.shape)
        return data

    @cached_property
    def root(self) -> YamlSpan | None:
        """None if the text holds nothing but comments."""
        return SpanReader(self.text, self._source.lines).root()


@lru_cache(maxsize=REMEMBERED_TEXTS)
def read_document(text: str, is_handout: bool) -> ParsedFile:
    return ParsedFile(text, is_handout)


def form_data(text: str, *, is_handout: bool = False) -> dict[str, Any] | None:
    """The file under the model's English keys, or None if its YAML cannot be read.

    For a handout it is the front matter. The result is shared, and must not be changed.
    """
    document = read_document(frame_of(text, is_handout).yaml, is_handout)
    return document.data if document.is_readable else None
