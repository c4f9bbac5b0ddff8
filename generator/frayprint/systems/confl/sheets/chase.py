"""The chase sheet: escape points stand where the protocol has crosses."""

from collections.abc import Sequence
from dataclasses import dataclass

from frayprint.documents.design import Design
from frayprint.documents.sheets.frame import Heading
from frayprint.documents.sheets.strip import StripRule
from frayprint.documents.wording import actions
from frayprint.scenario.heroes import Hero
from frayprint.scenario.night import Foe
from frayprint.systems.confl.rules.escape import chase_speed, escape_points
from frayprint.systems.confl.rules.lineup import Lineup
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.sheets.dashes import dash_boxes
from frayprint.systems.confl.sheets.grid.form import GridForm, HeroRow, MonsterColumn
from frayprint.systems.confl.sheets.grid.pages import grid_pages
from frayprint.systems.confl.sheets.labels import armour_class, describe_hero, footer_name
from frayprint.systems.confl.sheets.lettering import caption_style
from frayprint.systems.confl.sheets.tallies import round_tally
from frayprint.typeset.flow import Slab, paragraph
from frayprint.typeset.page import Box, Item, Page
from frayprint.typeset.stacking import stack, stack_centred
from frayprint.typeset.text import centred_label, label
from frayprint.words import join_parts, signed, with_true_minus

# Millimetres.
NARROWEST_COLUMN = 17.0
PADDING = 1.0
GAINS_INDENT = 0.9
GAINS_BASELINE = 2.4
CAPTION_BASELINE = 4.0
CAPTION_MIDDLE = 3.25
ABOVE_LEGEND = 6.0
BAND_HEIGHT = 23.0

# Points.
SPEED_SIZE = 8
LEGEND_SIZE = 7

PROMPTS = ("board.name", "monster.speed", "chase.dashes")
STEPS = ("start", "compare", "split", "end")
LINE_TO_WRITE_ON = "____"


def chase_sheet(design: Design, lineup: Lineup, rules: ConflSettings) -> list[Page]:
    words = design.words
    fight = lineup.fight
    title = words("chase.title")
    subtitle = title if fight.name else ""
    rows = [
        HeroRow(hero, describe_hero(hero, rules, words), _speed_text(hero)) for hero in lineup.rows
    ]
    form = GridForm(
        heading=Heading(fight.name or title, subtitle, "confl", [(words("chase.opening"), "")]),
        footer_name=footer_name(fight, title, words),
        rows=rows,
        columns=[_column(design, foe, lineup.rows, rules) for foe in fight.foes if not foe.is_ally],
        narrowest_column=NARROWEST_COLUMN,
        margin=_ChaseMargin(design, rules, has_gains=bool(fight.foes and rows)),
        notes=fight.encounter.notes,
        rules=_procedure(design, rules),
        band_height=BAND_HEIGHT,
        prompts=PROMPTS,
    )
    grid = grid_pages(design, form)
    return grid.sheets + grid.continued


@dataclass(frozen=True)
class _ChaseMargin:
    design: Design
    rules: ConflSettings
    has_gains: bool

    def row_marks(self, hero: Hero | None, box: Box) -> list[Item]:
        inner = box.inset(PADDING, 0)
        boxes = dash_boxes(hero, self.rules).slabs(self.design, inner.width, is_centred=False)
        return [stack_centred(boxes, inner)]

    def key(self, names: Box, marks: Box) -> list[Item]:
        words = self.design.words
        style = caption_style(self.design)
        speed = words("monster.speed").upper()
        dashes = words("chase.dashes").upper()
        key = "chase.legend" if self.has_gains else "chase.blank_legend"
        text = self.design.phrase(key, LEGEND_SIZE, "muted")
        legend = Box(
            names.x, names.y + ABOVE_LEGEND, names.width + marks.width, names.height - ABOVE_LEGEND
        )
        legend = legend.inset(PADDING, 0)
        return [
            stack(paragraph(text, legend.width), legend),
            *label(speed, style, names.right - PADDING, names.y + CAPTION_BASELINE, "right"),
            *centred_label(dashes, style, (marks.x + marks.width / 2, marks.y + CAPTION_MIDDLE)),
        ]

    def tallies(self, width: float) -> list[Slab]:
        return list(round_tally(self.design, width))

    def legend(self, width: float) -> list[Slab]:
        """It stands in the band, which is tall enough here."""
        return []


def _speed_text(hero: Hero) -> str:
    speed = chase_speed(hero)
    return "" if speed is None else str(speed)


def _points(number: int) -> str:
    return signed(number) if number else "0"


def _column(
    design: Design, foe: Foe, heroes: Sequence[Hero], rules: ConflSettings
) -> MonsterColumn:
    words = design.words
    monster = foe.monster
    speed = actions.distance(monster.speed, words) if monster.speed else LINE_TO_WRITE_ON
    late = words("protocol.late") if foe.entry.late else ""
    return MonsterColumn(
        foe=foe,
        group=None,
        caption=join_parts((armour_class(monster, words), late), " · "),
        speed=design.phrase("chase.speed", SPEED_SIZE, speed=speed),
        rolls={},
        hints={hero.name: _gains(design, hero, foe, rules) for hero in heroes},
        dashes=dash_boxes(monster, rules),
    )


def _gains(design: Design, hero: Hero, foe: Foe, rules: ConflSettings) -> list[Item]:
    """What the quarry gets in a round, if the hero flees and if the hero hunts."""
    hero_speed = chase_speed(hero)
    foe_speed = chase_speed(foe.monster)
    if hero_speed is None or foe_speed is None:
        return []
    text = design.words(
        "chase.gains",
        flees=_points(escape_points(hero_speed, foe_speed, rules)),
        hunts=_points(escape_points(foe_speed, hero_speed, rules)),
    )
    return [*label(text, design.style("fine_print", colour="hint"), GAINS_INDENT, GAINS_BASELINE)]


def _procedure(design: Design, rules: ConflSettings) -> list[StripRule]:
    chase = rules.chase
    numbers = {
        "start": with_true_minus(chase.start),
        "dashes": chase.dashes,
        "gain": _points(chase.gain),
        "loss": _points(-chase.loss),
        "margin": chase.margin,
        "hide": chase.hide,
    }
    return [
        StripRule(
            title=design.words(f"chase.{step}_title"),
            paragraphs=[design.phrase(f"chase.{step}", "small", **numbers)],
        )
        for step in STEPS
    ]
