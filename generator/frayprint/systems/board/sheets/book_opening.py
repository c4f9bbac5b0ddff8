"""How a fight opens on the board, as a book says it."""

from frayprint.documents.wording.glosses import Stat
from frayprint.systems.board.rules.opening import BoardOpening
from frayprint.systems.board.rules.positions import is_on_star, scale_number
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.order import (
    MarkerGroup,
    group_for_players,
    marker_remarks,
    names_in_short,
)
from frayprint.words import Words, join_parts


def opening_in_words(opening: BoardOpening, rules: BoardSettings, words: Words) -> list[Stat]:
    order = (_start(group, rules, words) for group in group_for_players(opening.markers))
    stats = [
        Stat(words("book_fight.surprised"), names_in_short(opening.surprised)),
        Stat(words("book_fight.order"), join_parts(order)),
    ]
    return [stat for stat in stats if stat.value]


def _start(group: MarkerGroup, rules: BoardSettings, words: Words) -> str:
    """'Thief A–C (15, simultaneous)'."""
    position = group.first.position
    square = (
        words("briefing.star") if is_on_star(position, rules) else scale_number(position, rules)
    )
    remarks = join_parts([str(square), *marker_remarks(group.first, rules, words)])
    return f"{names_in_short(group.members)}\u00a0({remarks})"
