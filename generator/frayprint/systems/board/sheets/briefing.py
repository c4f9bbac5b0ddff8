"""The GM's page for the board: each fight's true opening, with all that the boards keep secret."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from frayprint.documents.design import Design
from frayprint.documents.frame import Footing, Heading, flow_pages, subhead
from frayprint.scenario.night import Fight, Night, letter
from frayprint.systems.board.rules.opening import (
    Combatant,
    Marker,
    combatants,
    on_scale,
    opening,
    unplaced,
)
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets import order
from frayprint.systems.board.sheets.tokens import Token, token_rows
from frayprint.typeset.columns import Section
from frayprint.typeset.flow import Slab, keep_together, paragraph
from frayprint.typeset.page import Page
from frayprint.typeset.table import table
from frayprint.typeset.text import Align, Span
from frayprint.words import join_parts

# The same columns for every fight, so that they line up down the page.
SHARES = (4, 47, 18, 13, 7, 8, 8, 66)


def _row(
    design: Design, members: Sequence[Combatant], marker: Marker | None, rules: BoardSettings
) -> list[list[Span]]:
    """One kind of combatant. Those who are late or not placed have no marker."""
    words, plain, bold, who = design.words, design.style(), design.style("body", "bold"), members[0]
    remarks = [
        who.is_late and words("protocol.late"),
        who.against and words("briefing.against", hero=who.against),
    ]
    square = "–"
    if marker:
        remarks[:0] = [
            marker.is_surprised and words("tokens.surprised").lower(),
            order.remarks(marker, rules, words),
        ]
        number = on_scale(marker.position, rules)
        square = words("briefing.star") if number == rules.squares else str(number)
    figures = (
        who.creature.dexterity,
        who.creature.combat_skill,
        who.creature.hp and who.creature.hp.value,
    )
    blanks = (
        "  ".join(f"{letter(member.serial)}\u00a0________" for member in members)
        if len(members) > 1
        else ""
    )
    return [
        [(str(marker.turn) if marker else "", design.style("body", "bold", "board"))],
        [
            (order.names(members), bold),
            (f"  {join_parts(remarks)}", design.style("small", "italic", "muted")),
        ],
        [(order.side_name(who.side, words), plain)],
        [(square, bold)],
        *([("–" if figure is None else str(figure), plain)] for figure in figures),
        # The large space gives each line of blanks the height for a pencil.
        [(blanks, design.style("small", colour="muted")), (" " * bool(blanks), design.style(16))],
    ]


def _table(design: Design, fight: Fight, rules: BoardSettings, width: float) -> list[Slab]:
    """Its last column is left open, to count damage in."""
    keys = (
        "board.name",
        "briefing.side",
        "briefing.square",
        "board.dexterity",
        "board.skill",
        "monster.hp",
    )
    titles = ("", *map(design.words, keys), design.words("briefing.damage"))
    head = [[(title.upper(), design.style("label", "bold", "muted"))] for title in titles]
    everyone = combatants(fight)
    rows = [
        head,
        *(
            _row(design, line.members, line.first, rules)
            for line in order.lines(opening(everyone, rules, fight.surprised))
        ),
    ]
    waiting = [*(who for who in everyone if who.is_late), *unplaced(everyone)]
    rows += [
        _row(design, list(run), None, rules)
        for _, run in groupby(waiting, lambda who: (who.name, who.side, who.creature.hp))
    ]
    aligns: list[Align] = ["right", "left", "left", "centre", "centre", "centre", "centre", "left"]
    return table(rows, aligns, width, design.ruling(1.3), gap=2, shares=SHARES) if everyone else []


def _paragraphs(design: Design, fight: Fight, rules: BoardSettings) -> Iterator[list[Span]]:
    everyone = combatants(fight)
    if fight.encounter.notes:
        yield [(fight.encounter.notes, design.style("body", "italic"))]
    if surprised := [who for who in everyone if who.label in fight.surprised and not who.is_late]:
        rollers = [who for who in surprised if who.is_named]
        yield [
            *design.phrase("briefing.surprised", names=order.names(surprised)),
            *design.phrase(
                f"briefing.from_{rules.surprise_from}", steps=rules.cost("be_surprised")
            ),
            *design.phrase(
                "briefing.may_roll" if rollers else "briefing.none_may_roll",
                names=order.names(rollers),
            ),
        ]
    if late := [who for who in everyone if who.is_late]:
        yield design.phrase("briefing.late", names=order.names(late))
    if lacking := unplaced(everyone):
        yield design.phrase("board.not_placed", names=order.names(lacking))


def briefing(
    design: Design,
    night: Night,
    rules: BoardSettings,
    late_tokens: Sequence[Token],
    token_side: float,
) -> list[Page]:
    words, width = design.words, design.area(design.paper).width
    slabs: list[Slab] = []
    for fight in night.fights:
        title = f"{words('common.encounter', number=fight.number)}: {fight.name}"
        own = subhead(design, title, width, "board", gap=7, size=13)
        own += [
            slab
            for spans in _paragraphs(design, fight, rules)
            for slab in paragraph(spans, width, gap=1.2)
        ]
        own += _table(design, fight, rules, width)
        slabs += keep_together(own) if len(own) < 16 else own
    if late_tokens:
        slabs += subhead(design, words("briefing.late_tokens"), width, "board", gap=7)
        slabs += token_rows(design, late_tokens, token_side, width)
    uses_srd = any(monster.srd for monster in night.monsters)
    heading = Heading(words("briefing.title"), words("briefing.subtitle"), "board")
    return flow_pages(
        design,
        design.paper,
        heading,
        Footing(heading.title, words("credit.board"), uses_srd),
        [Section(slabs)],
    )
