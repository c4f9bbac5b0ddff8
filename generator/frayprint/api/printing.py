"""Parts become one document, and the document becomes files."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from frayprint.api.result import Contents, Result
from frayprint.diagnostics.problems import Problems
from frayprint.documents.design import Design
from frayprint.documents.parts import Part
from frayprint.export import SUFFIXES, exported
from frayprint.files import refuse_input, write_whole
from frayprint.options import Options, option_error
from frayprint.scenario.night import Night
from frayprint.typeset.fonts import report_missing
from frayprint.typeset.page import Document, Page

OUTPUT = Path("output")


def kit_for(
    night: Night, options: Options, problems: Problems, *, will_print: bool = True
) -> Design:
    """The design, once all that is wrong with the input has been reported together."""
    design = Design(night, options, problems)
    # Setting the pages finds any letter that no font has. Without pages, it must be looked for.
    if problems.error_count or not will_print:
        design.style().face.runs(night.unusual_characters())
        report_missing(design.missing, problems)
    problems.stop_on_errors()
    return design


def _output(options: Options, stem: str) -> Path:
    typed = str(options.output or OUTPUT / f"{stem}.pdf")
    path = Path(typed)
    if typed.endswith(("/", "\\")) or (not path.suffix and os.path.isdir(path)):
        return path / f"{stem}.pdf"
    return path if path.suffix or os.path.exists(path) else path.with_name(f"{path.name}.pdf")


def collated(
    design: Design, parts: Sequence[Part], title: str, duplex: str | None = None
) -> tuple[Document, list[Contents]]:
    """In a two-sided pack, every page that is meant to be single-sided gets an empty back."""
    if any(part.is_two_sided and part.pages for part in parts):
        duplex = duplex or design.options.backs
    pages: list[Page] = []
    contents = []
    for part in (part for part in parts if part.pages):
        first = len(pages) + 1
        for page in part.pages:
            pages += [page, Page(page.size, ())] if duplex and not part.is_two_sided else [page]
        contents.append(
            Contents(
                part.summary
                if isinstance(part.summary, str)
                else part.summary.in_words(design.words.language),
                first,
                len(pages),
                part.is_cut,
            )
        )
    return Document(title, design.words.language, pages, duplex), contents


def printed(
    design: Design, parts: Sequence[Part], stem: str, title: str = "", duplex: str | None = None
) -> Result:
    problems, output = design.problems, _output(design.options, stem)
    report_missing(design.missing, problems)
    if output.suffix.lower() not in SUFFIXES:
        refuse_input(output, problems)
        raise option_error("output", output, f"End the name in one of {', '.join(SUFFIXES)}.")
    problems.stop_on_errors()
    document, contents = collated(design, parts, title or design.night.title or stem, duplex)
    files = exported(document, output, partial(design.track, "Pages"))
    write_whole(files, problems)
    return Result(
        tuple(files),
        tuple(contents),
        tuple(problems.listed()),
        document.duplex,
        frozenset(problems.inputs),
    )
