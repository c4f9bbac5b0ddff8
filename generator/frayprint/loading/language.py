"""The language that a scenario asks for."""

import re

from frayprint.scenario.vocabulary import meaning, spellings


def language_code(typed: str | None) -> str:
    """'sv' for 'Svenska', and nothing for nothing."""
    return meaning("values", typed).casefold() if typed else ""


def language_in_text(text: str) -> str:
    """From the top-level line, or else empty. Nothing is parsed, so broken YAML has one too."""
    any_key = "|".join(spellings("keys", ("language",)))
    line = rf"""^["']?(?:{any_key})["']?[ \t]*:[ \t]*["']?(?P<language>[\w-]+)"""
    found = re.search(line, text, re.MULTILINE | re.IGNORECASE)
    return language_code(found["language"]) if found else ""
