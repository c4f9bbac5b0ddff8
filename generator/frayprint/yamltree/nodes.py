"""Strings, lists and dicts that remember where they were typed."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from frayprint.yamltree.places import NOWHERE, Place

_WORD_GAP = re.compile(r"[\s_\-‐‑–]+")


class Scalar(str):
    place = NOWHERE


class Items(list[Any]):
    place = NOWHERE


class Pairs(dict[str, Any]):
    place = NOWHERE


Node = Scalar | Items | Pairs


def place_of(value: object, otherwise: Place = NOWHERE) -> Place:
    return getattr(value, "place", otherwise)


def plain(value: Any) -> Any:
    """The same data in Python's own types."""
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, str) else value


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """A key or name without regard to case, spaces, hyphens, a last full stop or letter forms."""
    bare = unicodedata.normalize("NFKC", word).strip().rstrip(".").casefold()
    return _WORD_GAP.sub("_", bare).replace("’", "'")


def with_place(text: object, place: Place) -> Scalar:
    scalar = Scalar(text)
    scalar.place = place
    return scalar
