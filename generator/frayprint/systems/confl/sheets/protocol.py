"""The CONFL protocol of one fight."""

from collections.abc import Iterator
from functools import partial

from frayprint import limits
from frayprint.documents import action_words as actions
from frayprint.documents.design import Design
from frayprint.documents.frame import Heading
from frayprint.scenario.creatures import Hero, Monster
from frayprint.scenario.dice import Dice
from frayprint.scenario.night import HEROES, MONSTERS, Fight, letter_ranges
from frayprint.scenario.wording import short_defences
from frayprint.systems.confl.rules import reach
from frayprint.systems.confl.rules.lineup import Lineup, Post, takes_place
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.sheets import grid
from frayprint.systems.confl.sheets.columns import Column
from frayprint.systems.confl.sheets.common import about, round_tally, tally
from frayprint.systems.confl.sheets.hints import cell_hints, hint
from frayprint.systems.confl.sheets.reminders import reminders
from frayprint.typeset.flow import Slab, hang_mark, paragraph, stack
from frayprint.typeset.page import Box, Group, Item, Page
from frayprint.typeset.shapes import arrowhead, circle, line
from frayprint.typeset.text import Span, centred_label, label
from frayprint.words import join_parts

LETTERS = "CONFL"
LEAST_COLUMN = 14.0


def _stats(design: Design, monster: Monster, rules: ConflSettings) -> Iterator[list[Span]]:
    words, plain, bold, muted = (
        design.words,
        design.style(7),
        design.style(7, "bold"),
        design.style(7, colour="muted"),
    )

    mixed = [way for way in monster.routines if len(way) > 1]
    if 0 < len(mixed) <= 2:
        yield [
            (
                f", {words('common.or')} ".join(map(actions.routine, mixed)),
                design.style(7, "italic"),
            )
        ]
    special = (
        read
        for action in (*monster.bonus_actions, *monster.traits)
        for read in action.readings
        if read.dc
    )
    for move in (*monster.moves, *special):
        count = monster.times_a_round(move)
        targets = move.area and words("protocol.targets", count=reach.targets(move.area, rules))
        if (figures := join_parts((actions.in_short(move, words), targets))) or move.kind:
            yield [(f"{actions.repeated(move.name, count)} ", bold), (figures, plain)]
    if len(mixed) > 2:
        yield design.phrase(
            "protocol.any_attacks", 7, count=max(sum(way.values()) for way in mixed)
        )
    for key in ("vulnerable", "resistant", "immune"):
        if text := getattr(monster, key):
            yield [
                (f"{words(f'monster.{key}')} ", design.style(7, "bold", "muted")),
                (short_defences(words.term(text)), muted),
            ]


def _caption(design: Design, post: Post) -> str:
    words, foe = design.words, post.foe
    if not takes_place(foe):
        where = words("protocol.late" if foe.entry.late else "protocol.ally")
    elif post.front and post.back:
        where = words("protocol.split", front=post.front, back=post.back)
    else:
        where = (
            words("protocol.front") if post.front else words("protocol.back") if post.back else ""
        )
    ac = foe.monster.ac and words("protocol.ac", ac=foe.monster.ac.value)
    return join_parts((ac, where, foe.side not in (MONSTERS, HEROES) and foe.side), " · ")


def _cell(design: Design, post: Post, lineup: Lineup, hero: str) -> list[Item]:
    marks = []
    for kind, count in (("cross", post.beside[hero]), ("aim", post.aims[hero])):
        if count:
            first = (
                design.words("protocol.first")
                if kind == "cross" and lineup.first[hero] == "monsters"
                else ""
            )
            marks.append((kind, f"{count if post.foe.entry.mob else ''} {first}".strip()))
    return cell_hints(design, marks)


def _columns(design: Design, lineup: Lineup, rules: ConflSettings) -> list[Column]:
    """Group by group from the most hated hero, then the back rank, then those who have no place."""

    def group(post: Post) -> int:
        beside = (lineup.hate_order.index(hero) for hero in post.beside)
        return min(beside, default=len(lineup.hate_order) + (not post.back))

    stats: dict[int, list[list[Span]]] = {}
    columns = []
    for post in sorted(lineup.posts, key=group):
        monster = post.foe.monster
        if id(monster) not in stats:
            stats[id(monster)] = list(_stats(design, monster, rules))
        together = group(post) if post.beside else post.foe.label
        columns.append(
            Column(
                post.foe,
                together,
                _caption(design, post),
                stats[id(monster)],
                partial(_cell, design, post, lineup),
            )
        )
    return columns


def _dots(design: Design, lineup: Lineup, hero: Hero | None, box: Box) -> list[Item]:
    hinted = {dot[0]: dot[1:] or "dot" for dot in hero.opening_dots} if hero else {}
    if hero and hero.name in lineup.front:
        hinted["F"] = "dot"
    if hero and hero.light:
        hinted["L"] = "dot"
    items: list[Item] = []
    for index, letter in enumerate(LETTERS):
        centre = (box.x + (index + 0.5) * box.width / len(LETTERS), box.centre[1])
        items.append(circle(centre, 2.25, stroke=design.colour("rule"), weight=0.6))
        items += hint(design, hinted[letter], centre) if letter in hinted else []
    return items


