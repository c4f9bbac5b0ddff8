"""Finished pages, and what there is to say of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from frayprint.api.result import Contents
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problem, Problems
from frayprint.documents.design import Design
from frayprint.documents.parts import Part
from frayprint.typeset.missing_characters import report_missing
from frayprint.typeset.page import Page


@dataclass(frozen=True)
class Document:
    title: str
    language: str
    pages: tuple[Page, ...]
    contents: tuple[Contents, ...]
    # "long-edge" or "short-edge" if the pages are to be printed on both sides.
    duplex: str | None
    notes: tuple[Problem, ...]
    # Every file and folder that was read.
    inputs: frozenset[Path]
    # One for each page, if each is to be a file of its own.
    page_names: tuple[str, ...] = ()
    # What each of the contents is, for telling in another language.
    summaries: tuple[Message, ...] = ()
    author: str = ""
    # Tagged in full, as a handout is.
    is_pdf_ua: bool = False


def collate(
    parts: Sequence[Part], title: str, flip: str | None, design: Design, problems: Problems
) -> Document:
    """The parts one after another. `flip` is the edge that any two-sided part turns on."""
    # Exporting has better use for the memory.
    design.made.clear()
    report_missing(design.missing, problems)
    problems.stop_on_errors()
    language = design.language
    parts = [part for part in parts if part.pages]
    duplex = flip if any(part.is_two_sided for part in parts) else None
    pages: list[Page] = []
    contents = []
    for part in parts:
        first = len(pages) + 1
        for page in part.pages:
            pages.append(page)
            # In a two-sided pack, a page that is meant to be single-sided gets an empty back.
            if duplex and not part.is_two_sided:
                pages.append(Page(page.size, ()))
        contents.append(Contents(part.summary.in_words(language), first, len(pages), part.is_cut))
    return Document(
        title=title,
        language=language,
        pages=tuple(pages),
        contents=tuple(contents),
        duplex=duplex,
        notes=tuple(problems.listed()),
        inputs=frozenset(problems.inputs),
        page_names=tuple(name for part in parts for name in part.page_names),
        summaries=tuple(part.summary for part in parts),
    )
