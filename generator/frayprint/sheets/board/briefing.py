"""The GM's page for the board: each fight's true opening, with all that the boards keep secret."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from frayprint.layout.columns import Section
from frayprint.layout.flow import Slab, kept, paragraph
from frayprint.layout.table import table
from frayprint.layout.text import Align, Span
from frayprint.page import Page
from frayprint.rules.board.numbers import Rules
from frayprint.rules.board.opening import Combatant, Marker, combatants, on_scale, opening, unplaced
from frayprint.scenario.night import Fight, letter
from frayprint.sheets.board import order
from frayprint.sheets.board.tokens import Token, token_rows
from frayprint.sheets.furniture import Footing, Heading, flowing, subhead
from frayprint.sheets.kit import Kit
from frayprint.words import joined

# The same columns for every fight, so that they line up down the page.
SHARES = (4, 47, 18, 13, 7, 8, 8, 66)


def _row(kit: Kit, members: Sequence[Combatant], marker: Marker | None, rules: Rules) -> list[list[Span]]:
    """One kind of combatant. Those who are late or not placed have no marker."""
    words, plain, bold, who = kit.words, kit.style(), kit.style("body", "bold"), members[0]
    remarks = [who.is_late and words("protocol.late"), who.against and words("briefing.against", hero=who.against)]
    square = "–"
    if marker:
        remarks[:0] = [marker.is_surprised and words("tokens.surprised").lower(), order.remarks(marker, rules, words)]
        number = on_scale(marker.position, rules)
        square = words("briefing.star") if number == rules.squares else str(number)
    figures = (who.creature.dexterity, who.creature.combat_skill, who.creature.hp and who.creature.hp.value)
    blanks = "  ".join(f"{letter(member.serial)}\u00a0________" for member in members) if len(members) > 1 else ""
    return [
        [(str(marker.turn) if marker else "", kit.style("body", "bold", "board"))],
        [(order.names(members), bold), (f"  {joined(remarks)}", kit.style("small", "italic", "muted"))],
        [(order.side_name(who.side, words), plain)],
        [(square, bold)],
        *([("–" if figure is None else str(figure), plain)] for figure in figures),
        # The large space gives each line of blanks the height for a pencil.
        [(blanks, kit.style("small", colour="muted")), (" " * bool(blanks), kit.style(16))],
    ]


def _table(kit: Kit, fight: Fight, rules: Rules, width: float) -> list[Slab]:
    """Its last column is left open, to count damage in."""
    keys = ("board.name", "briefing.side", "briefing.square", "board.dexterity", "board.skill", "monster.hp")
    titles = ("", *map(kit.words, keys), kit.words("briefing.damage"))
    head = [[(title.upper(), kit.style("label", "bold", "muted"))] for title in titles]
    everyone = combatants(fight)
    rows = [
        head,
        *(
            _row(kit, line.members, line.first, rules)
            for line in order.lines(opening(everyone, rules, fight.surprised))
        ),
    ]
    waiting = [*(who for who in everyone if who.is_late), *unplaced(everyone)]
    rows += [
        _row(kit, list(run), None, rules)
        for _, run in groupby(waiting, lambda who: (who.name, who.side, who.creature.hp))
    ]
    aligns: list[Align] = ["right", "left", "left", "centre", "centre", "centre", "centre", "left"]
    return table(rows, aligns, width, kit.ruling(1.3), gap=2, shares=SHARES) if everyone else []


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
        own += _table(kit, fight, rules, width)
        slabs += kept(own) if len(own) < 16 else own
    if late_tokens:
        slabs += subhead(kit, words("briefing.late_tokens"), width, "board", gap=7)
        slabs += token_rows(kit, late_tokens, token_side, width)
    uses_srd = any(monster.srd for monster in kit.night.monsters)
    heading = Heading(words("briefing.title"), words("briefing.subtitle"), "board")
    return flowing(kit, kit.paper, heading, Footing(heading.title, words("credit.board"), uses_srd), [Section(slabs)])
