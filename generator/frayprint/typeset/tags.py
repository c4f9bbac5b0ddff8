"""What a piece of a page is, for those who hear the page or reflow it rather than see it.

A tag goes on a `Group`. Groups that carry the same `Tag` object, on any page, are one element, and
the nesting of groups gives the tree. Elements are read in the order in which they first appear.
Text in no tag is read as paragraphs. Shapes and pictures are passed over, except in a figure.
"""

from dataclasses import dataclass
from typing import Final, Literal

Role = Literal[
    # The standard structure types of PDF 1.7.
    "Document", "Sect", "Div", "BlockQuote", "Caption", "TOC", "TOCI", "P",
    "H1", "H2", "H3", "H4", "H5", "H6", "L", "LI", "Lbl", "LBody", "Table", "TR", "TH", "TD",
    "Span", "Note", "Reference", "Code", "Link", "Figure",
    # Not read out, whatever tags there are within.
    "Artifact", "Header", "Footer",
    # No elements: one of several pages on a sheet, and a place where a paragraph starts.
    "Page", "Break",
]  # fmt: skip

HEADINGS: tuple[Role, ...] = ("H1", "H2", "H3", "H4", "H5", "H6")


# Final and not frozen, which would take four times as long to make.
@dataclass(eq=False, slots=True)
class Tag:
    role: Final[Role]
    # What a figure shows, in words. Without any, its pictures are taken for decoration.
    alt: Final[str] = ""
    # What a table's head cell is the head of.
    scope: Final[Literal["Column", "Row"]] = "Column"
    # Of a list.
    is_numbered: Final[bool] = False
    # Each group that carries it is an element of its own, so that it can be printed many times.
    stands_alone: Final[bool] = False
    # Where a "Page" comes in the reading, whichever sheet it is on.
    page_index: Final[int] = 0
    # Where a click on a figure leads.
    link: Final[str] = ""


ARTIFACT = Tag("Artifact")
RUNNING_HEAD = Tag("Header")
RUNNING_FOOT = Tag("Footer")
# Text that is in no tag starts a new paragraph here.
PARAGRAPH_BREAK = Tag("Break")
# Labels that stand apart but belong together, such as the figures down a column.
ONE_PARAGRAPH = Tag("P", stands_alone=True)
# A card or a sheet. Its headings are counted from the heading that it stands under.
PIECE = Tag("Sect", stands_alone=True)


def heading_tag(level: int) -> Tag:
    """From 1. The exporter closes up skipped levels."""
    return Tag(HEADINGS[min(max(level, 1), len(HEADINGS)) - 1])
