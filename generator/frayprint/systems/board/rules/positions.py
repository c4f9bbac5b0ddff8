"""Positions on the ring. A position rises anticlockwise and never wraps, so it holds the laps."""

from frayprint.systems.board.settings import BoardSettings

STAR = 0


def start_position(dexterity: int, rules: BoardSettings) -> int:
    """Dexterity is counted clockwise from the star, so that the highest is furthest behind."""
    return rules.squares - dexterity


def laps_behind(position: int, rules: BoardSettings) -> int:
    lap = position // rules.squares
    return max(0, -lap)


def is_on_star(position: int, rules: BoardSettings) -> bool:
    return position % rules.squares == STAR


def scale_number(position: int, rules: BoardSettings) -> int:
    """The number by a position on the board's outer scale, which is highest at the star."""
    return rules.squares - position % rules.squares
