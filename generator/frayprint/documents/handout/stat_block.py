"""A monster's stat block for a book's column, in the order that published ones have."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.cards.monster_sections import entry_lead_in
from frayprint.documents.design import Design
from frayprint.documents.handout.captions import GAP_ABOVE_EMBED
from frayprint.documents.handout.emphasis import Italics
from frayprint.documents.handout.exhibits import ShownMonster
from frayprint.documents.handout.stat_tables import Score, StatTables
from frayprint.documents.handout.stat_text import GAP_ABOVE_ENTRY, StatText
from frayprint.documents.wording import actions as action_words
from frayprint.documents.wording.glosses import FEW_CHARACTERISTICS, FighterFigures, Stat
from frayprint.documents.wording.monsters import (
    MonsterWording,
    StatEntry,
    monster_kind,
    monster_wording,
    split_own_headings,
)
from frayprint.scenario.abilities import ABILITIES, modifier
from frayprint.scenario.experience import EXPERIENCE_LABEL, stated_experience
from frayprint.scenario.monsters import Monster
from frayprint.typeset.columns import GUTTER, column_width
from frayprint.typeset.floats import as_float
from frayprint.typeset.flow import (
    Panel,
    Slab,
    height_of,
    indent_slabs,
    keep_together,
    tag_slabs,
    with_gap,
)
from frayprint.typeset.page import Box, Shape
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.stacking import stack
from frayprint.typeset.tags import Tag
from frayprint.typeset.text import Span
from frayprint.words import join_parts, signed

# Millimetres.
PADDING = 2.5
SPACE_INSIDE_EDGE = 1.7
EDGE_HEIGHT = 0.55
SPACE_UNDER_BLOCK = 1.5
# A block that is wider than this has two columns, if it then fits the page.
WIDEST_COLUMN = 145


class BookColumn(NamedTuple):
    """What a stat block takes from the book that it stands in."""

    design: Design
    colour: str
    # Of its text, in points.
    size: float
    height: float


def stat_block(
    column: BookColumn, shown: ShownMonster, width: float, italics: Sequence[Italics] = ()
) -> list[Slab]:
    design = column.design
    text = StatText(design, column.colour, column.size, width - 2 * PADDING, italics)
    top = Slab(EDGE_HEIGHT + SPACE_INSIDE_EDGE, [_edge(column, width, 0)], keep=True)
    bottom = Slab(EDGE_HEIGHT + SPACE_INSIDE_EDGE, [_edge(column, width, SPACE_INSIDE_EDGE)])
    room = column.height - top.height - bottom.height - SPACE_UNDER_BLOCK
    body = _in_two_columns(text, shown, room) or _body(text, shown)
    is_whole = height_of(body) <= room
    head = (top, *indent_slabs(text.continued(shown.glossed.monster.name), PADDING))
    panels = (Panel(object(), 0, width, fill=design.colour("tint"), bar=None),)
    *inner, last = (slab._replace(head=head) for slab in indent_slabs(body, PADDING))
    framed = [top, *inner, last._replace(keep=True), bottom._replace(keep=True)]
    slabs = [*(slab._replace(panels=panels) for slab in framed), Slab(SPACE_UNDER_BLOCK)]
    slabs = tag_slabs(keep_together(slabs) if is_whole else slabs, Tag("Sect"))
    return with_gap(as_float(slabs) if is_whole else slabs, GAP_ABOVE_EMBED)


def _edge(column: BookColumn, width: float, y: float) -> Shape:
    return rectangle(Box(0, y, width, EDGE_HEIGHT), fill=column.design.colour(column.colour))


def _in_two_columns(text: StatText, shown: ShownMonster, room: float) -> list[Slab] | None:
    if text.width <= WIDEST_COLUMN:
        return None
    width = column_width(text.width, 2)
    slabs = _body(text._replace(width=width), shown)

    def height_if_parted(at: int) -> float:
        return max(height_of(slabs[:at]), height_of(slabs[at:]))

    breaks = [at for at in range(1, len(slabs)) if not slabs[at - 1].keep]
    if not breaks or height_of(slabs) > 2 * room:
        return None
    at = min(breaks, key=height_if_parted)
    height = height_if_parted(at)
    left = stack(slabs[:at], Box(0, 0, width, height))
    right = stack(slabs[at:], Box(width + GUTTER, 0, width, height))
    return [Slab(height, [left, right])] if height <= room else None


def _body(text: StatText, shown: ShownMonster) -> list[Slab]:
    design = text.design
    glossed = shown.glossed
    monster = glossed.monster
    wording = monster_wording(glossed, design.words, in_play="")
    slabs = text.name(monster.name, _challenge(text, shown), "H6")
    if monster.size or monster.type or monster.alignment:
        kind = join_parts((monster_kind(monster, design.words), monster.edition_label), " · ")
        slabs += text.text([(kind, design.style(text.size, "italic", "muted"))], keep=True)
    slabs.append(text.rule())
    if glossed.fighter:
        slabs += _fighter_figures(text, monster, glossed.fighter, wording)
    else:
        slabs += _figures_of_5e(text, monster, wording)
    slabs += _sections(text, wording)
    if wording.description:
        slabs += text.heading(design.words("monster.description"))
        slabs += text.entry("", wording.description)
    source = (wording.source, design.style("fine_print", colour="muted"))
    return slabs + text.text([source], GAP_ABOVE_ENTRY)


def _challenge(text: StatText, shown: ShownMonster) -> list[Span]:
    design = text.design
    words = design.words
    cr = shown.glossed.monster.cr
    if not cr:
        return []
    spans = [(f"{words('monster.cr')} {cr}", design.style(text.size, "bold", text.colour))]
    if shown.experience:
        xp = words.number(shown.experience)
        spans.append(
            (f" · {words('book_fight.xp', xp=xp)}", design.style(text.size, colour="muted"))
        )
    return spans


def _figures_of_5e(text: StatText, monster: Monster, wording: MonsterWording) -> list[Slab]:
    design = text.design
    words = design.words
    main = {
        "monster.ac": action_words.amount(monster.ac, words) if monster.ac else "",
        "monster.hp": _hit_points(text, monster),
        "monster.speed": action_words.distance(monster.speed, words) if monster.speed else "",
        "monster.combat_skill": str(monster.combat_skill or ""),
    }
    slabs = text.figures([Stat(words(key), value) for key, value in main.items() if value])
    slabs = keep_together(slabs, with_next=True)
    bold = design.style(text.size, "bold")
    plain = design.style(text.size)
    scores = [
        Score(words(f"ability.{key}"), [(f"{n} ", plain), (f"({signed(modifier(n))})", bold)])
        for key in ABILITIES
        if (n := getattr(monster, key)) is not None
    ]
    if scores:
        tables = StatTables(design, text.colour, text.width)
        slabs += [*_ruled(text, slabs), *tables.scores(scores)]
    # The hit dice stand with the hit points.
    closing = [stat for stat in wording.closing_details if stat.label != words("monster.hit_dice")]
    saves = [stat for stat in wording.details if stat.label == words("monster.saves")]
    skills = [stat for stat in closing if stat.label == words("monster.skills")]
    others = [stat for stat in (*wording.details, *closing) if stat not in (*saves, *skills)]
    if monster.cr and stated_experience(monster):
        # They stand with the challenge rating.
        others = [stat for stat in others if stat.label != EXPERIENCE_LABEL]
    details = text.details([*saves, *skills, *others])
    return slabs + (_ruled(text, slabs) if details else []) + details


def _hit_points(text: StatText, monster: Monster) -> str:
    if not monster.hp:
        return ""
    remark = monster.hp.remark
    return f"{monster.hp.value} {text.design.words.dice(remark) if monster.srd else remark}".strip()


def _fighter_figures(
    text: StatText, monster: Monster, fighter: FighterFigures, wording: MonsterWording
) -> list[Slab]:
    design = text.design
    words = design.words
    tables = StatTables(design, text.colour, text.width)
    slabs: list[Slab] = []
    main = [Stat(words("fighter.hp"), _hit_points(text, monster)), *fighter.main]
    if len(fighter.characteristics) <= FEW_CHARACTERISTICS:
        main += fighter.characteristics
    else:
        slabs += [*tables.pairs(fighter.characteristics, text.size), text.rule()]
    slabs += text.figures([stat for stat in main if stat.value])
    hit_dice = words("monster.hit_dice")
    slabs += text.details([stat for stat in wording.details if stat.label != hit_dice])
    if fighter.weapons:
        titles, *weapons = fighter.weapons
        bold, plain = design.style(text.size, "bold"), design.style(text.size)
        rows = [[[(name, bold)], *([(cell, plain)] for cell in rest)] for name, *rest in weapons]
        slabs += tables.listing(titles, rows)
    if fighter.hit_locations:
        slabs += text.heading(words("fighter.hit_locations"))
        slabs += with_gap(text.figures(fighter.hit_locations), GAP_ABOVE_ENTRY)
    return slabs


def _ruled(text: StatText, above: Sequence[Slab]) -> list[Slab]:
    """A rule, unless there is nothing above to part from."""
    return [text.rule()] if above else []


def _sections(text: StatText, wording: MonsterWording) -> list[Slab]:
    """Traits come first, and the user's own headings last."""
    slabs: list[Slab] = []
    in_order = sorted(wording.sections, key=lambda section: section.key != "traits")
    sections, under_own_headings = split_own_headings(in_order)
    for section in sections:
        slabs += text.heading(text.design.words(f"monster.{section.key}"))
        slabs += text.entry("", section.introduction) + _entries(text, section.entries)
    for heading, entries in under_own_headings.items():
        slabs += text.heading(heading) + _entries(text, entries)
    return slabs


def _entries(text: StatText, entries: Sequence[StatEntry]) -> list[Slab]:
    return [
        slab
        for one in entries
        for slab in text.entry(entry_lead_in(one), one.text, one.gloss.remark)
    ]
