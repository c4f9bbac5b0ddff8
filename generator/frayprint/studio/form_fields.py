"""What the browser is told of one field, and the words that go with it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from frayprint.diagnostics.problems import Problems
from frayprint.scenario.vocabulary import spellings
from frayprint.studio.studio_words import field_words
from frayprint.words import load_words

FieldKind = Literal["text", "long", "flag", "choice", "list", "record", "records", "pairs"]
CHOICES = "choices"


@dataclass(frozen=True)
class FormChoice:
    value: str
    label: str
    # All that a file may say for it, folded.
    spellings: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class FormField:
    key: str
    label: str
    help: str
    kind: FieldKind
    # Of the value itself, or of each value in a list or in pairs.
    choices: tuple[FormChoice, ...] = ()
    # Other values than the choices may be typed.
    is_open: bool = False
    # The list may be typed on one line, with commas between its values.
    takes_commas: bool = False
    # The labels that built-in pairs have.
    rows: tuple[FormChoice, ...] = ()
    # What holds while the key is left out, as it would be typed.
    default: object = None
    record: str | None = None
    # The key that stands beside the name in the short form of a record in a list.
    short_key: str | None = None
    group: str
    games: tuple[str, ...]


class FieldWords(NamedTuple):
    label: str
    help: str


class FormWords:
    """Looks words up, and notes which were used and which were lacking, for a test to hold."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.sections = field_words(language)
        self._page_words = load_words(language, None, Problems())
        self.used: set[tuple[str, str]] = set()
        self.lacking: set[tuple[str, str]] = set()

    def field(self, owners: list[str], key: str, description: str = "") -> FieldWords:
        """`owners` are the classes that have the key, from the record's own to the first base."""
        owner = next((one for one in owners if key in self.sections.get(one, {})), owners[-1])
        self.used.add((owner, key))
        entry = self.sections.get(owner, {}).get(key, "")
        label, help_text = (entry, "") if isinstance(entry, str) else entry
        if self.language == "en":
            help_text = help_text or description
        if not (label and help_text):
            self.lacking.add((owner, key))
        return FieldWords(label or key, help_text or description)

    def class_names(self, names: object) -> object:
        """Classes and ancestries as the pages name them, which a file may do too."""
        if isinstance(names, list):
            return [self.class_names(name) for name in names]
        words = self._page_words
        return words.get(f"classes.{names}", words.get(f"ancestries.{names}", str(names)))

    def choices(
        self, key: str, values: Iterable[str], known: Mapping[str, str] | None = None
    ) -> tuple[FormChoice, ...]:
        values = tuple(values)
        known = known or spellings("values", values)
        return tuple(
            FormChoice(
                value,
                self._choice_label(key, value),
                tuple(spelling for spelling, meant in known.items() if meant == value),
            )
            for value in values
        )

    def _choice_label(self, key: str, value: str) -> str:
        """A figure is its own label. `key.value` is for a word that means more than one thing."""
        if value[0].isdecimal():
            return value
        labels = self.sections.get(CHOICES, {})
        name = f"{key}.{value}" if f"{key}.{value}" in labels else value
        self.used.add((CHOICES, name))
        if name not in labels:
            self.lacking.add((CHOICES, name))
        return str(labels.get(name, value))
