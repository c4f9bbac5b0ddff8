"""Words are divided where Pyphen itself would divide them."""

import re

import pyphen
import pytest

from frayprint.resources import DATA
from frayprint.typeset.syllables import patterns_for


@pytest.mark.parametrize(
    ("language", "dictionary"), [("en", "en_US"), ("en-GB", "en_GB"), ("sv", "sv")]
)
def test_syllables_are_pyphens(language, dictionary):
    text = (DATA / "words" / f"{language[:2]}.yaml").read_text(encoding="utf-8")
    words = set(re.findall(r"[^\W\d_]{5,}", text))
    theirs = pyphen.Pyphen(lang=dictionary).hd
    ours = patterns_for(language)
    assert words
    for word in words:
        assert ours.syllable_ends(word) == theirs.positions(word), word
