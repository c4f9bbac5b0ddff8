"""The CONFL protocol of one fight."""

from collections.abc import Iterator
from functools import partial

from frayprint import limits
from frayprint.layout.flow import Slab, hung, paragraph, stack
from frayprint.layout.shapes import arrowhead, circle, line
from frayprint.layout.text import Span, centred, label
from frayprint.live import actions
from frayprint.page import Box, Group, Item, Page
from frayprint.rules.confl import reach
from frayprint.rules.confl.lineup import Lineup, Post, line_up, takes_place
from frayprint.rules.confl.numbers import Rules
from frayprint.scenario.creatures import Hero, Monster
from frayprint.scenario.dice import Dice
from frayprint.scenario.night import HEROES, MONSTERS, Fight, runs
from frayprint.scenario.wording import short_defences
from frayprint.sheets.confl import grid
from frayprint.sheets.confl.columns import Column
from frayprint.sheets.confl.common import about, round_tally, tally
from frayprint.sheets.confl.hints import cell_hints, hint
from frayprint.sheets.confl.reminders import reminders
from frayprint.sheets.furniture import Heading
from frayprint.sheets.kit import Kit
from frayprint.words import joined

LETTERS = "CONFL"
LEAST_COLUMN = 14.0


def _stats(kit: Kit, monster: Monster, rules: Rules) -> Iterator[list[Span]]:
    words, plain, bold, muted = kit.words, kit.style(7), kit.style(7, "bold"), kit.style(7, colour="muted")

    mixed = [way for way in monster.routines if len(way) > 1]
    if 0 < len(mixed) <= 2:
        yield [(f", {words('common.or')} ".join(map(actions.routine, mixed)), kit.style(7, "italic"))]
    special = (read for action in (*monster.bonus_actions, *monster.traits) for read in action.readings if read.dc)
    for move in (*monster.moves, *special):
        count = monster.times_a_round(move)
        targets = move.area and words("protocol.targets", count=reach.targets(move.area, rules))
        if (figures := joined((actions.in_short(move, words), targets))) or move.kind:
            yield [(f"{actions.repeated(move.name, count)} ", bold), (figures, plain)]
    if len(mixed) > 2:
        yield kit.phrase("protocol.any_attacks", 7, count=max(sum(way.values()) for way in mixed))
    for key in ("vulnerable", "resistant", "immune"):
        if text := getattr(monster, key):
            yield [
                (f"{words(f'monster.{key}')} ", kit.style(7, "bold", "muted")),
                (short_defences(words.term(text)), muted),
            ]


def _caption(kit: Kit, post: Post) -> str:
    words, foe = kit.words, post.foe
    if not takes_place(foe):
        where = words("protocol.late" if foe.entry.late else "protocol.ally")
    elif post.front and post.back:
        where = words("protocol.split", front=post.front, back=post.back)
    else:
        where = words("protocol.front") if post.front else words("protocol.back") if post.back else ""
    ac = foe.monster.ac and words("protocol.ac", ac=foe.monster.ac.value)
    return joined((ac, where, foe.side not in (MONSTERS, HEROES) and foe.side), " · ")


def _cell(kit: Kit, post: Post, lineup: Lineup, hero: str) -> list[Item]:
    marks = []
    for kind, count in (("cross", post.beside[hero]), ("aim", post.aims[hero])):
        if count:
            first = kit.words("protocol.first") if kind == "cross" and lineup.first[hero] == "monsters" else ""
            marks.append((kind, f"{count if post.foe.entry.mob else ''} {first}".strip()))
    return cell_hints(kit, marks)


def _columns(kit: Kit, lineup: Lineup, rules: Rules) -> list[Column]:
    """Group by group from the most hated hero, then the back rank, then those who have no place."""

    def group(post: Post) -> int:
        beside = (lineup.hate_order.index(hero) for hero in post.beside)
        return min(beside, default=len(lineup.hate_order) + (not post.back))

    stats: dict[int, list[list[Span]]] = {}
    columns = []
    for post in sorted(lineup.posts, key=group):
        monster = post.foe.monster
        if id(monster) not in stats:
            stats[id(monster)] = list(_stats(kit, monster, rules))
        together = group(post) if post.beside else post.foe.label
        columns.append(
            Column(post.foe, together, _caption(kit, post), stats[id(monster)], partial(_cell, kit, post, lineup))
        )
    return columns


def _dots(kit: Kit, lineup: Lineup, hero: Hero | None, box: Box) -> list[Item]:
    hinted = {dot[0]: dot[1:] or "dot" for dot in hero.opening_dots} if hero else {}
    if hero and hero.name in lineup.front:
        hinted["F"] = "dot"
    if hero and hero.light:
        hinted["L"] = "dot"
    items: list[Item] = []
    for index, letter in enumerate(LETTERS):
        centre = (box.x + (index + 0.5) * box.width / len(LETTERS), box.centre[1])
        items.append(circle(centre, 2.25, stroke=kit.colour("rule"), weight=0.6))
        items += hint(kit, hinted[letter], centre) if letter in hinted else []
    return items


