"""Opens what was typed into form data: English keys, lists as lists, and no short forms."""

from typing import Any, NamedTuple

from frayprint.scenario import counts
from frayprint.scenario.model import Entry
from frayprint.scenario.records.keys import as_list, items_of
from frayprint.scenario.records.layers import LayeredRecord
from frayprint.scenario.records.markers import Joined, Labelled, Several
from frayprint.scenario.vocabulary import number_words
from frayprint.studio.editing.shapes import ValueShape
from frayprint.yamltree import fold
from frayprint.yamltree.overlay import is_empty

Inside = dict[str, Any] | list[Any]


class CountInName(str):
    """A count that was typed in a name, which may be no count at all: 'Six Fingers'."""

    whole_name = ""
    rest_of_name = ""


class Opener(NamedTuple):
    # The folded names of the file's own monsters. 'Three Eyes' may be one, and then holds no count.
    own_monsters: frozenset[str] = frozenset()

    def data(self, node: Any, shape: ValueShape) -> Any:
        """Keys with nothing under them are left out."""
        if isinstance(node, CountInName):
            return node
        if isinstance(node, str) and shape.kind in ("any", "text"):
            return str(node).strip()
        inside = self.inside(node, shape)
        if isinstance(inside, list):
            return [self.data(item, shape.at(0)) for item in inside]
        if inside is None:
            return self._text(node, shape)
        pairs = {
            key: self.data(value, shape.at(key))
            for key, value in inside.items()
            if key == "name" or not is_empty(value)
        }
        return {key: value for key, value in pairs.items() if value not in ("", {})}

    def inside(self, node: Any, shape: ValueShape) -> Inside | None:
        """One level of a value, or None for a text. Typed nodes are passed on as they are."""
        for prepare in shape.preparations:
            node = prepare(node)
        if shape.kind == "record":
            return self._record(node, shape)
        if shape.kind == "list":
            return _items(node, shape)
        if shape.kind == "labels":
            return _labels(node, shape)
        if shape.kind == "text" and _parts_of_text(node, shape) is not None:
            return None
        return _under_keys(node, shape) if isinstance(node, dict) else _if_list(node)

    def _text(self, node: Any, shape: ValueShape) -> str:
        if isinstance(shape.marker, Joined):
            return shape.marker.joiner.join(_parts_of_text(node, shape) or ())
        return str(node).strip()

    def _record(self, node: Any, shape: ValueShape) -> Inside | None:
        assert shape.model
        if is_empty(node):
            return {}
        # The long form of house rules would bring in all the built-in ones.
        if not issubclass(shape.model, LayeredRecord):
            node = shape.model.long_form(node)
        if not isinstance(node, dict):
            # A list in the place of a record is a mistake, which the review tells of.
            return {}
        pairs = _under_keys(node, shape)
        return self._with_count_apart(pairs) if shape.model is Entry else pairs

    def _with_count_apart(self, pairs: dict[str, Any]) -> dict[str, Any]:
        name = pairs.get("name")
        if not isinstance(name, str) or pairs.get("count") or fold(name) in self.own_monsters:
            return pairs
        if not (found := counts.split_count(name.strip())):
            return pairs
        typed, rest = found
        count = CountInName(number_words().get(typed.casefold(), typed))
        count.whole_name, count.rest_of_name = str(name).strip(), rest
        return pairs | {"name": rest, "count": count}


def _if_list(node: Any) -> list[Any] | None:
    return items_of(node) if isinstance(node, list) else None


def _under_keys(node: dict[str, Any], shape: ValueShape) -> dict[str, Any]:
    """Of two spellings of a key the first counts, and the other stays as it was typed."""
    pairs: dict[str, Any] = {}
    for typed, value in node.items():
        key = shape.key_for(typed)
        pairs.setdefault(str(typed) if key in pairs else key, value)
    return pairs


def _items(node: Any, shape: ValueShape) -> list[Any]:
    if shape.item and shape.item.model:
        return as_list(shape.item.model, node)
    if isinstance(node, str) and isinstance(shape.marker, Several) and shape.marker.split:
        parts = shape.marker.split(node)
        return items_of(parts if len(parts) > 1 else node)
    return items_of(node)


def _labels(node: Any, shape: ValueShape) -> Inside | None:
    assert isinstance(shape.marker, Labelled)
    parts = shape.marker.parts(node)
    if not all(isinstance(part, dict) for part in parts):
        return _if_list(node)
    return _under_keys({label: cell for part in parts for label, cell in part.items()}, shape)


def _parts_of_text(node: Any, shape: ValueShape) -> list[str] | None:
    """None if it cannot be read as a text."""
    assert isinstance(shape.marker, Joined)
    parts = []
    for part in items_of(node):
        if isinstance(part, str):
            parts.append(part.strip())
        elif shape.marker.pairs and isinstance(part, dict) and _holds_texts(part):
            parts += [f"{label} {value}".strip() for label, value in part.items()]
        else:
            return None
    return parts


def _holds_texts(pairs: dict[str, Any]) -> bool:
    return all(isinstance(value, str) for value in pairs.values())
