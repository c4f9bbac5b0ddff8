"""Box arithmetic on pages, and reading finished PDFs back."""

import re
from contextlib import closing
from itertools import combinations

import pypdfium2

from frayprint.typeset.page import (
    Box,
    Group,
    Shape,
    Text,
    bounds,
    combine_frames,
    leaves,
    outline,
    point_on_page,
)

SLACK = 0.06
PAPER_EDGE = 5


def texts(page):
    """Each run of text with its corners on the page and its printed size."""
    return [
        (
            item,
            outline(item._replace(width=item.width - _trailing(item)), frame),
            item.size * frame.scale,
        )
        for item, frame in leaves(page.items)
        if isinstance(item, Text) and item.text.strip()
    ]


def _trailing(run):
    return (len(run.text) - len(run.text.rstrip())) * run.size * 0.06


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


def _apart(one, other):
    """Whether an edge of either rectangle separates the two."""
    for corners in (one, other):
        for (x1, y1), (x2, y2) in ((corners[0], corners[1]), (corners[1], corners[2])):
            length = ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5 or 1
            a, b = (
                [(x * (x2 - x1) + y * (y2 - y1)) / length for x, y in points]
                for points in (one, other)
            )
            if max(a) <= min(b) + SLACK or max(b) <= min(a) + SLACK:
                return True
    return False


def _holds(box, points):
    room = box.inset(-SLACK)
    return all(room.x <= x <= room.right and room.y <= y <= room.bottom for x, y in points)


def _broken_promises(items):
    for group in items:
        if isinstance(group, Group) and not group.clip:
            if group.box:
                for run, frame in leaves(group.items):
                    if (
                        isinstance(run, Text)
                        and run.text.strip()
                        and not _holds(group.box, outline(run, frame))
                    ):
                        yield f"outside its box: {run.text!r}"
            yield from _broken_promises(group.items)


def _printed_points(items, frame):
    for item in items:
        if not isinstance(item, Group):
            yield item, outline(item, frame)
        elif item.clip:
            own = combine_frames(frame, item)
            yield (
                item,
                [
                    point_on_page(own, item.box.x, item.box.y),
                    point_on_page(own, item.box.right, item.box.bottom),
                ],
            )
        else:
            yield from _printed_points(item.items, combine_frames(frame, item))


def faults(page, edge=PAPER_EDGE):
    """Overlapping text, text outside its box, ink near the paper's edge, and type under the floor."""
    found = list(_broken_promises(page.items))
    printable = Box(0, 0, *page.size).inset(edge)
    for item, points in _printed_points(page.items, Group(())):
        if not _holds(printable, points):
            found.append(f"in the margin: {getattr(item, 'text', bounds(points))}")
    is_tile = any(isinstance(item, Group) and item.clip for item in page.items)
    runs = texts(
        page._replace(items=[i for i in page.items if not (is_tile and getattr(i, "clip", False))])
    )
    found += [f"{size} pt: {run.text!r}" for run, _, size in runs if size < 6]
    bands = {}
    for run, corners, _ in runs:
        box = bounds(corners)
        for band in range(int(box.y // 4), int(box.bottom // 4) + 1):
            bands.setdefault(band, []).append((run.text, corners, box))
    for band in bands.values():
        for (text, corners, box), (other, others, other_box) in combinations(band, 2):
            if box.meets(other_box) and not _apart(corners, others):
                found.append(f"overlap: {text!r} and {other!r}")
    return sorted(set(found))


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
