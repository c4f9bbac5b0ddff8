"""What a piece of a page is, for those who hear the page or reflow it rather than see it.

A tag goes on a `Group`. Groups that carry the same `Tag` object, on any page, are one element, and
the nesting of groups gives the tree. Elements are read in the order in which they first appear.
"""

from dataclasses import dataclass
from typing import Literal

# The standard structure types of PDF 1.7, and "Artifact" for what is not read out.
Role = Literal[
    "Sect", "Div", "BlockQuote", "Caption", "TOC", "TOCI", "P", "H1", "H2", "H3", "H4", "H5", "H6",
    "L", "LI", "Lbl", "LBody", "Table", "TR", "TH", "TD", "Span", "Note", "Reference", "Code",
    "Link", "Figure", "Artifact",
]  # fmt: skip

_HEADINGS: tuple[Role, ...] = ("H1", "H2", "H3", "H4", "H5", "H6")


@dataclass(frozen=True, eq=False, slots=True)
class Tag:
    role: Role
    # What a figure shows, in words.
    alt: str = ""
    # What a table's head cell is the head of.
    scope: Literal["Column", "Row"] = "Column"


# Nothing within it is read out, whatever tags it has.
ARTIFACT = Tag("Artifact")


def heading_tag(level: int) -> Tag:
    """From 1. The exporter closes up skipped levels."""
    return Tag(_HEADINGS[min(max(level, 1), len(_HEADINGS)) - 1])
