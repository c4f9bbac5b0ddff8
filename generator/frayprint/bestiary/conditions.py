"""What each condition does, by edition and language."""

from typing import NamedTuple

from frayprint.bestiary.shelves import shelf
from frayprint.diagnostics.problems import Problems


class ConditionWords(NamedTuple):
    name: str
    # All that it does.
    text: str
    # The gist, for a sheet's corner.
    brief: str


def condition_words(condition: str, edition: str, language: str) -> ConditionWords | None:
    """For a name such as 'prone'. A language that the bestiary lacks gets the English."""
    for record in shelf("conditions", edition):
        if record.name == condition:
            english = record.read(Problems())
            translated = english.get(language)
            keys = translated if isinstance(translated, dict) else english
            return ConditionWords(str(keys["name"]), str(keys["also"]), str(keys["brief"]))
    return None