def _legend(kit: Kit, lineup: Lineup, width: float) -> list[Slab]:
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
    style = kit.style("label", colour="muted")
    slabs = paragraph([(kit.words("legend.hints" if lineup.rows else "legend.empty"), style)], width, leading=1.1)
    for kind in filter(used.get, used):
        key = {"+": "better", "-": "worse"}.get(kind, kind)
        key = "cross_first" if kind == "cross" and "monsters" in lineup.first.values() else key
        mark = label("3", kit.style(6, "bold", "hint"), 0.6, 1.9) if kind == "mob" else hint(kit, kind, (1.2, 1.2))
        slabs += hung(mark, paragraph([(kit.words(f"legend.{key}"), style)], width - 3.6, gap=0.2, leading=1.05), 3.6)
    return slabs


def _key(kit: Kit, lineup: Lineup, names: Box, marks: Box) -> list[Item]:
    words, small = kit.words, kit.style("label", "bold", "muted")
    items: list[Item] = [*label(words("protocol.most_hated").upper(), small, names.x + 1, names.y + 4)]
    items += centred(words("monster.ac"), small, (names.right - grid.FIGURE / 2, names.y + 3.25))
    legend = Box(names.x + 1, names.y + 5.5, names.width - 1.5, names.height - 6)
    items.append(stack(_legend(kit, lineup, legend.width), legend))
    for index, letter in enumerate(LETTERS):
        x, is_hate = marks.x + (index + 0.5) * marks.width / len(LETTERS), letter in "CON"
        items += centred(letter, kit.style(16, "title", "confl" if is_hate else "ink"), (x, marks.y + 4.8))
        name = label(words(f"dots.{letter}"), kit.style("label", colour="muted"), 0, 0, "right")
        items.append(Group(name, x + (0 if is_hate else 0.7), marks.y + 8.6, angle=-90))
        if is_hate:
            tail, tip = (marks.y + 16, marks.y + 9) if letter == "O" else (marks.y + 9, marks.y + 16)
            items.append(line(x + 1.7, tail, x + 1.7, (tail + 3 * tip) / 4, kit.colour("confl"), 0.7))
            items.append(arrowhead((x + 1.7, tip), 0 if letter == "O" else 180, 2.1, kit.colour("confl")))
    return items


def _corner(kit: Kit, most_volleys: int, width: float) -> list[Slab]:
    countdown = [str(left) for left in range(min(most_volleys, limits.VOLLEY_ROUNDS), 0, -1)]
    volleys = tally(kit, kit.words("protocol.volleys"), countdown, width, tinted=True) if countdown else []
    return volleys + round_tally(kit, width)


def _facts(kit: Kit, fight: Fight, rules: Rules) -> list[tuple[str, str]]:
    words, encounter = kit.words, fight.encounter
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
        (words("protocol.home_ground"), words(f"sides.{encounter.home_ground}") if encounter.home_ground else ""),
        (words("protocol.monster_light"), light),
    ]


def surprise_note(kit: Kit, fight: Fight) -> str:
    heroes = [hero.name for hero in fight.heroes if hero.name in fight.surprised]
    foes = [(foe.name, foe.serial) for foe in fight.foes if foe.label in fight.surprised]
    names = [*([kit.words("sides.heroes")] if len(heroes) == len(fight.heroes) > 1 else heroes), *runs(foes)]
    return kit.words("briefing.surprised", names=", ".join(names)) if names else ""


def protocol(kit: Kit, fight: Fight, rules: Rules) -> list[Page]:
    words, lineup = kit.words, line_up(fight, rules)
    title = words("protocol.title")
    most_volleys = reach.most_volley_rounds(reach.volley_rounds(fight.encounter, rules), rules)
    form = grid.Form(
        heading=Heading(fight.name or title, title if fight.name else "", facts=_facts(kit, fight, rules)),
        what=words("common.encounter", number=fight.number) if fight.number else title,
        rows=[grid.Row(hero, about(kit, hero, rules), str(hero.ac.value) if hero.ac else "") for hero in lineup.rows],
        columns=_columns(kit, lineup, rules),
        least_column=LEAST_COLUMN,
        marks=partial(_dots, kit, lineup),
        key=partial(_key, kit, lineup),
        corner=partial(_corner, kit, most_volleys),
        notes=joined((surprise_note(kit, fight), fight.encounter.notes), "\n"),
        rules=reminders(kit, fight, lineup, rules),
    )
    return grid.pages(kit, form)
