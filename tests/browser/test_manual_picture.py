"""The manual's picture of the studio has the words that the studio has today."""

from manual_pages import CONFL_NIGHT, DOCS, WORDS_KEY
from manual_studio import show_scene
from PIL import Image


def test_the_picture_of_the_studio_is_current(studio):
    page = studio.open(CONFL_NIGHT.read_text("utf-8"), CONFL_NIGHT.name)
    with Image.open(DOCS / "pictures" / "studio.png") as picture:
        kept = picture.info.get(WORDS_KEY)
    assert kept == show_scene(page), "If the change is meant, run: python tools/regenerate.py"
