"""Finds the fields of the forms that a place in the open file belongs to."""

from collections import defaultdict
from typing import Any, NamedTuple

from frayprint.files import tidy_text
from frayprint.studio.editing.document import read_document
from frayprint.studio.editing.edits import FormPath
from frayprint.studio.editing.framing import frame_of
from frayprint.studio.editing.shapes import ValueShape
from frayprint.studio.folder import StoredFile
from frayprint.yamltree import Items, Pairs, Place, Scalar


class Spot(NamedTuple):
    path: FormPath
    is_key: bool = False


class FormPaths:
    """Several spots may share a place: a record and its first key, or an anchor and its aliases."""

    def __init__(self, stored: StoredFile) -> None:
        is_handout = stored.kind == "handout"
        # Tidied as the loader does it, so that the columns agree.
        self._document = read_document(
            frame_of(tidy_text(stored.text), is_handout).yaml, is_handout
        )
        # The document counts from 0, and a handout's starts below its '---'.
        self._origin = Place(str(stored.path), 1 + is_handout, 1)
        self._spots: dict[Place, list[Spot]] = defaultdict(list)
        self.data: dict[str, Any] = {}
        if self._document.is_readable:
            self.data = self._document.data
            self._visit(self._document.node, self._document.shape, ())

    def spots_at(self, place: Place) -> list[Spot]:
        """The outermost first."""
        return self._spots.get(place, [])

    def paths_at(self, place: Place, *, is_key: bool = False) -> list[FormPath]:
        """Those of the keys, or else of the innermost values, that start there."""
        spots = self.spots_at(place)
        wanted = [spot.path for spot in spots if spot.is_key == is_key]
        paths = wanted or [spot.path for spot in spots]
        outer = {path[:depth] for path in paths for depth in range(len(path))}
        return [path for path in paths if path and path not in outer]

    def positions_at(self, place: Place, within: FormPath) -> list[int]:
        """Those of the items of one list that hold the place."""
        depth = len(within)
        paths = (spot.path for spot in self.spots_at(place))
        steps = (path[depth] for path in paths if path[:depth] == within and len(path) > depth)
        return list(dict.fromkeys(step for step in steps if isinstance(step, int)))

    def _visit(self, node: Any, shape: ValueShape, path: FormPath) -> None:
        self._mark(node, Spot(path))
        inside = self._document.opener.inside(node, shape)
        if isinstance(inside, list):
            for index, item in enumerate(inside):
                self._visit(item, shape.at(index), (*path, index))
        elif inside is not None:
            for typed in _typed_keys(node):
                key = shape.key_for(typed)
                self._mark(typed, Spot((*path, key), is_key=True) if key in inside else Spot(path))
            for key, value in inside.items():
                self._visit(value, shape.at(key), (*path, key))
        elif not isinstance(node, str):
            self._mark_all_in(node, path)

    def _mark_all_in(self, node: Any, path: FormPath) -> None:
        """The form has one text for it, as for `skills: {Sneak: 70%}`."""
        self._mark(node, Spot(path))
        if isinstance(node, dict):
            node = [*node, *node.values()]
        for item in node if isinstance(node, list) else ():
            self._mark_all_in(item, path)

    def _mark(self, node: object, spot: Spot) -> None:
        if isinstance(node, Scalar | Items | Pairs) and "place" in vars(node):
            file, line, column = self._origin
            self._spots[Place(file, line + node.place.line, column + node.place.column)].append(
                spot
            )


def _typed_keys(node: object) -> list[str]:
    """Those of `Ada: {hp: 9}` too, where the record's keys stand under its name."""
    if not isinstance(node, dict):
        return []
    (first, *others) = node.values() or [None]
    return [*node, *first] if isinstance(first, dict) and not others else list(node)
