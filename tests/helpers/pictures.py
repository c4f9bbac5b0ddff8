"""Makes picture files, and finds where they were put on a page."""

from pathlib import Path

from PIL import Image

from frayprint.typeset.page import Picture, bounds, leaves, outline


def picture(name="map.png", size=(1600, 800), mode="RGB", colour=(255, 0, 0)):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new(mode, size, colour).save(name)


def placed(*pages):
    found = (leaf for page in pages for leaf in leaves(page.items))
    return [bounds(outline(item, frame)) for item, frame in found if isinstance(item, Picture)]
