"""YAML as users type it: every scalar is a string, and every value knows its place."""

from frayprint.yamltree.nodes import Items, Node, Pairs, Scalar, fold, place_of, plain, with_place
from frayprint.yamltree.places import NOWHERE, Place, place_at
from frayprint.yamltree.reader import parse
from frayprint.yamltree.slips import Slip

__all__ = [
    "NOWHERE",
    "Items",
    "Node",
    "Pairs",
    "Place",
    "Scalar",
    "Slip",
    "fold",
    "parse",
    "place_at",
    "place_of",
    "plain",
    "with_place",
]
