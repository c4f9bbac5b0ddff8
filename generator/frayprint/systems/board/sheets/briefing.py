"""The GM's page for the board: each fight's true opening, with all that the boards keep secret."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.frame import Footing, Heading, flow_pages, subhead
from frayprint.scenario.editions import SrdVersions
from frayprint.scenario.night import letter
from frayprint.systems.board.rules.combatants import Combatant
from frayprint.systems.board.rules.opening import BoardOpening, Marker
from frayprint.systems.board.rules.positions import is_on_star, scale_number
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.order import (
    group_markers,
    marker_remarks,
    names_in_short,
    side_name,
)
from frayprint.systems.board.sheets.tokens import Token, token_rows
from frayprint.typeset.columns import Section
from frayprint.typeset.flow import Slab, keep_together, paragraph
from frayprint.typeset.page import Page
from frayprint.typeset.table import table
from frayprint.typeset.text import Align, Span


class _BriefingColumn(NamedTuple):
    # The key of its phrase. The column of turns has none.
    title: str | None
    share_of_width: int
    align: Align


# The same widths for every fight, so that the tables line up down the page.
COLUMNS = (
    _BriefingColumn(None, 4, "right"),
    _BriefingColumn("board.name", 47, "left"),
    _BriefingColumn("briefing.side", 18, "left"),
    _BriefingColumn("briefing.square", 13, "centre"),
    _BriefingColumn("board.dexterity", 7, "centre"),
    _BriefingColumn("board.skill", 8, "centre"),
    _BriefingColumn("monster.hp", 8, "centre"),
    _BriefingColumn("briefing.damage", 66, "left"),
)
NOTHING = "–"
# A longer fight may be divided between pages.
MOST_LINES_KEPT_TOGETHER = 15

# Millimetres.
SECTION_GAP = 7.0
PARAGRAPH_GAP = 1.2
TABLE_GAP = 2.0
ROW_PADDING = 1.3

# Points.
FIGHT_TITLE_SIZE = 13
PENCIL_SIZE = 16


def briefing_pages(
    design: Design,
    rules: BoardSettings,
    openings: Sequence[BoardOpening],
    late_tokens: Sequence[Token],
    token_side: float,
    srd: SrdVersions,
) -> list[Page]:
    words = design.words
    width = design.area(design.paper).width
    slabs: list[Slab] = []
    for opening in openings:
        slabs += _fight_section(design, rules, opening, width)
    if late_tokens:
        slabs += subhead(design, words("briefing.late_tokens"), width, "board", gap=SECTION_GAP)
        slabs += token_rows(design, late_tokens, token_side, width)
    heading = Heading(words("briefing.title"), words("briefing.subtitle"), "board")
    footing = Footing(heading.title, words("credit.board"), srd)
    return flow_pages(design, design.paper, heading, footing, [Section(slabs)])


def _fight_section(
    design: Design, rules: BoardSettings, opening: BoardOpening, width: float
) -> list[Slab]:
    fight = opening.fight
    title = f"{design.words('common.encounter', number=fight.number)}: {fight.name}"
    slabs = subhead(design, title, width, "board", gap=SECTION_GAP, size=FIGHT_TITLE_SIZE)
    for text in _paragraphs(design, rules, opening):
        slabs += paragraph(text, width, gap=PARAGRAPH_GAP)
    if opening.everyone:
        slabs += _table(design, rules, opening, width)
    return keep_together(slabs) if len(slabs) <= MOST_LINES_KEPT_TOGETHER else slabs


def _paragraphs(
    design: Design, rules: BoardSettings, opening: BoardOpening
) -> Iterator[list[Span]]:
    if notes := opening.fight.encounter.notes:
        yield [(notes, design.style("body", "italic"))]
    if surprised := opening.surprised:
        yield _surprise_paragraph(design, rules, surprised)
    if late := opening.late:
        yield design.phrase("briefing.late", names=names_in_short(late))
    if unplaced := opening.unplaced:
        yield design.phrase("board.not_placed", names=names_in_short(unplaced))


def _surprise_paragraph(
    design: Design, rules: BoardSettings, surprised: Sequence[Combatant]
) -> list[Span]:
    text = design.phrase("briefing.surprised", names=names_in_short(surprised))
    text += design.phrase(f"briefing.from_{rules.surprise_from}", steps=rules.cost("be_surprised"))
    if may_roll := [who for who in surprised if who.is_named]:
        return text + design.phrase("briefing.may_roll", names=names_in_short(may_roll))
    return text + design.phrase("briefing.none_may_roll")


def _table(design: Design, rules: BoardSettings, opening: BoardOpening, width: float) -> list[Slab]:
    """Those on the board in their order, and then those who are late or not placed."""
    titles = [design.words(column.title) if column.title else "" for column in COLUMNS]
    rows = [[[(title.upper(), design.style("label", "bold", "muted"))] for title in titles]]
    for group in group_markers(opening.markers):
        rows.append(_row(design, rules, group.members, group.first))
    off_board = opening.late + opening.unplaced
    for _, alike in groupby(off_board, lambda who: (who.name, who.side, who.creature.hp)):
        rows.append(_row(design, rules, list(alike), marker=None))
    aligns = [column.align for column in COLUMNS]
    shares = [column.share_of_width for column in COLUMNS]
    return table(rows, aligns, width, design.ruling(ROW_PADDING), gap=TABLE_GAP, shares=shares)


def _row(
    design: Design, rules: BoardSettings, members: Sequence[Combatant], marker: Marker | None
) -> list[list[Span]]:
    """The cells for one kind of combatant, in the order of `COLUMNS`."""
    who = members[0]
    creature = who.creature
    bold = design.style("body", "bold")
    turn = str(marker.turn) if marker else ""
    remarks = ", ".join(_remarks(design, rules, who, marker))
    return [
        [(turn, design.style("body", "bold", "board"))],
        [
            (names_in_short(members), bold),
            (f"  {remarks}", design.style("small", "italic", "muted")),
        ],
        [(side_name(who.side, design.words), design.style())],
        [(_start_square(design, rules, marker), bold)],
        _number_cell(design, creature.dexterity),
        _number_cell(design, creature.combat_skill),
        _number_cell(design, creature.hp.value if creature.hp else None),
        _damage_cell(design, members),
    ]


def _remarks(
    design: Design, rules: BoardSettings, who: Combatant, marker: Marker | None
) -> Iterator[str]:
    words = design.words
    if marker:
        if marker.is_surprised:
            yield words("tokens.surprised").lower()
        yield from marker_remarks(marker, rules, words)
    if who.is_late:
        yield words("protocol.late")
    if who.against:
        yield words("briefing.against", hero=who.against)


def _start_square(design: Design, rules: BoardSettings, marker: Marker | None) -> str:
    if marker is None:
        return NOTHING
    if is_on_star(marker.position, rules):
        return design.words("briefing.star")
    return str(scale_number(marker.position, rules))


def _number_cell(design: Design, number: int | None) -> list[Span]:
    return [(NOTHING if number is None else str(number), design.style())]


def _damage_cell(design: Design, members: Sequence[Combatant]) -> list[Span]:
    """It is left open to count in. Several of a kind get a lettered blank each."""
    blanks = ""
    spacer = ""
    if len(members) > 1:
        blanks = "  ".join(f"{letter(who.serial)}\u00a0________" for who in members)
        # A large space gives the line of blanks the height for a pencil.
        spacer = " "
    return [(blanks, design.style("small", colour="muted")), (spacer, design.style(PENCIL_SIZE))]
