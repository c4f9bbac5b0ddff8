"""A few whole pages look as they did when someone last looked at them."""

import runpy

import pytest
from PIL import Image, ImageDraw

from helpers.rendering import assert_alike
from helpers.running import ROOT

RENEWAL = runpy.run_path(str(ROOT / "tools" / "renew_references.py"))
FOLDER, REFERENCES = RENEWAL["FOLDER"], RENEWAL["REFERENCES"]
ADVICE = "If the change is meant, run: python tools/renew_references.py"
# Of 255. Versions of pdfium differ by less, and a lost table line by more.
TOLERANCE = 12


def kept(name):
    with Image.open(FOLDER / f"{name}.png") as picture:
        return picture.convert("RGB")


def test_the_folder_has_just_the_pictures_that_are_compared():
    assert {path.stem for path in FOLDER.glob("*.png")} == set(REFERENCES), ADVICE


@pytest.mark.parametrize("name", REFERENCES)
def test_the_page_looks_like_its_reference(name):
    assert_alike(kept(name), RENEWAL["draw"](REFERENCES[name]), TOLERANCE, name, ADVICE)


def test_a_speck_fails_with_a_picture_and_the_way_to_renew(tmp_path):
    page = Image.new("RGB", (100, 100), "white")
    specked = page.copy()
    ImageDraw.Draw(specked).rectangle((40, 40, 41, 41), "grey")
    with pytest.raises(pytest.fail.Exception, match=r"page-difference\.png.*renew_references"):
        assert_alike(page, specked, TOLERANCE, "page", ADVICE)
    assert (tmp_path / "page-difference.png").exists()
