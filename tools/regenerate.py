"""Remakes the ready-made PDFs, the manual's pictures and its copy of the schema."""

import io
import shutil
import tempfile
from pathlib import Path

from manual_pages import CONFL_NIGHT, DOCS, KITS, WORDS_KEY, kit_pdf, pictures
from manual_studio import show_scene
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from studio_session import browser_page, running_studio

from frayprint.api.schema import schema_text

PALETTE_COLOURS = 256


def save_picture(name: str, picture: Image.Image, words: str) -> None:
    notes = PngInfo()
    notes.add_itxt(WORDS_KEY, words, zip=True)
    picture.save(DOCS / "pictures" / f"{name}.png", optimize=True, pnginfo=notes)


def save_studio_picture() -> None:
    with tempfile.TemporaryDirectory() as folder:
        night = Path(shutil.copy(CONFL_NIGHT, folder))
        with running_studio(night) as address, browser_page() as page:
            page.goto(address)
            words = show_scene(page)
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    save_picture("studio", picture, words)


def main() -> None:
    (DOCS / "frayprint.schema.json").write_text(schema_text(), "utf-8", newline="\n")
    for name in KITS:
        (DOCS / "print" / name).write_bytes(kit_pdf(name))
    for name, row in pictures().items():
        small = row.draw().quantize(PALETTE_COLOURS, Image.Quantize.FASTOCTREE)
        save_picture(name, small, row.words())
    save_studio_picture()


if __name__ == "__main__":
    main()
