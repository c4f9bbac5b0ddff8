"""Redraws the pictures in `tests/references/`. Look at what changed before you commit them."""

import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image

import frayprint

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "references"
CONFL, BOARD, HANDOUT = FOLDER / "ford.yaml", FOLDER / "kajen.yaml", FOLDER / "duels.md"
MM_PER_POINT = 25.4 / 72
# Drawn fine and then averaged, so that it matters little how a renderer smooths its edges.
DRAWN_PIXELS_PER_MM, KEPT_PIXELS_PER_MM = 8, 2


class Reference(NamedTuple):
    """The first page of one part of what a job writes to the path that it is given."""

    job: Callable[[Path], frayprint.Result]
    part: int = 0


REFERENCES = {
    "protocol-en": Reference(lambda pdf: frayprint.protocol(CONFL, output=pdf)),
    "board-sv": Reference(lambda pdf: frayprint.board(BOARD, output=pdf)),
    "tokens-sv": Reference(lambda pdf: frayprint.board(BOARD, output=pdf), part=-1),
    "action-cards-en": Reference(lambda pdf: frayprint.cards(CONFL, output=pdf)),
    "action-cards-sv": Reference(lambda pdf: frayprint.cards(BOARD, output=pdf)),
    "monster-cards-en": Reference(lambda pdf: frayprint.monsters([str(CONFL)], output=pdf)),
    "handout-en": Reference(lambda pdf: frayprint.handout(str(HANDOUT), output=pdf)),
}


def draw(reference: Reference) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        result = reference.job(Path(folder, "pages.pdf"))
        pdf = result.files[0].read_bytes()
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        page = document[result.contents[reference.part].first - 1]
        width, height = (round(n * MM_PER_POINT * KEPT_PIXELS_PER_MM) for n in page.get_size())
        fine = page.render(scale=DRAWN_PIXELS_PER_MM * MM_PER_POINT).to_pil().convert("RGB")
    coarse: Image.Image = fine.resize((width, height), Image.Resampling.BOX)
    # Fewer levels make a smaller file. Rounding up keeps the paper white.
    return coarse.point(lambda level: level | 0b11)


def main() -> None:
    for name, reference in REFERENCES.items():
        draw(reference).save(FOLDER / f"{name}.png", optimize=True)
    print(f"Wrote {len(REFERENCES)} pictures into {FOLDER}")


if __name__ == "__main__":
    main()
