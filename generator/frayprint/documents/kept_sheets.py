"""Each fight's sheets from one lay-out to the next, for showing a night as it is typed."""

from collections.abc import Callable
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.scenario.night import Fight
from frayprint.typeset.page import Page


class _Sheets(NamedTuple):
    facts: object
    # The encounter's values. Two that are equal may yet differ in their order or spelling.
    as_typed: str
    pages: list[Page]


class KeptSheets:
    """Its owner must drop it when anything but the night's encounters has changed."""

    def __init__(self) -> None:
        self._by_number: dict[int, _Sheets] = {}

    def pages(
        self, design: Design, fight: Fight, facts: object, make: Callable[[], list[Page]]
    ) -> list[Page]:
        """`facts` is all that the rules have worked out about the fight."""
        as_typed = repr(fight.encounter.origin)
        kept = self._by_number.get(fight.number)
        if kept and kept.as_typed == as_typed and kept.facts == facts:
            return kept.pages
        pages = make()
        # A character that no font has is found only as it is set.
        if not design.missing:
            self._by_number[fight.number] = _Sheets(facts, as_typed, pages)
        return pages
