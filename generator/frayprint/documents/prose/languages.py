"""The languages that running text can be set in, by tags such as `de` and `pt-BR`."""

import re
from typing import NamedTuple

_TAG = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{2,8}){0,3}")
_REGION_LENGTH = 2
_SCRIPT_LENGTH = 4


class Quotes(NamedTuple):
    """What typed double and single quotes become."""

    open_double: str
    close_double: str
    open_single: str
    close_single: str


_LANGUAGES_BY_QUOTES = {
    Quotes(*"“”‘’"): "en af ga cy id ko nl pt-BR tr vi zh",
    Quotes(*"””’’"): "sv fi",
    Quotes(*"„“‚‘"): "de bg cs et is lt sk sl",
    Quotes(*"„”«»"): "pl ro",
    Quotes(*"„”»«"): "hu",
    Quotes(*"„”‘’"): "hr sr",
    Quotes(*"»«›‹"): "da",
    Quotes(*"«»‹›"): "de-CH",
    Quotes(*"«»‘’"): "nb nn",
    Quotes(*"«»“”"): "es ca el eu gl it pt sq",
    Quotes(*"«»„“"): "ru be uk",
    Quotes("«\N{NO-BREAK SPACE}", "\N{NO-BREAK SPACE}»", "“", "”"): "fr",
    Quotes(*"「」『』"): "ja",
}
QUOTES = {tag: quotes for quotes, tags in _LANGUAGES_BY_QUOTES.items() for tag in tags.split()}
# These have no long dash: dialogue and asides take the short one, with a space.
WITHOUT_EM_DASH = frozenset({"sv", "fi", "nb", "nn", "da", "de", "nl", "cs", "sk", "hu"})


def base_of(tag: str) -> str:
    return tag.partition("-")[0]


def quotes_of(tag: str) -> Quotes:
    return QUOTES.get(tag) or QUOTES.get(base_of(tag)) or QUOTES["en"]


def language_tag(typed: str) -> str | None:
    """'pt-BR' for 'pt_br', if we know how the language is quoted or hyphenated."""
    typed = typed.strip().lower().replace("_", "-")
    if not _TAG.fullmatch(typed):
        return None
    base, *parts = typed.split("-")
    # Norwegian is Bokmål unless it says otherwise.
    base = "nb" if base == "no" else base
    if base not in QUOTES:
        from frayprint.typeset.syllables import dictionary_for

        if not dictionary_for(base):
            return None
    return "-".join([base, *map(_in_usual_case, parts)])


def _in_usual_case(part: str) -> str:
    if len(part) == _REGION_LENGTH:
        return part.upper()
    return part.title() if len(part) == _SCRIPT_LENGTH else part
