"""What is done to a handout's pages once the text is on them."""

from frayprint.diagnostics.problems import Problems
from frayprint.documents.design import Design
from frayprint.documents.handout.geometry import HandoutGeometry
from frayprint.documents.handout.manuscript import Manuscript
from frayprint.typeset.page import Page


def bind_pages(
    design: Design,
    manuscript: Manuscript,
    geometry: HandoutGeometry,
    pages: list[Page],
    problems: Problems,
) -> list[Page]:
    return pages
