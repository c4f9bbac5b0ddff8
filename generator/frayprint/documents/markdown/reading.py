"""What the parts of the parser share while they read one text."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import FrayprintError, Problems
from frayprint.documents.markdown.nodes import Node
from frayprint.templating.marks import as_typed
from frayprint.templating.placeholders import FilledTemplate
from frayprint.yamltree import Place

EXAMPLES_IN_NOTE = 3
LONGEST_EXAMPLE = 30


@dataclass
class Reading:
    place: Place
    problems: Problems
    template: FilledTemplate
    # Reads Markdown that lies within the text, such as an embedded note, as blocks.
    read_blocks: Callable[[str, "Reading"], list[Node]]
    # Homebrewery's own marks are in the text, so its looser ones are taken as meant too.
    is_brew: bool = False
    # The line that is being read, from 0, and how many texts this one lies within.
    line: int = 0
    depth: int = 0
    # How much embedded notes and variables have added to the text.
    added_characters: int = 0
    left_out: list[tuple[int, str]] = field(default_factory=list)
    # The notes that are being embedded, and all in the folder once one has been asked for.
    open_notes: list[str] = field(default_factory=list)
    notes_in_folder: dict[str, Path] | None = None

    def leave_out(self, markup: str, line: int | None = None) -> None:
        self.left_out.append((self.line if line is None else line, markup))

    def add_characters(self, count: int) -> None:
        self.added_characters += count
        if self.added_characters > limits.EMBEDDED_CHARACTERS:
            raise self.refuse(Message("markdown.too_much", limit=limits.EMBEDDED_CHARACTERS))

    def check_depth(self, depth: int) -> None:
        if depth > limits.NESTING:
            # A list and its item are a level each.
            raise self.refuse(Message("handouts.too_deep", limit=limits.NESTING // 2))

    def refuse(self, why: Message) -> FrayprintError:
        return self.problems.fatal(self.place, why)

    def place_of(self, markup: str, line: int) -> Place:
        typed = as_typed(markup).partition("\n")[0]
        found = self.problems.locate_on_line(typed, self.place.file, line)
        if found.line or self.place.line or self.template.values:
            return found if found.line else self.place
        # It is in a note that is embedded on this line.
        return Place(self.place.file, line + 1, 1)

    def report(self) -> None:
        if not self.left_out:
            return
        self.left_out.sort(key=lambda piece: piece[0])
        kinds = list(dict.fromkeys(markup for _, markup in self.left_out))
        examples = ", ".join(map(self._example, kinds[:EXAMPLES_IN_NOTE]))
        line, first = self.left_out[0]
        note = Message("markdown.left_out", count=len(self.left_out), examples=examples)
        self.problems.note(self.place_of(first, line), note)

    def _example(self, markup: str) -> str:
        typed = " ".join(as_typed(self.template.words(markup)).split())
        return typed if len(typed) <= LONGEST_EXAMPLE else typed[:LONGEST_EXAMPLE] + "…"
