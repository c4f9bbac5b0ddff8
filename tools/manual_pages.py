"""Which pages the ready-made PDFs and the manual's pictures show. The tests compare them too."""

from collections.abc import Sequence
from contextlib import closing
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image

import frayprint
from frayprint.api.figures import example_for
from frayprint.resources import DATA
from frayprint.systems.registry import SYSTEM_NAMES
from frayprint.typeset.page import Text, leaves

DOCS = Path(__file__).parent.parent / "docs"
CONFL_NIGHT = DATA / "examples" / "grave-goods.yaml"
BOARD_NIGHT = DATA / "examples" / "hamnkvarteren.yaml"
HOUSE_RULES = """
systems: board
rules:
  board:
    costs: {simple: 4, complex: 12}
    own_actions: [{name: Drink a potion, kind: simple}]
"""
KITS = {
    f"{system}-{language}-{paper}.pdf": frayprint.KitRequest(
        system=system, language=language, paper=paper
    )
    for system, language, paper in product(SYSTEM_NAMES, ("en", "sv"), ("a4", "letter"))
}
# A picture keeps its words under this key, as one changed word may be too small to see.
WORDS_KEY = "Words"

RENDER_SCALE = 3
BACKGROUND = "#e4e1da"
# Pixels.
GAP = 16
PAGE_HEIGHT = 840
OVERVIEW_HEIGHT = 640
STRIP_HEIGHT = 340


class ShownPage(NamedTuple):
    document: frayprint.Document
    number: int = 1

    def words(self) -> str:
        items = leaves(self.document.pages[self.number - 1].items)
        return " ".join(item.text for item, _ in items if isinstance(item, Text))

    def draw(self, height: int) -> Image.Image:
        pdf = frayprint.export(self.document, page=self.number)
        with closing(pypdfium2.PdfDocument(pdf)) as pages:
            fine: Image.Image = pages[0].render(scale=RENDER_SCALE).to_pil().convert("RGB")
        return fine.resize((fine.width * height // fine.height, height), Image.Resampling.LANCZOS)


class Row(NamedTuple):
    """A picture of pages side by side."""

    pages: Sequence[ShownPage]
    height: int = PAGE_HEIGHT

    def words(self) -> str:
        """Sorted, since a picture does not show the order in which they were drawn."""
        return " ".join(sorted(word for page in self.pages for word in page.words().split()))

    def draw(self) -> Image.Image:
        drawn = [page.draw(self.height) for page in self.pages]
        width = sum(page.width + GAP for page in drawn) + GAP
        row = Image.new("RGB", (width, self.height + 2 * GAP), BACKGROUND)
        x = GAP
        for page in drawn:
            row.paste(page, (x, GAP))
            x += page.width + GAP
        return row


def kit_pdf(name: str) -> bytes:
    return frayprint.export(frayprint.lay_out(frayprint.load(), KITS[name]))


def pictures() -> dict[str, Row]:
    """By the name of each file in `docs/pictures/`, all but the studio's."""
    return _night_pictures() | _handout_pictures() | _board_pictures()


def _marked(document: frayprint.Document, title: str) -> ShownPage:
    """The first page with a bookmark that starts so."""
    for number, page in enumerate(document.pages, 1):
        if any(bookmark.title.startswith(title) for bookmark in page.bookmarks):
            return ShownPage(document, number)
    raise LookupError(f"no page has the bookmark '{title}'")


def _night_pictures() -> dict[str, Row]:
    confl = frayprint.lay_out(frayprint.load(CONFL_NIGHT))
    board = frayprint.lay_out(frayprint.load(BOARD_NIGHT), frayprint.BuildRequest(language="en"))
    boss = _marked(confl, "The queen under the hill")
    ring = _marked(board, "Player characters")
    rules = _marked(confl, "Action cards")
    return {
        "night": Row([boss, ring, rules], OVERVIEW_HEIGHT),
        "protocol": Row([boss]),
        "mob": Row([_marked(confl, "Old Grim wakes")]),
        "chase": Row([_marked(confl, "Chase sheet")]),
        "board": Row([ring, _marked(board, "Tokens")]),
        "openings": Row([_marked(board, "Encounter 2")]),
        "actions": Row([rules, _marked(board, "Action cards")]),
        "cards": Row([_marked(confl, "Felix"), _marked(confl, "Monster cards")]),
    }


def _handout_pictures() -> dict[str, Row]:
    handouts = [
        frayprint.lay_out(
            frayprint.load(), frayprint.HandoutRequest(source=name, language=language)
        )
        for name, language in (("confl", "en"), ("board", "sv"))
    ]
    requests = (
        frayprint.FigureRequest(name="board", move=["Geran=6", "Thief=15"]),
        frayprint.FigureRequest(name="protocol", damage=["Wight=9,24"]),
        frayprint.FigureRequest(name="groups", area="20 ft radius"),
    )
    figures = [frayprint.lay_out(frayprint.load(example_for(each.name)), each) for each in requests]
    return {
        "handout": Row([ShownPage(handout) for handout in handouts]),
        "figures": Row([ShownPage(figure) for figure in figures], STRIP_HEIGHT),
    }


def _board_pictures() -> dict[str, Row]:
    tiled = frayprint.lay_out(frayprint.load(), frayprint.BoardRequest(size="a3"))
    changed = frayprint.lay_out(frayprint.load("house-rules.yaml", text=HOUSE_RULES))
    return {
        "tiles": Row([ShownPage(tiled, number) for number in (1, 2, 3)], STRIP_HEIGHT),
        "house-rules": Row(
            [_marked(changed, "Initiative board"), _marked(changed, "Action cards")]
        ),
    }
