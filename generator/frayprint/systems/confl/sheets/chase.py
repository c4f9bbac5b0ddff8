"""The chase sheet: escape points stand where the protocol has crosses."""

from functools import partial

from frayprint.documents import action_words as actions
from frayprint.documents.design import WHITE, Design
from frayprint.documents.frame import Heading
from frayprint.scenario.creatures import Creature, Hero
from frayprint.scenario.night import Fight, Foe
from frayprint.systems.confl.rules import reach
from frayprint.systems.confl.rules.lineup import Lineup
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.sheets import grid
from frayprint.systems.confl.sheets.columns import Column
from frayprint.systems.confl.sheets.common import about, round_tally
from frayprint.systems.confl.sheets.strip import Rule
from frayprint.templating.plain import signed
from frayprint.typeset.flow import Slab, paragraph, stack, stack_centred, with_gap
from frayprint.typeset.page import Box, Item, Page
from frayprint.typeset.shapes import rectangle
from frayprint.typeset.text import centred_label, label
from frayprint.words import join_parts

LEAST_COLUMN = 17.0
# Dotted boxes beyond the basic number, where the Constitution is not known.
UNSURE_DASHES = 3


def _points(number: int) -> str:
    return signed(number) if number else "0"


def _dashes(
    design: Design, creature: Creature | None, rules: ConflSettings, width: float, is_centred: bool
) -> list[Slab]:
    known = reach.dashes(creature, rules) if creature else None
    count = rules.chase.dashes + UNSURE_DASHES if known is None else known
    pitch = min(4.2, width / max(1, count))
    if pitch < 2.4:
        return paragraph(
            design.phrase("chase.dash_count", "label", count=known or rules.chase.dashes),
            width,
            align="centre",
        )
    left = (width - count * pitch + 0.7) / 2 if is_centred else 2 * (count * pitch + 2 < width)
    boxes = [
        rectangle(
            Box(left + n * pitch, 0, pitch - 0.7, pitch - 0.7),
            stroke=design.colour("muted"),
            fill=WHITE,
            weight=0.4,
            dash=(0.6, 1) if known is None and n >= rules.chase.dashes else (),
        )
        for n in range(count)
    ]
    return [Slab(pitch - 0.7, boxes)]


def _cell(design: Design, fight: Fight, foe: Foe, rules: ConflSettings, name: str) -> list[Item]:
    own = reach.chase_speed(next(hero for hero in fight.heroes if hero.name == name))
    other = reach.chase_speed(foe.monster)
    if own is None or other is None:
        return []
    flees, hunts = reach.escape_points(own, other, rules), reach.escape_points(other, own, rules)
    text = design.words("chase.gains", flees=_points(flees), hunts=_points(hunts))
    return [*label(text, design.style(6, colour="hint"), 0.9, 2.4)]


def _key(design: Design, names: Box, marks: Box) -> list[Item]:
    words, small = design.words, design.style("label", "bold", "muted")
    legend = Box(names.x + 1, names.y + 7, names.width + marks.width - 4, names.height - 8)
    return [
        *label(words("monster.speed").upper(), small, names.right - 1, names.y + 4, "right"),
        *centred_label(words("chase.dashes").upper(), small, (marks.centre[0], marks.y + 3.25)),
        stack(paragraph(design.phrase("chase.legend", 7, "muted"), legend.width), legend),
    ]


def _procedure(design: Design, rules: ConflSettings) -> list[Rule]:
    chase = rules.chase
    numbers = {
        "gain": _points(chase.gain),
        "loss": _points(-chase.loss),
        "margin": chase.margin,
        "hide": chase.hide,
    }
    numbers |= {"start": str(chase.start).replace("-", "−"), "dashes": chase.dashes}
    return [
        Rule(
            design.words(f"chase.{step}_title"),
            [design.phrase(f"chase.{step}", "small", **numbers)],
        )
        for step in ("start", "compare", "split", "end")
    ]


def chase_sheet(design: Design, lineup: Lineup, rules: ConflSettings) -> list[Page]:
    fight = lineup.fight
    words, title = design.words, design.words("chase.title")

    def marks(hero: Hero | None, box: Box) -> list[Item]:
        return [
            stack_centred(
                _dashes(design, hero, rules, box.width - 2, is_centred=False), box.inset(1, 0)
            )
        ]

    def column(foe: Foe) -> Column:
        speed = foe.monster.speed
        stats = [
            design.phrase(
                "chase.speed", 8, speed=actions.distance(speed, words) if speed else "____"
            )
        ]

        def dashes(width: float) -> list[Slab]:
            return with_gap(_dashes(design, foe.monster, rules, width, is_centred=True), 1)

        ac = foe.monster.ac and words("protocol.ac", ac=foe.monster.ac.value)
        caption = join_parts((ac, foe.entry.late and words("protocol.late")), " · ")
        return Column(
            foe, foe.label, caption, stats, partial(_cell, design, fight, foe, rules), dashes
        )

    form = grid.Form(
        heading=Heading(
            fight.name or title, title if fight.name else "", facts=[(words("chase.opening"), "")]
        ),
        what=words("common.encounter", number=fight.number) if fight.number else title,
        rows=[
            grid.Row(h, about(design, h, rules), str(reach.chase_speed(h)) if h.speed else "")
            for h in lineup.rows
        ],
        columns=[column(foe) for foe in fight.foes],
        least_column=LEAST_COLUMN,
        marks=marks,
        key=partial(_key, design),
        corner=partial(round_tally, design),
        notes=fight.encounter.notes,
        rules=_procedure(design, rules),
    )
    return grid.pages(design, form)
