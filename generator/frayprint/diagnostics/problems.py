"""The problems of one call, gathered so that the user is told of them all at once."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.messages import Message, Value
from frayprint.yamltree.paths import FieldPath, field_paths
from frayprint.yamltree.places import NOWHERE, Place, place_at


class Problem(NamedTuple):
    """An error, or a note that does not stop the work."""

    place: Place
    what: Message
    is_note: bool = False
    source_line: str = ""
    path: FieldPath = ()
    language: str = "en"
    # The name of the monster that it is about, where that comes from another tool's file.
    monster: str = ""

    @property
    def code(self) -> str:
        return self.what.code

    @property
    def values(self) -> Mapping[str, Value]:
        return self.what.values

    @property
    def message(self) -> str:
        return self.what.in_words(self.language)

    def __str__(self) -> str:
        code = "common.note" if self.is_note else "common.error"
        place = str(self.place) if self.place.file else "frayprint"
        what = self.what
        if self.monster and self.monster not in what.values.values():
            what = Message("folders.about", name=self.monster, cause=what)
        return Message(code, place=place, what=what).in_words(self.language)

    def as_data(self) -> dict[str, str | int | None]:
        """For JSON."""
        return {
            "kind": "note" if self.is_note else "error",
            "file": self.place.file or None,
            "line": self.place.line or None,
            "monster": self.monster or None,
            "code": self.code,
            "message": self.message,
        }


class FrayprintError(Exception):
    """The work cannot be done. `problems` holds every error and note, in the files' order."""

    def __init__(self, problems: Iterable[Problem], inputs: Iterable[Path] = ()) -> None:
        self.problems = tuple(problems)
        self.inputs = frozenset(inputs)
        super().__init__(self.problems, self.inputs)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Problems:
    """Collects problems, and remembers the files that were read so as to quote them."""

    def __init__(self, shared_with: "Problems | None" = None) -> None:
        """One that is `shared_with` another keeps its problems to itself, but not its files."""
        # That of the file which is being read, and any that the user asked for in its place.
        self.language: str = shared_with.language if shared_with else "en"
        self.asked_language: str = shared_with.asked_language if shared_with else ""
        # Each file's text, and the YAML documents that were parsed from it.
        self.sources: dict[str, str] = shared_with.sources if shared_with else {}
        self.documents: dict[Place, object] = shared_with.documents if shared_with else {}
        self.inputs: set[Path] = shared_with.inputs if shared_with else set()
        self.error_count = 0
        self._found: dict[Problem, None] = {}

    @property
    def message_language(self) -> str:
        return self.asked_language or self.language

    @property
    def is_empty(self) -> bool:
        return not self._found

    def has(self, code: str) -> bool:
        return any(problem.code == code for problem in self._found)

    def copy(self) -> "Problems":
        """One that starts with all that this one has, and shares nothing with it."""
        twin = Problems()
        twin.language = self.language
        twin.asked_language = self.asked_language
        twin.sources.update(self.sources)
        twin.documents.update(self.documents)
        twin.inputs.update(self.inputs)
        twin.error_count = self.error_count
        twin._found.update(self._found)
        return twin

    def error(self, place: Place, what: Message, monster: str = "") -> None:
        self.error_count += 1
        self._found[Problem(place, what, monster=monster)] = None
        if min(len(self._found), self.error_count) > limits.ERRORS:
            self._found[Problem(NOWHERE, Message("common.too_many", limit=limits.ERRORS))] = None
            self.stop_on_errors()

    def note(self, place: Place, what: Message, monster: str = "") -> None:
        self._found[Problem(place, what, is_note=True, monster=monster)] = None

    def add(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            if problem in self._found:
                continue
            report = self.note if problem.is_note else self.error
            report(problem.place, problem.what, problem.monster)

    def merge(self, other: "Problems") -> None:
        """Goes on from where the other one ended, which is left as it is."""
        self.language = other.language
        self.sources.update(other.sources)
        self.documents.update(other.documents)
        self.inputs.update(other.inputs)
        self.add(other._found)

    def drop(self, problems: Iterable[Problem]) -> None:
        dropped = {(problem.place, problem.what) for problem in problems}
        self._found = {kept: None for kept in self._found if (kept.place, kept.what) not in dropped}
        self.error_count = sum(not problem.is_note for problem in self._found)

    @contextmanager
    def held(self) -> Iterator[list[Problem]]:
        """What is reported meanwhile is not kept, but is in the list afterwards."""
        earlier = self._found, self.error_count
        self._found, self.error_count = {}, 0
        found: list[Problem] = []
        try:
            yield found
        finally:
            found += self._found
            self._found, self.error_count = earlier

    def fatal(self, place: Place, what: Message) -> FrayprintError:
        """The exception to raise for an error that nothing can be done after."""
        self.error(place, what)
        return FrayprintError(self.listed(), self.inputs)

    def stop_on_errors(self) -> None:
        if self.error_count:
            raise FrayprintError(self.listed(), self.inputs)

    def locate(self, snippet: str, file: str | None = None) -> Place:
        """Where some text first stands in one file, or in any that was read."""
        # JSON may have a letter as its escape.
        escaped = json.dumps(snippet)[1:-1].replace('\\"', '"')
        for name in self.sources if file is None else [file]:
            text = self.sources.get(name, "")
            for spelling in (snippet, escaped):
                if (offset := text.find(spelling)) >= 0:
                    return place_at(name, text, offset)
        return Place(file or "")

    def locate_on_line(self, snippet: str, file: str, line: int) -> Place:
        """`line` counts from 0. A template may have moved the text, and then it is looked for."""
        lines = self.sources.get(file, "").split("\n", line + 1)
        if line < len(lines) and snippet in lines[line]:
            return Place(file, line + 1, lines[line].index(snippet) + 1)
        return self.locate(snippet, file)

    def listed(self) -> list[Problem]:
        """File by file and line by line, each with its line of text, path and language."""
        by_file: dict[str, list[Problem]] = {}
        for problem in self._found:
            by_file.setdefault(problem.place.file, []).append(problem)
        return [problem for file, found in by_file.items() for problem in self._finish(file, found)]

    def _finish(self, file: str, found: list[Problem]) -> Iterable[Problem]:
        lines = self.sources.get(file, "").split("\n")
        paths: dict[Place, FieldPath] = {}
        for start, document in self.documents.items():
            if start.file == file:
                paths |= field_paths(document)
        for problem in sorted(found, key=lambda problem: problem.place):
            number = problem.place.line
            yield problem._replace(
                source_line=lines[number - 1] if 0 < number <= len(lines) else "",
                path=paths.get(problem.place, ()),
                language=self.message_language,
            )
