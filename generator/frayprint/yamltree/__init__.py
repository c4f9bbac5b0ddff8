"""YAML as users type it: every scalar is a string, and every value knows its place."""

from frayprint.yamltree.nodes import Items, Node, Pairs, Scalar, fold, located, place_of, plain
from frayprint.yamltree.reader import one_document, parse, read

__all__ = ["Items", "Node", "Pairs", "Scalar", "fold", "located", "one_document", "parse", "place_of", "plain", "read"]
