"""What we tell the user, as a code and its values, and how that is put in words.

The code `files.missing` is the phrase `missing` in `data/words/messages/<language>/files.yaml`.
In a phrase, `{name}` is a value as it is, `{name:quoted}` is the user's own words in quotes, and
`{name:number}` has its thousands set apart. A phrase `<key>_one` serves when `count` is 1.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from frayprint.resources import DATA

LANGUAGES = ("en", "sv")
LONGEST_QUOTE = 60
_SLOT = re.compile(r"\{(\w+)(?::(quoted|number))?\}")


class Keyword(NamedTuple):
    """One of our keys or fixed values, which is named as the user's language types it."""

    # "keys", "values" or "parts", as in `data/vocabulary.yaml`.
    topic: str
    word: str


# A tuple is worded as its parts with commas between.
Value: TypeAlias = "str | int | float | Path | Keyword | Message | tuple[Value, ...]"


class Message:
    __slots__ = ("code", "values")

    def __init__(self, code: str, /, **values: Value) -> None:
        self.code = code
        self.values: Mapping[str, Value] = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.code, self.values) == (other.code, other.values)

    def __hash__(self) -> int:
        return hash((self.code, frozenset(self.values.items())))

    def __repr__(self) -> str:
        return f"Message({self.code!r}, **{self.values!r})"

    def in_words(self, language: str) -> str:
        """In English, for a language that we have no messages in."""
        language = language.partition("-")[0]
        language = language if language in LANGUAGES else "en"
        topic, _, key = self.code.partition(".")
        phrases = phrases_on(topic, language)
        if self.values.get("count") == 1 and f"{key}_one" in phrases:
            key += "_one"

        def fill(slot: re.Match[str]) -> str:
            return _value_in_words(self.values[slot[1]], slot[2], language)

        return _SLOT.sub(fill, phrases[key])


def key_name(key: str) -> Keyword:
    return Keyword("keys", key)


def keywords(topic: str, words: Iterable[str]) -> tuple[Keyword, ...]:
    return tuple(Keyword(topic, word) for word in words)


def first_few(names: Sequence[str], most: int) -> tuple[str, ...]:
    """A list for a message, which shows where it was cut."""
    return (*names[:most], "…") if len(names) > most else tuple(names)


@cache
def phrases_on(topic: str, language: str) -> Mapping[str, str]:
    # Imported here, since `--help` needs this module and no phrase of it.
    import yaml

    content = (DATA / "words" / "messages" / language / f"{topic}.yaml").read_bytes()
    return dict(yaml.load(content, yaml.CBaseLoader) or {})


def _value_in_words(value: Value, style: str | None, language: str) -> str:
    if isinstance(value, Keyword):
        text = phrases_on(value.topic, language).get(value.word, value.word)
    elif isinstance(value, tuple):
        return ", ".join(_value_in_words(part, style, language) for part in value)
    elif isinstance(value, Message):
        text = value.in_words(language)
    elif isinstance(value, float):
        text = f"{value:g}".replace(".", phrases_on("common", language)["decimal"])
    elif style == "number":
        text = f"{value:,}".replace(",", phrases_on("common", language)["thousands"])
    else:
        text = str(value)
    return _in_quotes(text) if style == "quoted" else text


def _in_quotes(text: str) -> str:
    """On one line, and not a screenful."""
    words = " ".join(text.split())
    if len(words) > LONGEST_QUOTE:
        words = f"{words[: LONGEST_QUOTE - 3]}…"
    return f"'{words}'"
