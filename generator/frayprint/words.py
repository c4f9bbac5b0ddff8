"""The printed words of one language, from `data/words` and a user's own folder."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from frayprint import yamltree
from frayprint.diagnostics.english import advice, quoted
from frayprint.diagnostics.problems import Problems
from frayprint.resources import DATA
from frayprint.yaml_files import read_yaml
from frayprint.yamltree import NOWHERE, Place

_SLOT = re.compile(r"\{(\w+)\}")


class Term(str):
    """English words of the bestiary, which are printed in the night's language. Users' words never are."""


class Words:
    """Phrases by dotted key. `{name}` is a slot, `**…**` is bold, and `key_one` is for a count of 1."""

    def __init__(self, language: str, phrases: dict[str, str]) -> None:
        self.language, self.phrases = language, phrases

    def __call__(self, key: str, /, **values: object) -> str:
        if not values:
            return self.phrases[key].replace("**", "")
        return "".join(text for text, _ in self.parts(key, **values))

    def parts(self, key: str, /, **values: object) -> list[tuple[str, bool]]:
        """The phrase as (text, is bold). Values are filled in last, so they are never read as markup."""
        if values.get("count") == 1 and f"{key}_one" in self.phrases:
            key += "_one"
        return [
            (_SLOT.sub(lambda slot: str(values.get(slot[1], slot[0])), part), index % 2 == 1)
            for index, part in enumerate(self.phrases[key].split("**"))
            if part
        ]

    def get(self, key: str, otherwise: str) -> str:
        return self.phrases.get(key, otherwise)

    def listing(self, items: Iterable[str], conjunction: str = "and") -> str:
        *first, last = list(items) or [""]
        return f"{', '.join(first)} {self(f'common.{conjunction}')} {last}" if first else last

    def term(self, text: str, *, is_names: bool = False) -> str:
        """With `is_names`, capitalised words are names and stay: Giant is a language, not a giant."""
        if not isinstance(text, Term):
            return text
        start = r"\b(?:[a-z]|GM)" if is_names else "[A-Za-z]"
        return re.sub(rf"{start}[A-Za-z_'-]*(?: [A-Za-z][A-Za-z'-]*)*", self._translated, text)

    def _translated(self, found: re.Match[str]) -> str:
        by_word = " ".join(self.get(f"terms.{word.lower()}", word) for word in found[0].split())
        translated = self.get(f"terms.{found[0].lower()}", by_word)
        return found[0] if translated.lower().replace("’", "'") == found[0].lower() else translated

    def dice(self, text: str) -> str:
        """Dice with the language's letter: 2d10 is 2T10 in Swedish."""
        return re.sub(r"(?<![A-Za-z])d(?=\d)", self("common.die"), text)


def join_parts(parts: Iterable[object], joiner: str = ", ") -> str:
    """The parts that have anything to say."""
    return joiner.join(str(part) for part in parts if part)


def _flattened(node: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in node.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _phrases(folder: Path, language: str, problems: Problems) -> dict[str, Any]:
    """`sv.yaml`, and any `name.sv.yaml` that a further combat system brings."""
    found: dict[str, Any] = {}
    for path in sorted(folder.glob("*.yaml")):
        if path.stem.split(".")[-1] == language:
            node = read_yaml(path, problems)
            if isinstance(node, dict):
                found.update(_flattened(node))
            elif node is not None:
                problems.error(
                    node.place, "a words file holds 'key: phrase' lines. Start from a copy."
                )
    return found


def languages(own_folder: Path | None) -> list[str]:
    folders = [DATA / "words", *([own_folder / "words"] if own_folder else [])]
    return sorted(
        {path.stem.split(".")[-1] for folder in folders for path in folder.glob("*.yaml")}
    )


def load_words(
    language: str, own_folder: Path | None, problems: Problems, asked_at: Place = NOWHERE
) -> Words:
    """A user's phrases lie over ours key by key; a new language borrows what it lacks from English."""
    known = languages(own_folder)
    if language not in known:
        problems.error(
            asked_at,
            f"there are no words in the language {quoted(language)}. {advice(language, known)}",
        )
        language = "en"
    built_in = _phrases(DATA / "words", language, Problems())
    phrases = built_in or _phrases(DATA / "words", "en", Problems())
    own = _phrases(own_folder / "words", language, problems) if own_folder else {}
    for key, phrase in own.items():
        if _is_sound(key, phrase, phrases, problems):
            phrases[key] = phrase
    if not built_in and (lacking := [key for key in phrases if key not in own]):
        problems.note(
            asked_at,
            f"'{language}' lacks {len(lacking)} phrases, such as '{lacking[0]}'. They are printed in English.",
        )
    return Words(language, {key: str(phrase) for key, phrase in phrases.items()})


def _is_sound(key: str, phrase: Any, ours: dict[str, Any], problems: Problems) -> bool:
    model = ours.get(
        key, ours.get(key.removesuffix("_one"), "" if key.startswith("terms.") else None)
    )
    if model is None:
        problems.error(phrase.place, f"there is no phrase '{key}'. {advice(key, ours)}")
        return False
    if not isinstance(phrase, str):
        problems.error(phrase.place, f"'{key}' must be one text. Put it in quotes.")
        return False
    slots = sorted(set(_SLOT.findall(model + ours.get(key.removesuffix("_one"), ""))))
    for slot in set(_SLOT.findall(phrase)).difference(slots):
        problems.error(
            yamltree.place_of(phrase), f"this phrase has no slot {{{slot}}}. {advice(slot, slots)}"
        )
    return True
