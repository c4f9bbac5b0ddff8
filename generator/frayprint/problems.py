"""What is wrong, where, and how to mend it."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from frayprint import limits


class Place(NamedTuple):
    """A position in a file. Lines and columns count from 1; line 0 means the file as a whole."""

    file: str = ""
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


NOWHERE = Place()


class Problem(NamedTuple):
    """An error, or a note that does not stop the work."""

    place: Place
    message: str
    is_note: bool = False
    source_line: str = ""

    def __str__(self) -> str:
        return f"{self.place if self.place.file else 'frayprint'}: {'note: ' * self.is_note}{self.message}"


class FrayprintError(Exception):
    """The work cannot be done. `problems` holds every error and note, in the order of the files."""

    def __init__(self, problems: Iterable[Problem], inputs: Iterable[Path] = ()) -> None:
        self.problems = tuple(problems)
        self.inputs = frozenset(inputs)
        super().__init__("\n".join(map(str, self.problems)))


class Problems:
    """Collects a run's problems, and remembers the files that it read so as to quote them."""

    def __init__(self, shared_with: "Problems | None" = None) -> None:
        """One that is `shared_with` another keeps its problems to itself, but not its files."""
        self.sources: dict[str, str] = shared_with.sources if shared_with else {}
        self.inputs: set[Path] = shared_with.inputs if shared_with else set()
        self.error_count = 0
        self._found: dict[Problem, None] = {}

    def error(self, place: Place, message: str) -> None:
        self.error_count += 1
        self._found[Problem(place, message)] = None
        if len(self._found) > limits.ERRORS and self.error_count > limits.ERRORS:
            self._found[Problem(NOWHERE, f"stopped at the limit of {limits.ERRORS} problems. Mend these first.")] = None
            self.stop_on_errors()

    def note(self, place: Place, message: str) -> None:
        self._found[Problem(place, message, is_note=True)] = None

    def fatal(self, place: Place, message: str) -> FrayprintError:
        """The exception to raise for an error that nothing can be done after."""
        self.error(place, message)
        return FrayprintError(self.listed(), self.inputs)

    def stop_on_errors(self) -> None:
        if self.error_count:
            raise FrayprintError(self.listed(), self.inputs)

    def locate(self, snippet: str, file: str | None = None) -> Place:
        """Where some text first stands in one file, or in any that was read."""
        for name in self.sources if file is None else [file]:
            text = self.sources.get(name, "")
            # JSON may have a letter as its escape.
            if (at := text.find(snippet)) >= 0 or (at := text.find(json.dumps(snippet)[1:-1].replace('\\"', '"'))) >= 0:
                return place_at(name, text, at)
        return Place(file or "")

    def listed(self) -> list[Problem]:
        files = {file: rank for rank, file in enumerate(dict.fromkeys(p.place.file for p in self._found))}
        lines = {file: self.sources.get(file, "").split("\n") for file in files}
        return [
            p._replace(source_line="".join(lines[p.place.file][p.place.line - 1 : p.place.line]))
            for p in sorted(self._found, key=lambda p: (files[p.place.file], p.place[1:]))
        ]


def place_at(file: str, text: str, offset: int) -> Place:
    return Place(file, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    from difflib import get_close_matches

    folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold()[:80], folded, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def advice(word: str, choices: Iterable[str]) -> str:
    """The sentence that follows an unknown word: the nearest right one, or else the choices."""
    choices = list(choices)
    if match := nearest(word, choices):
        return f"Did you mean '{match}'?"
    if not choices:
        return "There is none to choose from."
    return f"Choose from: {', '.join(choices[:40])}{', …' * (len(choices) > 40)}."


def quoted(text: object) -> str:
    """A user's words in a message: on one line, and not a screenful."""
    words = " ".join(str(text).split())
    return f"'{words[:57]}…'" if len(words) > 60 else f"'{words}'"
