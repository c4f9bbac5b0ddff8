"""What the protocol says of each monster."""

from frayprint.documents import action_words as actions
from frayprint.documents.design import Design
from frayprint.documents.routine_words import unread_in_words, ways_in_words
from frayprint.scenario.actions.parts import bare_name
from frayprint.scenario.creatures import Monster
from frayprint.scenario.multiattack.routine import RoundStep, Routine
from frayprint.scenario.night import HEROES, MONSTERS
from frayprint.systems.confl.rules.areas import count_targets
from frayprint.systems.confl.rules.lineup import FoePosition, Lineup, takes_place
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.sheets.grid.form import MonsterColumn
from frayprint.systems.confl.sheets.hints import CellHint, HintKind, draw_cell_hints
from frayprint.systems.confl.sheets.labels import armour_class
from frayprint.typeset.page import Item
from frayprint.typeset.text import Span
from frayprint.words import Words, join_parts

# Points.
STATS_SIZE = 7


def protocol_columns(design: Design, lineup: Lineup, rules: ConflSettings) -> list[MonsterColumn]:
    """Group by group from the most hated hero, then the back rank, then those with no place."""
    # The monsters of one entry are one object, so their figures are worded once.
    stats: dict[int, list[list[Span]]] = {}
    columns = []
    for position in sorted(lineup.positions, key=lambda each: _place_from_left(each, lineup)):
        monster = position.foe.monster
        if id(monster) not in stats:
            stats[id(monster)] = _stats(design, monster, rules)
        column = MonsterColumn(
            foe=position.foe,
            group=_most_hated_beside(position, lineup),
            caption=_caption(position, design.words),
            stats=stats[id(monster)],
            hints={
                hero: _cell_hints(design, position, lineup, hero)
                for hero in {*position.beside, *position.aims}
            },
        )
        columns.append(column)
    return columns


def _most_hated_beside(position: FoePosition, lineup: Lineup) -> str | None:
    return next((hero for hero in lineup.hate_order if hero in position.beside), None)


def _place_from_left(position: FoePosition, lineup: Lineup) -> int:
    if hero := _most_hated_beside(position, lineup):
        return lineup.hate_order.index(hero)
    after_groups = len(lineup.hate_order)
    return after_groups if position.in_back else after_groups + 1


def _caption(position: FoePosition, words: Words) -> str:
    foe = position.foe
    own_side = "" if foe.side in (MONSTERS, HEROES) else foe.side
    return join_parts(
        (
            armour_class(foe.monster, words),
            _rank(position, words),
            own_side,
            foe.monster.edition_label,
        ),
        " · ",
    )


def _rank(position: FoePosition, words: Words) -> str:
    if not takes_place(position.foe):
        return words("protocol.late" if position.foe.entry.late else "protocol.ally")
    if position.in_front and position.in_back:
        return words("protocol.split", front=position.in_front, back=position.in_back)
    if position.in_front:
        return words("protocol.front")
    return words("protocol.back") if position.in_back else ""


def _cell_hints(design: Design, position: FoePosition, lineup: Lineup, hero: str) -> list[Item]:
    def members(count: int) -> str:
        return str(count) if position.foe.entry.mob else ""

    hints = []
    if beside := position.beside.count(hero):
        is_first = hero in lineup.groups_opened_by("monsters")
        first = design.words("protocol.first") if is_first else ""
        hints.append(CellHint(HintKind.CROSS, join_parts((members(beside), first), " ")))
    if aiming := position.aims.count(hero):
        hints.append(CellHint(HintKind.AIM, members(aiming)))
    return draw_cell_hints(design, hints)


def _stats(design: Design, monster: Monster, rules: ConflSettings) -> list[list[Span]]:
    """All that is needed to run the monster, as short paragraphs."""
    return [
        *_multiattack(design, monster),
        *_attacks(design, monster, rules),
        *_defences(design, monster),
    ]


def _repeated_attack(monster: Monster) -> dict[str, int]:
    """A round that is just one attack over again is said on that attack's own line."""
    ways = monster.rounds.routines
    if len(ways) != 1 or not ways[0].names:
        return {}
    name = ways[0].names[0]
    times = ways[0].steps[0].times
    has_line = any(bare_name(move.name) == name for move in monster.moves)
    if has_line and isinstance(times, int) and ways[0] == Routine((RoundStep((name,), times),)):
        return {name: times}
    return {}


def _multiattack(design: Design, monster: Monster) -> list[list[Span]]:
    words = design.words
    texts = [unread_in_words(unread, words) for unread in monster.rounds.unread]
    if monster.rounds.routines and not _repeated_attack(monster):
        texts.insert(0, ways_in_words(monster.rounds.routines, words))
    title = (f"{words('routine.title')} ", design.style(STATS_SIZE, "bold"))
    return [[title, (text, design.style(STATS_SIZE, "italic"))] for text in texts]


def _attacks(design: Design, monster: Monster, rules: ConflSettings) -> list[list[Span]]:
    """Its actions, and those bonus actions and traits that call for a save."""
    words = design.words
    with_saves = [
        reading
        for action in (*monster.bonus_actions, *monster.traits)
        for reading in action.readings
        if reading.saves
    ]
    bold = design.style(STATS_SIZE, "bold")
    repeated = _repeated_attack(monster)
    paragraphs: list[list[Span]] = []
    for move in (*monster.moves, *with_saves):
        parts = [actions.in_short(move, words)]
        if move.area:
            parts.append(words("protocol.targets", count=count_targets(move.area, rules)))
        name = actions.repeated(move.name, repeated.get(bare_name(move.name), move.times))
        paragraphs.append([(f"{name} ", bold), (join_parts(parts), design.style(STATS_SIZE))])
    return paragraphs


def _defences(design: Design, monster: Monster) -> list[list[Span]]:
    words = design.words
    bold = design.style(STATS_SIZE, "bold", "muted")
    plain = design.style(STATS_SIZE, colour="muted")
    defences = {
        "monster.vulnerable": monster.vulnerable,
        "monster.resistant": monster.resistant,
        "monster.immune": monster.immune,
    }
    return [
        [(f"{words(title)} ", bold), (actions.short_defences(words.term(text)), plain)]
        for title, text in defences.items()
        if text
    ]
