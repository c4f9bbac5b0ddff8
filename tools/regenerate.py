"""Remakes the manual's pictures and its copy of the schema."""

import io
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image
from studio_session import browser_page, running_studio

import frayprint
from frayprint.api.figures import example_for
from frayprint.api.schema import schema_text
from frayprint.resources import DATA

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
RENDER_SCALE = 3
BACKGROUND = "#e4e1da"
PALETTE_COLOURS = 96
# Pixels.
GAP = 16
PAGE_HEIGHT = 840
OVERVIEW_HEIGHT = 640
STRIP_HEIGHT = 340


def render(document: frayprint.Document, number: int = 1) -> Image.Image:
    with closing(pypdfium2.PdfDocument(frayprint.export(document, page=number))) as pdf:
        picture: Image.Image = pdf[0].render(scale=RENDER_SCALE).to_pil().convert("RGB")
    return picture


def render_marked(document: frayprint.Document, title: str) -> Image.Image:
    """The first page with a bookmark that starts so."""
    for number, page in enumerate(document.pages, 1):
        if any(bookmark.title.startswith(title) for bookmark in page.bookmarks):
            return render(document, number)
    raise LookupError(f"no page has the bookmark '{title}'")


def save_row(name: str, *pages: Image.Image, height: int = PAGE_HEIGHT) -> None:
    sized = [
        page.resize((page.width * height // page.height, height), Image.Resampling.LANCZOS)
        for page in pages
    ]
    width = sum(page.width + GAP for page in sized) + GAP
    row = Image.new("RGB", (width, height + 2 * GAP), BACKGROUND)
    x = GAP
    for page in sized:
        row.paste(page, (x, GAP))
        x += page.width + GAP
    small = row.quantize(PALETTE_COLOURS, Image.Quantize.FASTOCTREE)
    small.save(DOCS / "pictures" / f"{name}.png", optimize=True)


def save_night_pictures() -> None:
    confl = frayprint.lay_out(frayprint.load(CONFL_NIGHT))
    board = frayprint.lay_out(frayprint.load(BOARD_NIGHT), frayprint.BuildRequest(language="en"))
    boss = render_marked(confl, "The queen under the hill")
    ring = render_marked(board, "Player characters")
    rules = render_marked(confl, "Action cards")
    save_row("night", boss, ring, rules, height=OVERVIEW_HEIGHT)
    save_row("protocol", boss)
    save_row("mob", render_marked(confl, "Old Grim wakes"))
    save_row("chase", render_marked(confl, "Chase sheet"))
    save_row("board", ring, render_marked(board, "Tokens"))
    save_row("openings", render_marked(board, "Encounter 2"))
    save_row("actions", rules, render_marked(board, "Action cards"))
    save_row("cards", render_marked(confl, "Felix"), render_marked(confl, "Monster cards"))


def save_handout_pictures() -> None:
    handouts = (
        frayprint.HandoutRequest(source="confl"),
        frayprint.HandoutRequest(source="board", language="sv"),
    )
    save_row("handout", *(render(frayprint.lay_out(frayprint.load(), asked)) for asked in handouts))
    figures = (
        frayprint.FigureRequest(name="board", move=["Geran=6", "Thief=15"]),
        frayprint.FigureRequest(name="protocol", damage=["Wight=9,24"]),
        frayprint.FigureRequest(name="groups", area="20 ft radius"),
    )
    documents = (
        frayprint.lay_out(frayprint.load(example_for(asked.name)), asked) for asked in figures
    )
    save_row("figures", *map(render, documents), height=STRIP_HEIGHT)


def save_board_pictures() -> None:
    tiled = frayprint.lay_out(frayprint.load(), frayprint.BoardRequest(size="a3"))
    save_row("tiles", *(render(tiled, number) for number in (1, 2, 3)), height=STRIP_HEIGHT)
    changed = frayprint.lay_out(frayprint.load("house-rules.yaml", text=HOUSE_RULES))
    save_row(
        "house-rules",
        *(render_marked(changed, title) for title in ("Initiative board", "Action cards")),
    )


def save_studio_picture() -> None:
    with tempfile.TemporaryDirectory() as folder:
        night = Path(shutil.copy(CONFL_NIGHT, folder))
        with running_studio(night) as address, browser_page() as page:
            page.goto(address)
            page.get_by_role("link", name="The queen under the hill").click()
            page.locator("#editor input[role=combobox]").fill("3 wi")
            page.get_by_role("option", name="3 Wights").first.wait_for()
            page.wait_for_selector("#pages[aria-busy=false] .sheet:nth-child(2) img")
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.save(DOCS / "pictures" / "studio.png", optimize=True)


if __name__ == "__main__":
    (DOCS / "frayprint.schema.json").write_text(schema_text(), "utf-8", newline="\n")
    save_night_pictures()
    save_handout_pictures()
    save_board_pictures()
    save_studio_picture()
