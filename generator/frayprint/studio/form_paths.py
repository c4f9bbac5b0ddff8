"""Finds the field of a form that a place in a night's file belongs to."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple, cast

from frayprint import yamltree
from frayprint.files import tidy_text
from frayprint.scenario.markers import Records
from frayprint.scenario.model import Scenario
from frayprint.scenario.record import Record, as_list
from frayprint.studio.folder import StoredFile
from frayprint.yamltree import Place, fold, place_of
from frayprint.yamltree.paths import FieldPath


class Spot(NamedTuple):
    path: FieldPath
    is_key: bool = False


class FormPaths:
    """Several spots may share a place: a record and its first key, or an anchor and its aliases."""

    def __init__(self, stored: StoredFile) -> None:
        self._spots: dict[Place, list[Spot]] = defaultdict(list)
        text = tidy_text(stored.text.removeprefix("\ufeff"))
        documents = yamltree.parse(text, Place(str(stored.path), 1, 1)).documents
        if documents and stored.kind == "night":
            self._visit_record(documents[0], Scenario, ())

    @property
    def fight_count(self) -> int:
        paths = {spot.path for spots in self._spots.values() for spot in spots}
        return sum(
            len(path) == len(("encounters", 0)) and path[0] == "encounters" for path in paths
        )

    def spots_at(self, place: Place) -> list[Spot]:
        """The outermost first."""
        return self._spots.get(place, []) if place.line else []

    def path_at(self, place: Place, *, is_key: bool = False) -> FieldPath | None:
        """The innermost of the values that start there, or the key."""
        spots = self.spots_at(place)
        wanted = [spot.path for spot in spots if spot.is_key == is_key]
        paths = wanted or [spot.path for spot in spots]
        if not paths:
            return None
        return max((path for path in paths if path[: len(paths[0])] == paths[0]), key=len)

    def positions_at(self, place: Place, within: FieldPath) -> list[int]:
        """Those of the items of one list that hold the place."""
        depth = len(within)
        paths = (spot.path for spot in self.spots_at(place))
        steps = (path[depth] for path in paths if path[:depth] == within and len(path) > depth)
        return list(dict.fromkeys(step for step in steps if isinstance(step, int)))

    def _visit_record(self, node: object, model: type[Record], path: FieldPath) -> None:
        self._spots[place_of(node)].append(Spot(path))
        pairs = model.long_form(node)
        if not isinstance(pairs, dict):
            return
        for key, value in pairs.items():
            field = model.key_rules().fields.get(fold(key), "")
            inner = (*path, field.rstrip("_") or str(key))
            self._spots[place_of(key)].append(Spot(inner, is_key=True))
            if listed := _listed_model(model, field):
                self._visit_records(value, listed, inner)
            else:
                self._visit_value(value, inner)

    def _visit_records(self, node: object, model: type[Record], path: FieldPath) -> None:
        self._spots[place_of(node)].append(Spot(path))
        for index, item in enumerate(as_list(model, node)):
            self._visit_record(item, model, (*path, index))

    def _visit_value(self, node: object, path: FieldPath) -> None:
        self._spots[place_of(node)].append(Spot(path))
        if isinstance(node, dict):
            for key, value in node.items():
                self._spots[place_of(key)].append(Spot((*path, str(key)), is_key=True))
                self._visit_value(value, (*path, str(key)))
        elif isinstance(node, list):
            for index, item in enumerate(node):
                self._visit_value(item, (*path, index))


@cache
def _listed_model(model: type[Record], field: str) -> type[Record] | None:
    """The kind of record that a field is a list of."""
    markers = model.model_fields[field].metadata if field else ()
    models = (marker.model for marker in markers if isinstance(marker, Records))
    return cast(type[Record] | None, next(models, None))
