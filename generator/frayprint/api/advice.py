"""How to print a document, and which of its pages to cut."""

from collections.abc import Iterable

from frayprint.api.result import Contents
from frayprint.diagnostics.messages import Message


def printing_advice(contents: Iterable[Contents], duplex: str | None) -> Message | None:
    """None for pages that are printed on one side and left whole."""
    sides = Message(f"cli.{duplex}") if duplex else Message("cli.one_sided")
    if cuts := _pages_to_cut(contents):
        pages = tuple(map(page_range, cuts))
        return Message("cli.print_and_cut", sides=sides, pages=pages, count=sum(map(len, cuts)))
    return Message("cli.print", sides=sides) if duplex else None


def page_range(pages: range) -> str:
    return str(pages[0]) if len(pages) == 1 else f"{pages[0]}-{pages[-1]}"


def _pages_to_cut(contents: Iterable[Contents]) -> list[range]:
    """Parts that follow each other make one stretch."""
    stretches: list[range] = []
    for part in contents:
        if part.is_cut:
            continues = bool(stretches) and stretches[-1].stop == part.first
            first = stretches.pop().start if continues else part.first
            stretches.append(range(first, part.last + 1))
    return stretches
