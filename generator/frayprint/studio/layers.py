"""A page as a stack of clear pictures, so that after an edit only those that differ are new.

A browser takes longer to read a whole page's SVG than we take to lay the page out.
"""

import hashlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from frayprint.exporters.svg import export_svg_layer
from frayprint.typeset.page import Group, Item, Page, Picture, Shape, Size, Text

# Each layer costs the browser something, and so does each text in a new one.
TEXTS_IN_LAYER = 40
# Enough for the pages in view.
_LAYERS_REMEMBERED = 64


class Layer(NamedTuple):
    # The same picture always has the same name.
    name: str
    svg: str


class _FramedItem(NamedTuple):
    # The groups that it stands in, from the outermost, without their items.
    frames: tuple[Group, ...]
    item: Text | Shape | Picture


def layers_of(page: Page) -> list[Layer]:
    """From the bottom up. There is no paper under them."""
    return [_layer(page.size, marks) for marks in _in_runs(_marks(page.items, ()))]


def _marks(items: Iterable[Item], frames: tuple[Group, ...]) -> Iterator[_FramedItem]:
    for item in items:
        if isinstance(item, Group):
            yield from _marks(item.items, (*frames, item._replace(items=(), tag=None)))
        else:
            yield _FramedItem(frames, item)


def _in_runs(marks: Iterable[_FramedItem]) -> Iterator[tuple[_FramedItem, ...]]:
    """Pictures are heavy and seldom change, so they share no layer with text."""
    for _, alike in groupby(marks, lambda mark: isinstance(mark.item, Picture)):
        run: list[_FramedItem] = []
        text_count = 0
        for mark in alike:
            if text_count == TEXTS_IN_LAYER:
                yield tuple(run)
                run, text_count = [], 0
            run.append(mark)
            text_count += isinstance(mark.item, Text)
        yield tuple(run)


@lru_cache(maxsize=_LAYERS_REMEMBERED)
def _layer(size: Size, marks: tuple[_FramedItem, ...]) -> Layer:
    svg = export_svg_layer(size, _regrouped(marks, depth=0))
    return Layer(hashlib.sha256(svg.encode()).hexdigest(), svg)


def _regrouped(marks: Iterable[_FramedItem], depth: int) -> list[Item]:
    items: list[Item] = []
    for frames, inside in groupby(marks, lambda mark: mark.frames[depth : depth + 1]):
        if frames:
            items.append(frames[0]._replace(items=_regrouped(inside, depth + 1)))
        else:
            items += (mark.item for mark in inside)
    return items
