"""The printed words of one language, from `data/words` and a user's own folder."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.resources import DATA
from frayprint.yaml_files import read_yaml
from frayprint.yamltree import NOWHERE, Place, place_of
from frayprint.yamltree.bundled import read_bundled

BOLD = "**"
SINGULAR = "_one"
# Stands in a cell that has no figure.
NOTHING = "–"
_SLOT = re.compile(r"\{(\w+)\}")
_DIE_LETTER = re.compile(r"(?<![A-Za-z])d(?=\d)")
# English words in a row. Among names, only those that do not start like one.
_REST_OF_TERM = r"[A-Za-z_'-]*(?: [A-Za-z][A-Za-z'-]*)*"
_TERM = re.compile(f"[A-Za-z]{_REST_OF_TERM}")
_TERM_AMONG_NAMES = re.compile(rf"\b(?:[a-z]|GM){_REST_OF_TERM}")


class Term(str):
    """English words of the bestiary, which are translated in print. A user's words never are."""


class PhrasePart(NamedTuple):
    text: str
    is_bold: bool


class Words:
    """Phrases by dotted key.

    In a phrase, `{name}` is a slot and `**…**` is bold. A phrase `<key>_one` serves when `count`
    is 1.
    """

    def __init__(self, language: str, phrases: dict[str, str]) -> None:
        self.language = language
        self.phrases = phrases
        # The same few terms recur on card after card.
        self._translations: dict[str, str] = {}

    def __call__(self, key: str, /, **values: object) -> str:
        if not values:
            return self.phrases[key].replace(BOLD, "")
        return _fill_slots(self._phrase(key, values).replace(BOLD, ""), values)

    def parts(self, key: str, /, **values: object) -> list[PhrasePart]:
        """Values are filled in last, so they are never read as markup."""
        return [
            PhrasePart(_fill_slots(text, values), is_bold=index % 2 == 1)
            for index, text in enumerate(self._phrase(key, values).split(BOLD))
            if text
        ]

    def _phrase(self, key: str, values: Mapping[str, object]) -> str:
        if values.get("count") == 1 and key + SINGULAR in self.phrases:
            return self.phrases[key + SINGULAR]
        return self.phrases[key]

    def get(self, key: str, otherwise: str) -> str:
        return self.phrases.get(key, otherwise)

    def listing(self, items: Iterable[str], conjunction: str = "and") -> str:
        """As in 'a, b and c'."""
        *others, last = list(items) or [""]
        if not others:
            return last
        return f"{', '.join(others)} {self(f'common.{conjunction}')} {last}"

    def term(self, text: str, *, is_names: bool = False) -> str:
        """A `Term` in this language.

        With `is_names`, capitalised words are names and stay: Giant is a language, not a giant.
        """
        if not isinstance(text, Term):
            return text
        pattern = _TERM_AMONG_NAMES if is_names else _TERM
        return pattern.sub(self._translation_of, text).replace("'", "’")

    def size_and_type(self, size: str, kind: str) -> str:
        """'Medium undead'. In Swedish, the size agrees with the gender of the word after it."""
        size_words, kind_words = self.term(size), self.term(kind)
        is_neuter = kind_words.partition(" ")[0] in self("monster.neuter_types").split(", ")
        if is_neuter and isinstance(size, Term):
            size_words = self.get(f"monster.neuter_sizes.{size.lower()}", size_words)
        return f"{size_words} {kind_words}".strip()

    def prose(self, text: str) -> str:
        """Whole sentences of the bestiary, which are never translated word by word."""
        if not isinstance(text, Term):
            return text
        return self._bestiary_phrases.get(text, text)

    @cached_property
    def _bestiary_phrases(self) -> dict[str, str]:
        path = DATA / "bestiary" / f"phrases.{self.language}.yaml"
        return read_bundled(path) if path.is_file() else {}

    def _translation_of(self, found: re.Match[str]) -> str:
        english = found[0]
        if english not in self._translations:
            self._translations[english] = self._translate(english)
        return self._translations[english]

    def _translate(self, english: str) -> str:
        translation = " ".join(self._translated_runs(english.split()))
        is_unchanged = translation.lower().replace("’", "'") == english.lower()
        return english if is_unchanged else translation

    def _translated_runs(self, words: list[str]) -> Iterator[str]:
        """The longest known run first, so that 'at half HP' is not taken word by word."""
        while words:
            keys = {end: f"terms.{' '.join(words[:end]).lower()}" for end in range(len(words) + 1)}
            end = max((end for end, key in keys.items() if key in self.phrases), default=1)
            yield self.get(keys[end], words[0])
            words = words[end:]

    def number(self, number: int) -> str:
        """With its thousands set apart."""
        return f"{number:,}".replace(",", self("sheet.thousands"))

    def dice(self, text: str) -> str:
        """Dice with the language's letter: 2d10 is 2T10 in Swedish."""
        letter = self("common.die")
        return _DIE_LETTER.sub(lambda _: letter, text)


