"""The GM's page for the board: each fight's true opening, with all that the boards keep secret."""

from collections.abc import Iterator, Sequence

from frayprint.layout.columns import Section
from frayprint.layout.flow import Slab, kept, paragraph
from frayprint.layout.table import table
from frayprint.layout.text import Align, Span
from frayprint.page import Page
from frayprint.rules.board.numbers import Rules
from frayprint.rules.board.opening import Marker, combatants, opening, unplaced
from frayprint.scenario.night import Fight
from frayprint.sheets.board import order
from frayprint.sheets.board.tokens import Token, token_rows
from frayprint.sheets.furniture import Footing, Heading, flowing, subhead
from frayprint.sheets.kit import Kit
from frayprint.words import joined


def _square(kit: Kit, marker: Marker, rules: Rules) -> str:
    """As the outer scale numbers it."""
    number = -marker.position % rules.squares
    return str(number) if number else kit.words("briefing.star")


def _row(kit: Kit, line: order.Line, rules: Rules) -> list[list[Span]]:
    words, plain, bold, marker = kit.words, kit.style(), kit.style("body", "bold"), line.first
    who = marker.combatant
    surprised = marker.is_surprised and words("tokens.surprised").lower()
    against = who.against and words("briefing.against", hero=who.against)
    remarks = joined((surprised, order.remarks(marker, rules.squares, words), against))
    figures = (who.dexterity, who.creature.combat_skill, who.creature.hp and who.creature.hp.value)
    return [
        [(str(marker.turn), kit.style("body", "bold", "board"))],
        [(line.name, bold), (f"  {remarks}", kit.style("small", "italic", "muted"))],
        [(order.side_name(who.side, words), plain)],
        [(_square(kit, marker, rules), bold)],
        *([("–" if figure is None else str(figure), plain)] for figure in figures),
        [],
    ]


def _table(kit: Kit, markers: list[Marker], rules: Rules, width: float) -> list[Slab]:
    """Its last column is left open, to count damage in."""
    keys = ("board.name", "briefing.side", "briefing.square", "board.dexterity", "board.skill", "monster.hp")
    titles = ("", *map(kit.words, keys), kit.words("briefing.damage"))
    head = [[(title.upper(), kit.style("label", "bold", "muted"))] for title in titles]
    rows = [head, *(_row(kit, line, rules) for line in order.lines(markers))]
    aligns: list[Align] = ["right", "left", "left", "centre", "centre", "centre", "centre", "left"]
    return table(rows, aligns, width, kit.ruling(1.3)._replace(across=2.5), gap=2, stretch=len(titles) - 1)


def _paragraphs(kit: Kit, fight: Fight, rules: Rules) -> Iterator[list[Span]]:
    everyone = combatants(fight)
    if fight.encounter.notes:
        yield [(fight.encounter.notes, kit.style("body", "italic"))]
    if surprised := [who for who in everyone if who.label in fight.surprised and not who.is_late]:
        rollers = [who for who in surprised if who.is_named]
        yield [
            *kit.phrase("briefing.surprised", names=order.names(surprised)),
            *kit.phrase(f"briefing.from_{rules.surprise_from}", steps=rules.cost("be_surprised")),
            *kit.phrase("briefing.may_roll" if rollers else "briefing.none_may_roll", names=order.names(rollers)),
        ]
    if late := [who for who in everyone if who.is_late]:
        yield kit.phrase("briefing.late", names=order.names(late))
    if lacking := unplaced(everyone):
        yield kit.phrase("board.not_placed", names=order.names(lacking))


def briefing(kit: Kit, rules: Rules, late_tokens: Sequence[Token], token_side: float) -> list[Page]:
    words, width = kit.words, kit.area(kit.paper).width
    slabs: list[Slab] = []
    for fight in kit.night.fights:
        title = f"{words('common.encounter', number=fight.number)}: {fight.name}"
        own = subhead(kit, title, width, "board", gap=7, size=13)
        own += [slab for spans in _paragraphs(kit, fight, rules) for slab in paragraph(spans, width, gap=1.2)]
        if markers := opening(combatants(fight), rules, fight.surprised):
            own += _table(kit, markers, rules, width)
        slabs += kept(own) if len(own) < 16 else own
    if late_tokens:
        slabs += subhead(kit, words("briefing.late_tokens"), width, "board", gap=7)
        slabs += token_rows(kit, late_tokens, token_side, width)
    uses_srd = any(monster.srd for monster in kit.night.monsters)
    heading = Heading(words("briefing.title"), words("briefing.subtitle"), "board")
    return flowing(kit, kit.paper, heading, Footing(heading.title, words("credit.board"), uses_srd), [Section(slabs)])
