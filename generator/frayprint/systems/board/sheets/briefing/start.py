"""How a fight opens: the notes, surprise and latecomers, and the order with its start squares."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from frayprint.documents.wording.brp import skill_words
from frayprint.scenario.creatures import Creature
from frayprint.scenario.monsters import Monster
from frayprint.scenario.night import HEROES
from frayprint.scenario.vocabulary import spellings
from frayprint.systems.board.rules.combatants import Combatant
from frayprint.systems.board.rules.fighters import best_skill, parry_of
from frayprint.systems.board.rules.opening import BoardOpening, Marker, place_markers
from frayprint.systems.board.rules.positions import is_on_star, scale_number
from frayprint.systems.board.sheets.briefing.sheet import (
    FIGURE_SIZE,
    PARAGRAPH_GAP,
    TABLE_GAP,
    GmSheet,
)
from frayprint.systems.board.sheets.order import marker_remarks, names_in_short, side_name
from frayprint.typeset.flow import Slab, paragraph
from frayprint.typeset.table import table
from frayprint.typeset.text import Align, Span
from frayprint.words import NOTHING
from frayprint.yamltree import fold


class _OrderLine(NamedTuple):
    members: Sequence[Combatant]
    # None for those who are late or not placed.
    marker: Marker | None


# The columns after those of the emblem and the turn, by the keys of their titles.
COLUMN_TITLES = (
    "board.name",
    "briefing.side",
    "briefing.square",
    "board.dexterity",
    "gm_sheet.skill",
    "gm_sheet.parry",
    "gm_sheet.armour",
)
COLUMN_SHARES = (3, 5, 51, 28, 16, 11, 18, 18, 19)
# Those of the name and the side.
TEXT_COLUMNS = (2, 3)
# Millimetres from the top left of a row.
EMBLEM_CENTRE = (2.3, 2.6)


def start_slabs(sheet: GmSheet, opening: BoardOpening) -> list[Slab]:
    slabs: list[Slab] = []
    for text in _paragraphs(sheet, opening):
        slabs += paragraph(text, sheet.width, gap=PARAGRAPH_GAP)
    if opening.everyone:
        slabs += _order_table(sheet, opening)
    return slabs


def _paragraphs(sheet: GmSheet, opening: BoardOpening) -> Iterator[list[Span]]:
    design = sheet.design
    if notes := opening.fight.encounter.notes:
        yield [(notes, design.style("body", "italic"))]
    if opening.surprised:
        yield _surprise(sheet, opening)
    if moved := _changed_starts(sheet, opening):
        yield design.phrase("gm_sheet.changed_dexterity", names=moved)
    if late := opening.late:
        yield design.phrase("briefing.late", names=names_in_short(late)) + _spare(sheet, opening)
    if unplaced := opening.unplaced:
        yield design.phrase("board.not_placed", names=names_in_short(unplaced))


def _spare(sheet: GmSheet, opening: BoardOpening) -> list[Span]:
    """A side that is all late has no board in its name, which would give it away."""
    with_board = {HEROES, *(who.side for who in opening.everyone if not who.is_late)}
    sides = dict.fromkeys(who.side for who in opening.late if who.side not in with_board)
    if not sides:
        return []
    names = ", ".join(_side(sheet, side) for side in sides)
    return sheet.design.phrase("gm_sheet.spare_board", sides=names)


def _surprise(sheet: GmSheet, opening: BoardOpening) -> list[Span]:
    design = sheet.design
    rules = sheet.rules
    text = design.phrase("briefing.surprised", names=names_in_short(opening.surprised))
    text += design.phrase(f"briefing.from_{rules.surprise_from}", steps=rules.cost("be_surprised"))
    if may_roll := [who for who in opening.surprised if who.is_named]:
        unmoved = place_markers(opening.everyone, rules, is_ambush=True)
        order = names_in_short([marker.combatant for marker in unmoved])
        text += design.phrase("briefing.may_roll", names=names_in_short(may_roll))
        text += design.phrase("gm_sheet.order_unsurprised", names=order)
    else:
        text += design.phrase("briefing.none_may_roll")
    return text + design.phrase("gm_sheet.order_after_surprise")


def _changed_starts(sheet: GmSheet, opening: BoardOpening) -> str:
    """The heroes whose board shows another Dexterity than they have in this fight."""
    usual = {hero.name: hero.dexterity for hero in sheet.night.heroes}
    return ", ".join(
        sheet.design.words(
            "gm_sheet.changed_hero",
            hero=hero.name,
            dexterity=hero.dexterity,
            usual=usual.get(hero.name) or NOTHING,
        )
        for hero in opening.fight.heroes
        if hero.dexterity is not None and hero.dexterity != usual.get(hero.name, hero.dexterity)
    )


def _order_table(sheet: GmSheet, opening: BoardOpening) -> list[Slab]:
    """Those on the board in their order, and then those who are late or not placed."""
    lines = []
    for _, run in groupby(opening.markers, lambda one: (one.turn, _likeness(one.combatant))):
        markers = list(run)
        lines.append(_OrderLine([marker.combatant for marker in markers], markers[0]))
    off_board = opening.late + opening.unplaced
    for _, alike in groupby(off_board, _likeness):
        lines.append(_OrderLine(list(alike), marker=None))
    titles = [sheet.column_title(sheet.design.words(key)) for key in COLUMN_TITLES]
    rows = [[[], [], *titles], *(_cells(sheet, line) for line in lines)]
    # The figures stand flush right, so that units are under units.
    aligns: list[Align] = ["left" if n in TEXT_COLUMNS else "right" for n in range(len(rows[0]))]
    emblems = [sheet.emblem(line.members[0], EMBLEM_CENTRE) for line in lines]
    ruling = sheet.design.ruling()
    return table(
        rows, aligns, sheet.width, ruling, gap=TABLE_GAP, shares=COLUMN_SHARES, marks=emblems
    )


def _likeness(who: Combatant) -> object:
    """Those who differ only in hit points share a line."""
    creature = who.creature.usual if isinstance(who.creature, Monster) else who.creature
    return who.name, who.side, who.against, creature


def _side(sheet: GmSheet, side: str) -> str:
    return side_name(side, sheet.night, sheet.design.words)


def _cells(sheet: GmSheet, line: _OrderLine) -> list[list[Span]]:
    words = sheet.design.words
    who = line.members[0]
    creature = who.creature
    turn = str(line.marker.turn) if line.marker else ""
    return [
        [],
        [(turn, sheet.design.style(FIGURE_SIZE, "bold", "board"))],
        sheet.figure(names_in_short(line.members)) + sheet.remark(list(_remarks(sheet, line))),
        sheet.plain(_side(sheet, who.side)),
        sheet.figure(_start_square(sheet, line.marker)),
        sheet.plain(str(creature.dexterity or NOTHING)),
        sheet.plain(skill_words(best_skill(creature), words) or NOTHING),
        sheet.plain(skill_words(parry_of(creature), words) or NOTHING),
        sheet.plain(_protection(sheet, creature)),
    ]


def _protection(sheet: GmSheet, creature: Creature) -> str:
    if creature.armour:
        return str(creature.armour.value)
    if creature.ac:
        return f"{sheet.design.words('monster.ac')}\u00a0{creature.ac.value}"
    # A dash would deny armour that is typed among the details.
    labels = spellings("keys", ("armour",))
    typed = (text for label, text in creature.details.items() if fold(label) in labels)
    return next(typed, NOTHING)


def _remarks(sheet: GmSheet, line: _OrderLine) -> Iterator[str]:
    words = sheet.design.words
    who = line.members[0]
    if line.marker:
        if line.marker.is_surprised:
            yield words("tokens.surprised").lower()
        yield from marker_remarks(line.marker, sheet.rules, words)
    if who.is_late:
        yield words("protocol.late")
    if who.against:
        yield words("briefing.against", hero=who.against)


def _start_square(sheet: GmSheet, marker: Marker | None) -> str:
    if marker is None:
        return NOTHING
    if is_on_star(marker.position, sheet.rules):
        return sheet.design.words("briefing.star")
    return str(scale_number(marker.position, sheet.rules))
