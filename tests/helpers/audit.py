"""Box arithmetic on pages, and reading finished PDFs back."""

import math
import re
from contextlib import closing
from itertools import combinations, pairwise
from typing import NamedTuple

import pypdfium2

from frayprint.typeset.justifying import OVERHANGS
from frayprint.typeset.page import (
    POINT,
    Box,
    Group,
    Point,
    Shape,
    Text,
    bounds,
    combine_frames,
    leaves,
    outline,
    point_on_page,
)

# Millimetres.
SLACK = 0.06
PAPER_EDGE = 5
BAND_HEIGHT = 4
# Points.
SMALLEST_TYPE = 6
# Millimetres for each point of the type size: a little less than any font's space.
SPACE_WIDTH = 0.06


class PrintedText(NamedTuple):
    run: Text
    corners: list[Point]
    size: float


def texts(page):
    """Each run of text with its corners on the page and its printed size."""
    return [
        PrintedText(item, outline(_without_last_spaces(item), frame), item.size * frame.scale)
        for item, frame in leaves(page.items)
        if _is_visible_text(item)
    ]


def _is_visible_text(item):
    return isinstance(item, Text) and bool(item.text.strip())


def _without_last_spaces(run):
    spaces = len(run.text) - len(run.text.rstrip())
    return run._replace(width=run.width - spaces * run.size * SPACE_WIDTH)


def words_on(*pages):
    return " ".join(" ".join(run.text for page in pages for run, _, _ in texts(page)).split())


def boxes_of(page, text):
    return [
        bounds(corners) for run, corners, _ in texts(page) if " ".join(run.text.split()) == text
    ]


def box_of(page, text):
    (box,) = boxes_of(page, text)
    return box


def shapes(page):
    return [
        (item, bounds(outline(item, frame)))
        for item, frame in leaves(page.items)
        if isinstance(item, Shape)
    ]


def faults(page, edge=PAPER_EDGE):
    """Overlapping text, text outside its box, ink near the paper's edge, and too small type."""
    # A tile's window shows part of a drawing that is audited whole elsewhere.
    runs = texts(page._replace(items=[item for item in page.items if not _is_window(item)]))
    return sorted(
        {
            *_text_outside_boxes(page.items),
            *_ink_in_margin(page, edge),
            *(f"{size} pt: {run.text!r}" for run, _, size in runs if size < SMALLEST_TYPE),
            *_overlaps(runs),
        }
    )


def _is_window(item):
    return isinstance(item, Group) and item.clip


def _holds(box, points):
    room = box.inset(-SLACK)
    return all(room.x <= x <= room.right and room.y <= y <= room.bottom for x, y in points)


def _unhung(run):
    """Without the part of a justified line's last mark that is meant to stand in the margin."""
    overhang = OVERHANGS.get(run.text[-1], 0) * run.size * POINT
    is_justified = run.word_space or run.letter_space
    return run._replace(width=run.width - overhang) if is_justified else run


def _text_outside_boxes(items):
    for group in items:
        if not isinstance(group, Group) or group.clip:
            continue
        if group.box:
            for item, frame in leaves(group.items):
                if _is_visible_text(item) and not _holds(group.box, outline(_unhung(item), frame)):
                    yield f"outside its box: {item.text!r}"
        yield from _text_outside_boxes(group.items)


def _ink_in_margin(page, edge):
    printable = Box(0, 0, *page.size).inset(edge)
    for item, points in _printed_points(page.items, Group(())):
        if not _holds(printable, points):
            yield f"in the margin: {item.text if isinstance(item, Text) else bounds(points)}"


def _printed_points(items, frame):
    for item in items:
        if _is_window(item):
            window = combine_frames(frame, item)
            yield item, [point_on_page(window, x, y) for x, y in item.box.corners]
        elif isinstance(item, Group):
            yield from _printed_points(item.items, combine_frames(frame, item))
        else:
            yield item, outline(item, frame)


def _overlaps(runs):
    """Only texts that reach into the same band across the page are compared."""
    bands = {}
    for text in runs:
        box = bounds(text.corners)
        for band in range(int(box.y // BAND_HEIGHT), int(box.bottom // BAND_HEIGHT) + 1):
            bands.setdefault(band, []).append((text, box))
    for band in bands.values():
        for (one, box), (other, other_box) in combinations(band, 2):
            if box.meets(other_box) and not _are_apart(one.corners, other.corners):
                yield f"overlap: {one.run.text!r} and {other.run.text!r}"


def _are_apart(one, other):
    """Two turned rectangles are apart if their shadows are, along some side of either."""
    for start, end in (*pairwise(one[:3]), *pairwise(other[:3])):
        first, second = _shadow(one, start, end), _shadow(other, start, end)
        if max(first) <= min(second) + SLACK or max(second) <= min(first) + SLACK:
            return True
    return False


def _shadow(points, start, end):
    """How far each point lies in the direction from `start` to `end`."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = math.hypot(across, down) or 1
    return [(x * across + y * down) / length for x, y in points]


def pdf_pages(path):
    """Each page's text as a PDF reader extracts it, with divided words joined."""
    with closing(pypdfium2.PdfDocument(path)) as document:
        pages = [page.get_textpage().get_text_range() for page in document]
    return [" ".join(re.sub("[\x02\ufffe]", "", text).split()) for text in pages]


def pdf_text(path):
    return " ".join(pdf_pages(path))


def bookmarks(path):
    with closing(pypdfium2.PdfDocument(path)) as document:
        return [(mark.level, mark.get_title()) for mark in document.get_toc()]


def word_list(text):
    return re.findall(r"\w+", text.casefold())
