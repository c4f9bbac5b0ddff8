"""What a figure of the board shows: markers and their moves. `sheets/figure.py` draws it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from frayprint.diagnostics.messages import Message
from frayprint.systems.board.settings import BoardSettings
from frayprint.templating.plain import Facts, figure, one_of, whole

if TYPE_CHECKING:
    from frayprint.documents.design import Design
    from frayprint.typeset.flow import Slab

LOWEST_POSITION = -9999
LONGEST_MOVE = 999


class BoardFigure(NamedTuple):
    rules: BoardSettings
    # Both are by the marker's name. A move is in steps.
    positions: Mapping[str, int]
    moves: Mapping[str, int]

    def draw(self, design: Design, width: float) -> Slab | None:
        from frayprint.systems.board.sheets.figure import draw_figure

        return draw_figure(design, self.rules, self.positions, self.moves, width)

    def as_embed(self, caption: str, wide: bool) -> Facts:
        """As plain data, which can leave the sandbox. `figure_from_details` reads it back."""
        details: Facts = {"markers": dict(self.positions), "moves": dict(self.moves)}
        return figure("board", "board", details, caption, wide)


def figure_from_details(rules: BoardSettings, details: Facts) -> BoardFigure:
    return BoardFigure(rules, details["markers"], details["moves"])


def make_figure(
    rules: BoardSettings, markers: Mapping[str, int], moves: Mapping[str, int]
) -> BoardFigure:
    """From what a user gave. Raises `InvalidValue` for a move or a position that cannot be."""
    positions = {
        str(name): whole(position, Message("board.a_position"), LOWEST_POSITION)
        for name, position in markers.items()
    }
    known_moves = {}
    for name, steps in moves.items():
        marker = one_of(name, positions, Message("board.a_marker"))
        known_moves[marker] = whole(steps, Message("board.a_move"), 0, LONGEST_MOVE)
    return BoardFigure(rules, positions, known_moves)
