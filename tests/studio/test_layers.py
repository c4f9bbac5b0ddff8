"""A page's layers: together they are the page, and an edit leaves most of them alone."""

import io
import shutil

import pytest
import resvg_py
from PIL import Image, ImageChops

import frayprint
from frayprint.resources import DATA
from frayprint.studio.layers import layers_of
from helpers.studio_client import studio_client

EXAMPLES = DATA / "examples"
# Levels of 255. Each layer's edges are rounded on their own.
ROUNDING = 8


def drawn(svg):
    png = resvg_py.svg_to_bytes(svg_string=svg, dpi=50, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


@pytest.mark.parametrize(
    ("night", "asked", "index"),
    [
        ("grave-goods.yaml", frayprint.BuildRequest(), 0),
        ("hamnkvarteren.yaml", frayprint.BuildRequest(only=["boards"], size="a3"), 0),
        ("hamnkvarteren.yaml", frayprint.BuildRequest(only=["tokens"]), 0),
        (
            "adventure/ebb-bell.yaml",
            frayprint.HandoutRequest(source=EXAMPLES / "adventure/ebb-bell.md"),
            2,
        ),
    ],
)
def test_the_layers_on_white_paper_are_the_page(night, asked, index):
    document = frayprint.lay_out(frayprint.load(EXAMPLES / night), asked)
    whole = drawn(frayprint.export(document, "svg", page=index + 1).decode())
    stack = Image.new("RGBA", whole.size, "white")
    for layer in layers_of(document.pages[index]):
        stack.alpha_composite(drawn(layer.svg))
    difference = ImageChops.difference(whole.convert("RGB"), stack.convert("RGB"))
    assert max(most for _, most in difference.getextrema()) <= ROUNDING


def test_only_the_layer_with_the_change_is_sent():
    shutil.copy(EXAMPLES / "grave-goods.yaml", "night.yaml")
    client = studio_client()

    def layers_with_notes(notes, held):
        revision = client.get("api/file", params={"name": "night.yaml"}).json()["revision"]
        edit = {"op": "set", "path": ["encounters", 0, "notes"], "value": notes}
        client.post("api/edit", json={"name": "night.yaml", "revision": revision, "edits": [edit]})
        asked = {"name": "night.yaml", "show": {"part": "fight"}, "held": held}
        return client.post("api/pages", json=asked).json()["pages"][0]["layers"]

    before = layers_with_notes("Cold", held=[])
    after = layers_with_notes("Cold and wet", held=[layer["name"] for layer in before])
    (sent,) = [layer["svg"] for layer in after if layer["svg"]]
    assert "Cold and wet" in sent
    assert len(after) == len(before) > 2