def _fill_slots(text: str, values: Mapping[str, object]) -> str:
    return _SLOT.sub(lambda slot: str(values.get(slot[1], slot[0])), text)


def join_parts(parts: Iterable[object], joiner: str = ", ") -> str:
    """The parts that have anything to say."""
    return joiner.join(str(part) for part in parts if part)


def upper_first(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_true_minus(value: str | int) -> str:
    return str(value).replace("-", "−")


def signed(number: int) -> str:
    """As in '+2', '+0' and '−1'."""
    return with_true_minus(f"{number:+}")


def languages(own_folder: Path | None) -> list[str]:
    paths = list((DATA / "words").glob("*.yaml"))
    if own_folder:
        paths += (own_folder / "words").glob("*.yaml")
    return sorted(set(map(_language_of, paths)))


def load_words(
    language: str, own_folder: Path | None, problems: Problems, asked_at: Place = NOWHERE
) -> Words:
    """A user's phrases lie over ours key by key. A new language falls back on English."""
    known = languages(own_folder)
    if language not in known:
        fix = suggest(language, known)
        problems.error(asked_at, Message("words.no_language", language=language, fix=fix))
        language = "en"
    built_in = _built_in_phrases(language)
    phrases = dict(built_in or _built_in_phrases("en"))
    own = _own_phrases(own_folder, language, problems) if own_folder else {}
    phrases |= {
        key: str(phrase)
        for key, phrase in own.items()
        if _check_phrase(key, phrase, phrases, problems)
    }
    if not built_in and (lacking := [key for key in phrases if key not in own]):
        note = Message("words.lacking", language=language, count=len(lacking), key=lacking[0])
        problems.note(asked_at, note)
    return Words(language, phrases)


def _language_of(path: Path) -> str:
    """A words file is `sv.yaml`. Users may divide theirs into several, as `<name>.sv.yaml`."""
    return path.stem.rpartition(".")[-1]


def _words_files(folder: Path, language: str) -> list[Path]:
    paths = (folder / "words").glob("*.yaml")
    return sorted(path for path in paths if _language_of(path) == language)


@cache
def _built_in_phrases(language: str) -> Mapping[str, str]:
    return {
        key: str(phrase)
        for path in _words_files(DATA, language)
        for key, phrase in flatten(read_bundled(path))
    }


def _own_phrases(folder: Path, language: str, problems: Problems) -> dict[str, object]:
    phrases: dict[str, object] = {}
    for path in _words_files(folder, language):
        document = read_yaml(path, problems)
        if isinstance(document, dict):
            phrases.update(flatten(document))
        elif document is not None:
            problems.error(document.place, Message("words.not_pairs"))
    return phrases


def flatten(section: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in section.items():
        if isinstance(value, dict):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _is_retired(key: str) -> bool:
    retired = (DATA / "retired-words.yaml").read_text("utf-8").splitlines()
    return f"- {key}" in retired or f"- {key.partition('.')[0]}" in retired


def _check_phrase(key: str, phrase: object, ours: Mapping[str, str], problems: Problems) -> bool:
    """Whether a user's phrase can be used. They may add terms, and the singular of any phrase."""
    place = place_of(phrase)
    models = [ours[name] for name in (key, key.removesuffix(SINGULAR)) if name in ours]
    if not models and not key.startswith("terms."):
        if not _is_retired(key):
            problems.error(place, Message("words.no_phrase", key=key, fix=suggest(key, ours)))
        return False
    if not isinstance(phrase, str):
        problems.error(place, Message("words.not_text", key=key))
        return False
    slots = sorted({slot for model in models for slot in _SLOT.findall(model)})
    for slot in sorted(set(_SLOT.findall(phrase)).difference(slots)):
        problems.error(place, Message("words.no_slot", slot=slot, fix=suggest(slot, slots)))
    return True
