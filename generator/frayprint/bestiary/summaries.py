"""What a search knows of a record. It is picked out of the text, since parsing all is slow."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from frayprint.bestiary.shelves import ShelfRecord, shared_block
from frayprint.diagnostics.problems import Problems
from frayprint.words import Term, Words, join_parts

# What a monster does in a fight, by each word for it.
DEEDS = {
    "strikes": "strikes",
    "slår": "strikes",
    "shoots": "shoots",
    "skjuter": "shoots",
    "casts": "casts",
    "trollar": "casts",
    "legendary": "legendary",
    "legendarisk": "legendary",
}
_SIGN_OF_DEED = {
    "strikes": re.compile(r"kind: (?:melee|both)"),
    "shoots": re.compile(r"kind: (?:ranged|both)"),
    "casts": re.compile(r"\n  spells:|casts:"),
    "legendary": re.compile(r"\n  legendary_actions:"),
}
_FIGURE = re.compile(r"\n  (size|type|cr|ac|hp|level|range): (.+)")
_SHARED_ID = re.compile(r"""shared: ("[^"]+"|'[^']+'|[^,}\n]+)""")
_QUOTES = "\"'"


class IndexLine(NamedTuple):
    record: ShelfRecord
    figures: dict[str, str]

    @property
    def english_words(self) -> str:
        return join_parts((self.figures.get(key) for key in ("size", "type", "damage")), " ")

    def does(self, deeds: Iterable[str]) -> bool:
        return all(self._does(deed) for deed in deeds)

    def _does(self, deed: str) -> bool:
        if self.record.kind != "monsters":
            return False
        block = self.record.block
        shared = [shared_block(found.strip(_QUOTES)) for found in _SHARED_ID.findall(block)]
        return any(_SIGN_OF_DEED[deed].search(text) for text in (block, *shared))


def index_line(record: ShelfRecord) -> IndexLine:
    if record.kind == "weapons":
        # They are few, and may be written on one line.
        pairs = record.read(Problems())
        return IndexLine(record, {key: str(value) for key, value in pairs.items()})
    figures = _FIGURE.findall(record.block)
    return IndexLine(record, {key: value.strip(_QUOTES) for key, value in figures})


def summary(line: IndexLine, words: Words) -> str:
    if line.record.kind == "monsters":
        return _monster_summary(line.figures, words)
    if line.record.kind == "spells":
        return _spell_summary(line.figures, words)
    return _weapon_summary(line.figures, words)


def _monster_summary(figures: dict[str, str], words: Words) -> str:
    return words(
        "search.monster",
        kind=words.size_and_type(Term(figures["size"]), Term(figures["type"])),
        cr=figures["cr"],
        ac=figures["ac"].split()[0],
        hp=figures["hp"].split()[0],
    )


def _spell_summary(figures: dict[str, str], words: Words) -> str:
    level = figures["level"]
    kind = words("search.cantrip") if level == "0" else words("search.spell", level=level)
    return join_parts((kind, _range(figures, words)))


def _weapon_summary(figures: dict[str, str], words: Words) -> str:
    kind = words("search.ranged" if figures.get("kind") == "ranged" else "search.melee")
    damage = words.dice(words.term(Term(figures.get("damage", ""))))
    hands = words("search.two_hands") if figures.get("hands") == "2" else ""
    return join_parts((kind, damage, _range(figures, words), hands))


def _range(figures: dict[str, str], words: Words) -> str:
    """Nothing for a range that is no number of feet, such as touch."""
    feet = figures.get("range", "").removesuffix(" ft")
    return words("search.range", feet=feet) if feet.replace("/", "").isdigit() else ""
