"""The page of wandering tables: what the die gives, and a stat line for each monster."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.sheets.frame import Footing, Heading, flow_pages, subhead
from frayprint.documents.sheets.stat_lines import stat_table
from frayprint.scenario.actions.parts import Move
from frayprint.scenario.dice import read_dice
from frayprint.scenario.editions import all_versions
from frayprint.scenario.vocabulary import meaning, number_words
from frayprint.scenario.wandering import Wanderers, Wandering, WanderingOutcome
from frayprint.typeset.flow import Slab, height_of, keep_together, paragraph
from frayprint.typeset.page import Bookmark, Page
from frayprint.typeset.sections import Section
from frayprint.typeset.table import table
from frayprint.typeset.text import Span
from frayprint.words import Words, join_parts
from frayprint.yamltree import fold

# Millimetres.
SECTION_GAP = 7.0
PARAGRAPH_GAP = 1.0
TABLE_GAP = 2.0
ROW_PADDING = 1.0
# Points.
TABLE_TITLE_SIZE = 13
# The die's column and the outcome's.
COLUMN_SHARES = (1, 14)
# A table that is taller than this share of the page may be divided between pages.
TALLEST_KEPT_TOGETHER = 0.8


class WanderingSheet(NamedTuple):
    wandering: Wandering
    # What the systems make of its setting, as labels with their values.
    facts: Sequence[tuple[str, str]]


def wandering_pages(
    design: Design, sheets: Sequence[WanderingSheet], remark_on: Callable[[Move], str], system: str
) -> list[Page]:
    """`remark_on` gives what the systems add to an action. The page has `system`'s colour."""
    words = design.words
    area = design.area(design.paper)
    slabs: list[Slab] = []
    for sheet in sheets:
        section = _head(design, sheet, area.width, system)
        section += _roll_table(design, sheet.wandering, area.width)
        section += stat_table(design, sheet.wandering.monsters, remark_on, area.width, TABLE_GAP)
        is_small = height_of(section) <= area.height * TALLEST_KEPT_TOGETHER
        slabs += keep_together(section) if is_small else section
    creatures = [monster for sheet in sheets for monster in sheet.wandering.monsters]
    heading = Heading(words("wandering.title"), words("wandering.subtitle"), system)
    srd = all_versions(monster.srd for monster in creatures)
    footing = Footing(heading.title, words(f"credit.{system}"), srd)
    return flow_pages(design, design.paper, heading, footing, [Section(slabs)])


def _head(design: Design, sheet: WanderingSheet, width: float, colour: str) -> list[Slab]:
    words = design.words
    typed = sheet.wandering.table
    first, *rest = subhead(design, typed.name, width, colour, SECTION_GAP, TABLE_TITLE_SIZE)
    slabs = [first._replace(bookmark=Bookmark(typed.name, 1)), *rest]
    setting = words.get(f"terrains.{meaning('values', typed.setting)}", typed.setting)
    facts: list[Span] = []
    for name, value in [(words("wandering.setting"), setting), *sheet.facts]:
        if value:
            facts.append((f"{name}\u00a0", design.style(colour="muted")))
            facts.append((f"{value}\u00a0\u00a0\u00a0\u00a0 ", design.style(face="bold")))
    for text in (facts, [(typed.notes, design.style(face="italic"))]):
        slabs += paragraph(text, width, gap=PARAGRAPH_GAP, keep=True)
    return slabs


def _roll_table(design: Design, wandering: Wandering, width: float) -> list[Slab]:
    words = design.words
    bold = design.style(face="bold")
    die = words.dice(f"1d{wandering.die}")
    title = (words("wandering.outcome").upper(), design.style("label", "bold", "muted"))
    rows = [[[(die, design.style("body", "bold", "muted"))], [title]]]
    faces = wandering.faces()
    for outcome, its_faces in zip(wandering.outcomes, faces, strict=True):
        rows.append([[(_faces_text(its_faces), bold)], _outcome_cell(design, outcome)])
    if spare := range(faces[-1].stop, wandering.die + 1):
        again = (words("wandering.roll_again"), design.style(colour="muted"))
        rows.append([[(_faces_text(spare), bold)], [again]])
    ruling = design.ruling(ROW_PADDING)
    return table(rows, ("centre", "left"), width, ruling, gap=TABLE_GAP, shares=COLUMN_SHARES)


def _faces_text(faces: range) -> str:
    return f"{faces[0]}–{faces[-1]}" if len(faces) > 1 else str(faces[0])


def _outcome_cell(design: Design, outcome: WanderingOutcome) -> list[Span]:
    words = design.words
    who = words.listing(_group_text(group, words) for group in outcome.groups)
    if who and outcome.notes:
        who += ". "
    return [(who, design.style(face="bold")), (outcome.notes, design.style(face="italic"))]


def _group_text(group: Wanderers, words: Words) -> str:
    """'2d4 Wolves', or '2d4 × Wolf' where the name was typed in the singular."""
    amount = str(number_words().get(group.amount.casefold(), group.amount))
    if dice := read_dice(amount):
        amount = words.dice(str(dice))
    name = group.name
    if fold(name) == fold(group.monster.name):
        name = group.monster.name
        amount = "" if amount in ("", "1") else f"{amount}\u00a0×"
    text = join_parts((amount, name), "\u00a0")
    remarks = join_parts(_remarks(group, words))
    return f"{text} ({remarks})" if remarks else text


def _remarks(group: Wanderers, words: Words) -> Iterator[str]:
    """What else the line states. Its figures are on the stat line."""
    entry = group.entry
    yield entry.called
    yield words.get(f"sides.{meaning('values', entry.side)}", entry.side)
    if entry.mob:
        yield words("wandering.mob")
    if entry.rank:
        yield words(f"wandering.{entry.rank}")
    if entry.late:
        yield words("wandering.late")
    if entry.against:
        yield words("briefing.against", hero=entry.against)
    if len(entry.hp) > 1:
        yield f"{words('monster.hp')} {join_parts(entry.hp, '/')}"
