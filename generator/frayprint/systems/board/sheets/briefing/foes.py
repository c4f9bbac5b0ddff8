"""A block for each kind of foe in a fight: its figures, its weapons and its wounds."""

from collections.abc import Iterator, Sequence

from frayprint.documents.wording.lead_ins import as_lead_in
from frayprint.scenario.monsters import Monster
from frayprint.scenario.night import Foe
from frayprint.systems.board.rules.combatants import foe_combatant
from frayprint.systems.board.rules.fighters import Weapon
from frayprint.systems.board.rules.opening import BoardOpening
from frayprint.systems.board.sheets.briefing import figures
from frayprint.systems.board.sheets.briefing.figures import FoeFact
from frayprint.systems.board.sheets.briefing.sheet import (
    PARAGRAPH_GAP,
    TABLE_GAP,
    TEXT_SIZE,
    GmSheet,
)
from frayprint.systems.board.sheets.briefing.tallies import wound_tallies
from frayprint.systems.board.sheets.order import names_in_short
from frayprint.systems.board.weapon_words import damage_with_bonus, weapon_cells
from frayprint.typeset.flow import Slab, paragraph, with_gap
from frayprint.typeset.shapes import line
from frayprint.typeset.table import table
from frayprint.typeset.text import Align, Span

# The same for every foe, so that the columns line up down the page.
WEAPON_SHARES = (52, 20, 40, 22, 20)
BETWEEN_FIGURES = "\u00a0" * 4 + " "
# Millimetres.
GAP_OVER_BLOCK = 3.5
ENTRY_GAP = 0.5
# Points.
NAME_SIZE = 11
RULE_WEIGHT = 0.6


def foe_blocks(sheet: GmSheet, opening: BoardOpening) -> Iterator[list[Slab]]:
    words = sheet.design.words
    for foes in _kinds(opening.fight.foes):
        monster = foes[0].monster
        slabs = _name(sheet, foes)
        slabs += _figure_line(sheet, figures.fighting_figures(monster, words))
        weapons = figures.table_weapons(monster, words)
        slabs += _weapon_table(sheet, monster, "gm_sheet.weapon", weapons)
        slabs += _weapon_table(sheet, monster, "gm_sheet.spell", figures.table_spells(monster))
        slabs += wound_tallies(sheet, foes)
        yield slabs + with_gap(_other_powers(sheet, monster), TABLE_GAP)


def _kinds(foes: Sequence[Foe]) -> list[list[Foe]]:
    """Those of one name and the same figures, whatever each has for hit points."""
    kinds: list[list[Foe]] = []
    for foe in foes:
        alike = next((kind for kind in kinds if _are_alike(kind[0], foe)), None)
        if alike:
            alike.append(foe)
        else:
            kinds.append([foe])
    return kinds


def _are_alike(one: Foe, other: Foe) -> bool:
    return one.name == other.name and one.monster.usual == other.monster.usual


def _name(sheet: GmSheet, foes: Sequence[Foe]) -> list[Slab]:
    design = sheet.design
    first = foes[0]
    names = names_in_short([foe_combatant(foe) for foe in foes])
    remarks = [first.monster.name if first.entry.called else "", first.monster.profession]
    if any(foe.rolled_count for foe in foes):
        remarks.append(design.words("sheet.roll_count", dice=design.words.dice(_count(foes))))
    if all(foe.entry.late for foe in foes):
        remarks.append(design.words("protocol.late"))
    text = [(names, design.style(NAME_SIZE, "title")), *sheet.remark(remarks)]
    rule = line(0, 0, sheet.width, 0, design.colour("ink"), RULE_WEIGHT)
    over_name = Slab(PARAGRAPH_GAP, [rule], gap=GAP_OVER_BLOCK, keep=True)
    return [over_name, *paragraph(text, sheet.width, keep=True)]


def _count(foes: Sequence[Foe]) -> str:
    """Such as '1d4 + 2', where one line of the encounter is rolled and another is not."""
    rolls = {id(foe.entry): foe.rolled_count.typed for foe in foes if foe.rolled_count}
    certain = [foe for foe in foes if not foe.rolled_count]
    parts = list(rolls.values())
    if certain:
        parts.append(str(len(certain)))
    return " + ".join(parts)


def _figure_line(sheet: GmSheet, facts: Sequence[FoeFact]) -> list[Slab]:
    label_style = sheet.design.style(TEXT_SIZE, colour="muted")
    text: list[Span] = []
    for label, value in facts:
        text.append((f"{label}\u00a0", label_style))
        text += sheet.figure(value.replace(" ", "\u00a0")) + sheet.plain(BETWEEN_FIGURES)
    return paragraph(text[:-1], sheet.width, gap=ENTRY_GAP, keep=True)


def _weapon_table(
    sheet: GmSheet, monster: Monster, title_key: str, weapons: Sequence[Weapon]
) -> list[Slab]:
    """What is written of a weapon follows under the table, where it has the whole width."""
    if not weapons:
        return []
    words = sheet.design.words
    bonus = monster.damage_bonus if title_key == "gm_sheet.weapon" else ""
    damage_key = "gm_sheet.damage_with_bonus" if bonus else "gm_sheet.damage"
    titles = (title_key, "gm_sheet.skill", damage_key, "gm_sheet.range", "gm_sheet.parry")
    rows = [[sheet.column_title(words(key)) for key in titles]]
    for weapon in weapons:
        cells = weapon_cells(weapon, words)
        bold = (cells["weapon"], cells["skill"], damage_with_bonus(weapon, bonus, words))
        rows.append([*map(sheet.figure, bold), *map(sheet.plain, (cells["range"], cells["parry"]))])
    if not any(weapon.parry for weapon in weapons):
        rows[0][-1] = []
    if not any(weapon.range for weapon in weapons):
        rows[0][-2] = []
    aligns: list[Align] = ["left"] * len(titles)
    ruling = sheet.design.ruling()
    slabs = table(rows, aligns, sheet.width, ruling, gap=TABLE_GAP, shares=WEAPON_SHARES)
    notes = [FoeFact(weapon.name, weapon.text) for weapon in weapons if weapon.text]
    return slabs + _entries(sheet, notes)


def _other_powers(sheet: GmSheet, monster: Monster) -> list[Slab]:
    words = sheet.design.words
    slabs: list[Slab] = []
    for title, entries in figures.sections(monster, words):
        if title and entries:
            slabs += paragraph(sheet.column_title(title), sheet.width, gap=PARAGRAPH_GAP, keep=True)
        slabs += _entries(sheet, entries)
    bold = sheet.design.style(TEXT_SIZE, "bold")
    others: list[Span] = []
    for label, text in figures.other_figures(monster, words):
        others += [(f"{label} ", bold), *sheet.plain(f"{text}   ")]
    return slabs + paragraph(others, sheet.width, gap=PARAGRAPH_GAP)


def _entries(sheet: GmSheet, entries: Sequence[FoeFact]) -> list[Slab]:
    bold = sheet.design.style(TEXT_SIZE, "bold")
    slabs: list[Slab] = []
    for name, text in entries:
        lead_in = [(f"{as_lead_in(name, text)} ", bold)] if name else []
        slabs += paragraph(lead_in + sheet.plain(text), sheet.width, gap=ENTRY_GAP)
    return slabs
