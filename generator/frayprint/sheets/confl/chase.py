"""The chase sheet: escape points stand where the protocol has crosses."""

from functools import partial

from frayprint.layout.flow import Slab, middle, paragraph, spaced, stack
from frayprint.layout.shapes import rectangle
from frayprint.layout.text import centred, label
from frayprint.live import actions
from frayprint.live.plain import signed
from frayprint.page import Box, Item, Page
from frayprint.rules.confl import hate, reach
from frayprint.rules.confl.numbers import Rules
from frayprint.scenario.creatures import Creature, Hero
from frayprint.scenario.night import Fight, Foe
from frayprint.sheets.confl import grid
from frayprint.sheets.confl.columns import Column
from frayprint.sheets.confl.common import about, round_tally
from frayprint.sheets.confl.strip import Rule
from frayprint.sheets.furniture import Heading
from frayprint.sheets.kit import WHITE, Kit
from frayprint.words import joined

LEAST_COLUMN = 17.0
# Dotted boxes beyond the basic number, where the Constitution is not known.
UNSURE_DASHES = 3


def _points(number: int) -> str:
    return signed(number) if number else "0"


def _dashes(kit: Kit, creature: Creature | None, rules: Rules, width: float, is_centred: bool) -> list[Slab]:
    known = reach.dashes(creature, rules) if creature else None
    count = rules.chase.dashes + UNSURE_DASHES if known is None else known
    pitch = min(4.2, width / max(1, count))
    if pitch < 2.4:
        return paragraph(
            kit.phrase("chase.dash_count", "label", count=known or rules.chase.dashes), width, align="centre"
        )
    left = (width - count * pitch + 0.7) / 2 if is_centred else 2 * (count * pitch + 2 < width)
    boxes = [
        rectangle(
            Box(left + n * pitch, 0, pitch - 0.7, pitch - 0.7),
            stroke=kit.colour("muted"),
            fill=WHITE,
            weight=0.4,
            dash=(0.6, 1) if known is None and n >= rules.chase.dashes else (),
        )
        for n in range(count)
    ]
    return [Slab(pitch - 0.7, boxes)]


def _cell(kit: Kit, fight: Fight, foe: Foe, rules: Rules, name: str) -> list[Item]:
    own = reach.chase_speed(next(hero for hero in fight.heroes if hero.name == name))
    other = reach.chase_speed(foe.monster)
    if own is None or other is None:
        return []
    flees, hunts = reach.escape_points(own, other, rules), reach.escape_points(other, own, rules)
    text = kit.words("chase.gains", flees=_points(flees), hunts=_points(hunts))
    return [*label(text, kit.style(6, colour="hint"), 0.9, 2.4)]


def _key(kit: Kit, names: Box, marks: Box) -> list[Item]:
    words, small = kit.words, kit.style("label", "bold", "muted")
    legend = Box(names.x + 1, names.y + 7, names.width + marks.width - 4, names.height - 8)
    return [
        *label(words("monster.speed").upper(), small, names.right - 1, names.y + 4, "right"),
        *centred(words("chase.dashes").upper(), small, (marks.centre[0], marks.y + 3.25)),
        stack(paragraph(kit.phrase("chase.legend", 7, "muted"), legend.width), legend),
    ]


def _procedure(kit: Kit, rules: Rules) -> list[Rule]:
    chase = rules.chase
    numbers = {"gain": _points(chase.gain), "loss": _points(-chase.loss), "margin": chase.margin, "hide": chase.hide}
    numbers |= {"start": str(chase.start).replace("-", "−"), "dashes": chase.dashes}
    return [
        Rule(kit.words(f"chase.{step}_title"), [kit.phrase(f"chase.{step}", "small", **numbers)])
        for step in ("start", "compare", "split", "end")
    ]


def chase_sheet(kit: Kit, fight: Fight, rules: Rules) -> list[Page]:
    words, title = kit.words, kit.words("chase.title")

    def marks(hero: Hero | None, box: Box) -> list[Item]:
        return [middle(_dashes(kit, hero, rules, box.width - 2, is_centred=False), box.inset(1, 0))]

    def column(foe: Foe) -> Column:
        speed = foe.monster.speed
        stats = [kit.phrase("chase.speed", 8, speed=actions.distance(speed, words) if speed else "____")]

        def dashes(width: float) -> list[Slab]:
            return spaced(_dashes(kit, foe.monster, rules, width, is_centred=True), 1)

        ac = foe.monster.ac and words("protocol.ac", ac=foe.monster.ac.value)
        caption = joined((ac, foe.entry.late and words("protocol.late")), " · ")
        return Column(foe, foe.label, caption, stats, partial(_cell, kit, fight, foe, rules), dashes)

    form = grid.Form(
        heading=Heading(fight.name or title, title if fight.name else "", facts=[(words("chase.opening"), "")]),
        what=words("common.encounter", number=fight.number) if fight.number else title,
        rows=[
            grid.Row(h, about(kit, h, rules), str(reach.chase_speed(h)) if h.speed else "")
            for h in hate.rows(fight.heroes, rules)
        ],
        columns=[column(foe) for foe in fight.foes],
        least_column=LEAST_COLUMN,
        marks=marks,
        key=partial(_key, kit),
        corner=partial(round_tally, kit),
        notes=fight.encounter.notes,
        rules=_procedure(kit, rules),
    )
    return grid.pages(kit, form)
