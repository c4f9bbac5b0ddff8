"""Remakes the manual's pictures and its copy of the schema."""

import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageOps

import frayprint
from frayprint.api.schema import schema_text
from frayprint.resources import DATA

DOCS = Path(__file__).parent.parent / "docs"
CONFL, BOARD = (DATA / "examples" / name for name in ("grave-goods.yaml", "hamnkvarteren.yaml"))
HOUSE_RULES = "rules: {board: {costs: {simple: 4, complex: 12}, own_actions: [{name: Drink a potion, kind: simple}]}}"
GAP = 16


class Printed:
    """A job's pages as pictures."""

    def __init__(
        self, job: Callable[..., frayprint.Result], *arguments: Any, **options: Any
    ) -> None:
        with tempfile.TemporaryDirectory() as folder:
            self.result = job(*arguments, output=Path(folder, "pages.pdf"), **options)
            with closing(pypdfium2.PdfDocument(self.result.files[0].read_bytes())) as document:
                self.pages: list[Image.Image] = [
                    page.render(scale=3).to_pil().convert("RGB") for page in document
                ]

    def part(self, what: str, page: int = 0) -> Image.Image:
        return self.pages[
            next(part.first for part in self.result.contents if what in part.what) - 1 + page
        ]


def save(name: str, *pages: Image.Image, height: int = 840) -> None:
    sized = [
        page.resize((page.width * height // page.height, height), Image.Resampling.LANCZOS)
        for page in pages
    ]
    row = Image.new(
        "RGB", (sum(page.width + GAP for page in sized) + GAP, height + 2 * GAP), "#e4e1da"
    )
    x = GAP
    for page in sized:
        row.paste(page, (x, GAP))
        x += page.width + GAP
    row.quantize(96, Image.Quantize.FASTOCTREE).save(
        DOCS / "pictures" / f"{name}.png", optimize=True
    )


def main() -> None:
    (DOCS / "pictures").mkdir(exist_ok=True)
    (DOCS / "frayprint.schema.json").write_text(schema_text(), "utf-8", newline="\n")
    confl, board = Printed(frayprint.build, CONFL), Printed(frayprint.build, BOARD, language="en")
    save(
        "night", confl.part("protocol"), board.part("boards"), board.part("hero cards"), height=640
    )
    save("protocol", confl.part("protocol", 1))
    save("mob", confl.part("protocol", 2))
    save("chase", confl.part("chase"))
    save("board", board.part("boards", 1), board.pages[-4])
    save("openings", ImageOps.crop(board.part("openings"), (0, 0, 0, 400)))
    save("actions", confl.part("hero cards"), board.part("hero cards"))
    save("cards", confl.part("hero cards", 1), confl.part("monster cards"))
    save(
        "handout",
        Printed(frayprint.handout, "confl").pages[0],
        Printed(frayprint.handout, "board", language="sv").pages[0],
    )
    save("tiles", *Printed(frayprint.board, size="a3").pages[:3], height=360)
    figures: dict[str, Any] = {
        "board": {"move": ["Geran=6", "Thief=15"]},
        "protocol": {"damage": ["Wight=9,24"]},
        "groups": {"area": "20 ft radius"},
    }
    save(
        "figures",
        *(Printed(frayprint.figure, name, **options).pages[0] for name, options in figures.items()),
        height=330,
    )
    with tempfile.TemporaryDirectory() as folder:
        (table := Path(folder, "house-rules.yaml")).write_text(f"systems: board\n{HOUSE_RULES}")
        changed = Printed(frayprint.build, table)
    save("house-rules", changed.part("boards"), changed.part("cards"))


if __name__ == "__main__":
    main()
