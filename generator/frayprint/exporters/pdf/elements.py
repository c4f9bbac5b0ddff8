"""The tree of elements that the pages' marks make, put right where a reader would stumble."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frayprint.exporters.pdf.marks import Mark
from frayprint.typeset.tags import HEADINGS, Role, Tag, heading_tag

DOCUMENT = Tag("Document")


class Content(NamedTuple):
    page_index: int
    mark: Mark


@dataclass(slots=True, eq=False)
class Element:
    tag: Tag
    children: "list[Element | Content]"

    def parts(self, *roles: Role) -> "list[Element]":
        return [c for c in self.children if isinstance(c, Element) and c.tag.role in roles]


def build_tree(marks_of_pages: Sequence[Sequence[Mark]]) -> Element:
    """The pages are counted from the first of these."""
    root = Element(DOCUMENT, [])
    known: dict[tuple[Element, Tag], Element] = {}
    for content in sorted(_contents(marks_of_pages), key=_place_in_reading):
        element = root
        for tag in content.mark.path[1:]:
            if tag.role == "Page":
                continue
            child = known.get((element, tag))
            if child is None:
                child = known[element, tag] = Element(tag, [])
                element.children.append(child)
            element = child
        if content.mark.link and element.tag.role != "Link":
            element = _link_in(element, content.mark.link)
        element.children.append(content)
    _put_right(root, [], 0)
    return root


def _contents(marks_of_pages: Sequence[Sequence[Mark]]) -> Iterator[Content]:
    for page_index, marks in enumerate(marks_of_pages):
        for mark in marks:
            yield Content(page_index, mark)


def _place_in_reading(content: Content) -> int:
    """A booklet is read page by page, and not sheet by sheet."""
    for tag in content.mark.path:
        if tag.role == "Page":
            return tag.page_index
    return content.page_index


def _link_in(parent: Element, link: str) -> Element:
    """The link that the parent ends with, if this is more of it, or else a new one."""
    last = parent.children[-1] if parent.children else None
    if isinstance(last, Element) and last.tag.role == "Link":
        first = last.children[0]
        if isinstance(first, Content) and first.mark.link == link:
            return last
    element = Element(Tag("Link"), [])
    parent.children.append(element)
    return element


def _put_right(parent: Element, open_levels: list[Role], depth_outside: int) -> None:
    """`open_levels` are the headings that the reader is under, as they were typed."""
    for element in parent.children:
        if not isinstance(element, Element):
            continue
        role = element.tag.role
        if role in HEADINGS:
            while open_levels and open_levels[-1] >= role:
                open_levels.pop()
            open_levels.append(role)
            element.tag = heading_tag(depth_outside + len(open_levels))
        elif element.tag.stands_alone:
            _put_right(element, [], depth_outside + len(open_levels))
        else:
            if role == "Table":
                _give_heads(element)
            _put_right(element, open_levels, depth_outside)


def _give_heads(table: Element) -> None:
    """With no head row, each row is known by its first cell. One such column is no table."""
    rows = table.parts("TR")
    if any(row.parts("TH") for row in rows):
        return
    if all(len(row.parts("TD")) > 1 for row in rows):
        for row in rows:
            row.parts("TD")[0].tag = Tag("TH", scope="Row")
        return
    table.tag = Tag("Div")
    for row in rows:
        row.tag = Tag("Div")
        for cell in row.parts("TD"):
            cell.tag = Tag("Div" if cell.parts("P") else "P")
