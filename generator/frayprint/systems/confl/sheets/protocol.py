"""The CONFL protocol of one fight."""

from frayprint.documents.design import Design
from frayprint.documents.sheets.frame import Heading
from frayprint.scenario.dice import Dice
from frayprint.scenario.heroes import Hero
from frayprint.scenario.labels import letter_ranges
from frayprint.scenario.model import Encounter
from frayprint.scenario.night import Fight
from frayprint.systems.confl.rules.difficulty import difficulty
from frayprint.systems.confl.rules.lineup import Lineup
from frayprint.systems.confl.rules.volleys import most_volley_rounds, volley_rounds
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.sheets.grid.form import AllySummary, GridForm, HeroRow
from frayprint.systems.confl.sheets.grid.layout import NARROW_SHEET
from frayprint.systems.confl.sheets.grid.pages import grid_pages
from frayprint.systems.confl.sheets.grid.summaries import SummarySetter
from frayprint.systems.confl.sheets.labels import describe_hero, footer_name
from frayprint.systems.confl.sheets.protocol_columns import foe_summaries, protocol_columns
from frayprint.systems.confl.sheets.protocol_margin import ProtocolMargin
from frayprint.systems.confl.sheets.reminders import reminders
from frayprint.systems.confl.sheets.stat_pages import stat_pages
from frayprint.systems.confl.wording import volley_roll
from frayprint.typeset.page import Page, Size
from frayprint.words import Words, join_parts

# Millimetres.
LEAST_PAPER = Size(125, 195)
NARROWEST_COLUMN = 14.0
BAND_HEIGHT = 15.0
# With room to write in each head.
BLANK_BAND_HEIGHT = 25.0

# Where the result of a roll is written.
ROLLED_RESULT = " = ____"

PROMPTS = ("board.name", "monster.ac", "tables.attack")


def protocol_sheet(
    design: Design, lineup: Lineup, rules: ConflSettings, *, is_in_book: bool = False
) -> list[Page]:
    """A book has the stat blocks, notes and opening in its text, so none of them gets a page."""
    words = design.words
    fight = lineup.fight
    title = words("protocol.title")
    subtitle = title if fight.name else ""
    summaries = foe_summaries(design, lineup, rules)
    rows = [_row(hero, lineup, summaries, rules, words) for hero in lineup.rows]
    columns = protocol_columns(design, lineup, summaries)
    has_rolls = any(column.rolls for column in columns)
    is_small = design.paper.width <= NARROW_SHEET
    notes = "" if is_in_book else fight.encounter.notes
    form = GridForm(
        heading=Heading(fight.name or title, subtitle, "confl", fight_facts(fight, rules, words)),
        footer_name=footer_name(fight, title, words),
        rows=rows,
        columns=columns,
        narrowest_column=NARROWEST_COLUMN,
        margin=ProtocolMargin(
            design, lineup, most_volley_rounds(fight.encounter, rules), has_rolls
        ),
        notes=join_parts((_surprise_note(fight, words), notes), "\n"),
        rules=reminders(design, lineup, rules),
        prompts=PROMPTS,
        band_height=BAND_HEIGHT if columns or is_small else BLANK_BAND_HEIGHT,
        has_hero_lines=True,
    )
    grid = grid_pages(design, form, moves_rules=not is_in_book)
    if is_in_book:
        return grid.sheets + grid.continued
    shortened = {monster.identity for monster in grid.shortened}
    behind = [
        foe.monster
        for foe in fight.foes
        if summaries[foe.label].summary.needs_stat_block or foe.monster.identity in shortened
    ]
    return (
        grid.sheets + stat_pages(design, fight, behind, rules, grid.sheets[0].size) + grid.continued
    )


def _row(
    hero: Hero,
    lineup: Lineup,
    summaries: dict[str, SummarySetter],
    rules: ConflSettings,
    words: Words,
) -> HeroRow:
    parts = [describe_hero(hero, rules, words)]
    ally = lineup.allies.get(hero.name)
    if ally:
        parts = [words("sheet.summoned" if ally.entry.summoned else "protocol.ally")]
        if ally.number > 1:
            parts.append(f"×{ally.number}")
        if hero.hp:
            parts.append(words("protocol.hp", hp=hero.hp.value))
        if hero.late:
            parts.append(words("protocol.late"))
    elif hero.ac and hero.ac.remark:
        parts.append(words("protocol.ac", ac=str(hero.ac)))
    return HeroRow(
        hero,
        description=join_parts(parts, " · "),
        figure=str(hero.ac.value) if hero.ac else "",
        second_figure=str(hero.passive_perception or ""),
        ally=AllySummary(ally, summaries[ally.label]) if ally else None,
    )


def fight_facts(fight: Fight, rules: ConflSettings, words: Words) -> list[tuple[str, str]]:
    """What the scenario leaves open is empty, and becomes a line to write on."""
    home_ground = fight.encounter.home_ground
    facts = [] if fight.name else [(words("protocol.fight"), "")]
    if rated := difficulty(fight, rules):
        band = words(f"sheet.bands.{rated.band.replace(' ', '_')}")
        xp = words.number(rated.xp)
        facts.append((words("sheet.difficulty"), words("sheet.band_and_xp", band=band, xp=xp)))
    return [
        *facts,
        _volley_fact(fight.encounter, rules, words),
        (words("protocol.home_ground"), words(f"sides.{home_ground}") if home_ground else ""),
        (words("protocol.monster_light"), _monster_light(fight, words)),
    ]


def _volley_fact(encounter: Encounter, rules: ConflSettings, words: Words) -> tuple[str, str]:
    rounds = volley_rounds(encounter, rules)
    if isinstance(rounds, Dice):
        return words("protocol.rolled_rounds"), volley_roll(rounds, rules, words) + ROLLED_RESULT
    return words("protocol.volley_rounds"), "" if rounds is None else str(rounds)


def _monster_light(fight: Fight, words: Words) -> str:
    encounter = fight.encounter
    if not fight.foes and "monster_light" not in encounter.model_fields_set:
        return ""
    return words("common.yes" if encounter.monster_light else "common.no")


def _surprise_note(fight: Fight, words: Words) -> str:
    names = surprised_names(fight, words)
    return words("briefing.surprised", names=names) if names else ""


def surprised_names(fight: Fight, words: Words) -> str:
    names = [hero.name for hero in fight.heroes if hero.name in fight.surprised]
    if len(names) > 1 and len(names) == len(fight.heroes):
        names = [words("sides.heroes")]
    foes = [(foe.name, foe.serial) for foe in fight.foes if foe.label in fight.surprised]
    names += letter_ranges(foes)
    return ", ".join(names)
