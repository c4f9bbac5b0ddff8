"""Finished English sentences, for the code that does not yet give a `Message`."""

from collections.abc import Iterable

from frayprint.diagnostics.suggestions import suggest


def advice(word: str, choices: Iterable[str]) -> str:
    return suggest(word, choices).in_words("en")


def quoted(text: object) -> str:
    words = " ".join(str(text).split())
    return f"'{words[:57]}…'" if len(words) > 60 else f"'{words}'"