def _legend(design: Design, lineup: Lineup, width: float) -> list[Slab]:
    """Only the hints that this sheet has."""
    dots = {dot[1:] for hero in lineup.rows for dot in hero.opening_dots}
    used = {
        "dot": bool(lineup.rows),
        "+": "+" in dots,
        "-": "-" in dots,
        "cross": bool(lineup.first),
        "aim": any(post.aims for post in lineup.posts),
        "mob": any(post.foe.entry.mob and post.beside for post in lineup.posts),
    }
    style = design.style("label", colour="muted")
    slabs = paragraph(
        [(design.words("legend.hints" if lineup.rows else "legend.empty"), style)],
        width,
        leading=1.1,
    )
    for kind in filter(used.get, used):
        key = {"+": "better", "-": "worse"}.get(kind, kind)
        key = "cross_first" if kind == "cross" and "monsters" in lineup.first.values() else key
        mark = (
            label("3", design.style(6, "bold", "hint"), 0.6, 1.9)
            if kind == "mob"
            else hint(design, kind, (1.2, 1.2))
        )
        slabs += hang_mark(
            mark,
            paragraph([(design.words(f"legend.{key}"), style)], width - 3.6, gap=0.2, leading=1.05),
            3.6,
        )
    return slabs


def _key(design: Design, lineup: Lineup, names: Box, marks: Box) -> list[Item]:
    words, small = design.words, design.style("label", "bold", "muted")
    items: list[Item] = [
        *label(words("protocol.most_hated").upper(), small, names.x + 1, names.y + 4)
    ]
    items += centred_label(
        words("monster.ac"), small, (names.right - grid.FIGURE / 2, names.y + 3.25)
    )
    legend = Box(names.x + 1, names.y + 5.5, names.width - 1.5, names.height - 6)
    items.append(stack(_legend(design, lineup, legend.width), legend))
    for index, letter in enumerate(LETTERS):
        x, is_hate = marks.x + (index + 0.5) * marks.width / len(LETTERS), letter in "CON"
        items += centred_label(
            letter, design.style(16, "title", "confl" if is_hate else "ink"), (x, marks.y + 4.8)
        )
        name = label(words(f"dots.{letter}"), design.style("label", colour="muted"), 0, 0, "right")
        items.append(Group(name, x + (0 if is_hate else 0.7), marks.y + 8.6, angle=-90))
        if is_hate:
            tail, tip = (
                (marks.y + 16, marks.y + 9) if letter == "O" else (marks.y + 9, marks.y + 16)
            )
            items.append(
                line(x + 1.7, tail, x + 1.7, (tail + 3 * tip) / 4, design.colour("confl"), 0.7)
            )
            items.append(
                arrowhead((x + 1.7, tip), 0 if letter == "O" else 180, 2.1, design.colour("confl"))
            )
    return items


def _corner(design: Design, most_volleys: int, width: float) -> list[Slab]:
    countdown = [str(left) for left in range(min(most_volleys, limits.VOLLEY_ROUNDS), 0, -1)]
    volleys = (
        tally(design, design.words("protocol.volleys"), countdown, width, tinted=True)
        if countdown
        else []
    )
    return volleys + round_tally(design, width)


def _facts(design: Design, fight: Fight, rules: ConflSettings) -> list[tuple[str, str]]:
    words, encounter = design.words, fight.encounter
    rounds = reach.volley_rounds(encounter, rules)
    volleys = (words("protocol.volley_rounds"), "" if rounds is None else str(rounds))
    if isinstance(rounds, Dice):
        roll = words("protocol.rolled", dice=words.dice(str(rounds)), divisor=rules.volleys.divisor)
        volleys = (words("protocol.rolled_rounds"), f"{roll} = ____")
    is_known = bool(fight.foes) or "monster_light" in encounter.model_fields_set
    light = words("common.yes" if encounter.monster_light else "common.no") if is_known else ""
    return [
        *([] if fight.name else [(words("protocol.fight"), "")]),
        volleys,
        (
            words("protocol.home_ground"),
            words(f"sides.{encounter.home_ground}") if encounter.home_ground else "",
        ),
        (words("protocol.monster_light"), light),
    ]


def surprise_note(design: Design, fight: Fight) -> str:
    heroes = [hero.name for hero in fight.heroes if hero.name in fight.surprised]
    foes = [(foe.name, foe.serial) for foe in fight.foes if foe.label in fight.surprised]
    names = [
        *([design.words("sides.heroes")] if len(heroes) == len(fight.heroes) > 1 else heroes),
        *letter_ranges(foes),
    ]
    return design.words("briefing.surprised", names=", ".join(names)) if names else ""


def protocol_sheet(design: Design, lineup: Lineup, rules: ConflSettings) -> list[Page]:
    words, fight = design.words, lineup.fight
    title = words("protocol.title")
    most_volleys = reach.most_volley_rounds(reach.volley_rounds(fight.encounter, rules), rules)
    form = grid.Form(
        heading=Heading(
            fight.name or title, title if fight.name else "", facts=_facts(design, fight, rules)
        ),
        what=words("common.encounter", number=fight.number) if fight.number else title,
        rows=[
            grid.Row(hero, about(design, hero, rules), str(hero.ac.value) if hero.ac else "")
            for hero in lineup.rows
        ],
        columns=_columns(design, lineup, rules),
        least_column=LEAST_COLUMN,
        marks=partial(_dots, design, lineup),
        key=partial(_key, design, lineup),
        corner=partial(_corner, design, most_volleys),
        notes=join_parts((surprise_note(design, fight), fight.encounter.notes), "\n"),
        rules=reminders(design, fight, lineup, rules),
    )
    return grid.pages(design, form)
