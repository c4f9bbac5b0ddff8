"""Finds the way from the top of a document to a place in it."""

from frayprint.yamltree.nodes import place_of
from frayprint.yamltree.places import Place

# Keys as they were typed, and positions in lists from 0: ("heroes", 2, "hp").
FieldPath = tuple[str | int, ...]


def field_paths(document: object) -> dict[Place, FieldPath]:
    """The path of each key and value, by its place.

    A block of `key: value` lines starts at the same place as its first key. There the block
    counts, since a problem with the whole record is the likelier one.
    """
    paths: dict[Place, FieldPath] = {}
    # An alias is the same node over again, and is mended where its anchor is.
    visited: set[int] = set()

    def visit(node: object, path: FieldPath) -> None:
        if id(node) in visited:
            return
        visited.add(id(node))
        paths.setdefault(place_of(node), path)
        if isinstance(node, dict):
            for key, value in node.items():
                visit(key, (*path, str(key)))
                visit(value, (*path, str(key)))
        elif isinstance(node, list):
            for index, item in enumerate(node):
                visit(item, (*path, index))

    visit(document, ())
    return paths
