"""Finds a table's headings, and tells whether it holds heroes or monsters."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from frayprint import limits
from frayprint.scenario.creatures import SECTIONS
from frayprint.scenario.heroes import Hero
from frayprint.scenario.monsters import Monster
from frayprint.scenario.vocabulary import spellings
from frayprint.yamltree import fold

CreatureModel = type[Hero] | type[Monster]
LIST_KEYS = (*SECTIONS, "spells")
_MODELS: dict[str, CreatureModel] = {"heroes": Hero, "monsters": Monster}
_SURE_SIGNS: dict[str, CreatureModel] = {"player": Hero, "cr": Monster, "based_on": Monster}
_LIKELY_SIGNS: dict[str, CreatureModel] = {"class": Hero, "subclass": Hero, "type": Monster}
_LAST_NUMBER = re.compile(r"_?\d+$")


def bare_heading(text: str) -> str:
    return fold(text[: limits.NAME_CHARACTERS].rstrip(":* "))


@cache
def _known_headings(model: CreatureModel) -> dict[str, str]:
    return spellings("table_headings") | model.spellings()


def key_of(heading: str, model: CreatureModel) -> str | None:
    """The key that a heading means. Lists may go on in 'Attack 1', 'Attack 2' and so on."""
    bare = bare_heading(heading)
    known = _known_headings(model)
    if key := known.get(bare):
        return key
    numbered = known.get(_LAST_NUMBER.sub("", bare))
    return numbered if numbered in LIST_KEYS else None


def is_name_heading(text: str) -> bool:
    bare = bare_heading(text)
    return bare in spellings("keys", ("name",)) or spellings("table_headings").get(bare) == "name"


def heading_count(texts: Sequence[str]) -> int:
    """How many of a row's cells are our keys. None count unless one heads the names."""
    if not any(map(is_name_heading, texts)):
        return 0
    return sum(1 for text in texts if key_of(text, Hero) or key_of(text, Monster))


def model_named(label: str) -> CreatureModel | None:
    """What a word such as 'Party' or 'Fiender' stands for."""
    bare = bare_heading(label)
    kind = spellings("keys", tuple(_MODELS)).get(bare) or spellings("table_kinds").get(bare)
    return _MODELS[kind] if kind else None


def choose_model(labels: Sequence[str], headings: Sequence[str]) -> CreatureModel | None:
    """By the clearest sign. `labels` are the table's title, its sheet's name and its file's."""
    keys = {key_of(text, model) or "" for text in headings for model in _MODELS.values()}
    name_headings = [text for text in headings if is_name_heading(text)]
    signs: list[Iterable[CreatureModel | None]] = [
        *([model_named(label)] for label in labels),
        map(_SURE_SIGNS.get, keys),
        *(map(model_named, re.findall(r"[^\W\d_]+", label)) for label in labels),
        map(model_named, name_headings),
        map(_LIKELY_SIGNS.get, keys),
    ]
    for sign in signs:
        models = {model for model in sign if model}
        if len(models) == 1:
            return models.pop()
    return None
