"""Tokens to cut out. They are square and share their cuts, so that a few straight ones free them all."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from frayprint.layout.flow import Slab, fitted, height_of, middle
from frayprint.layout.shapes import rectangle
from frayprint.layout.text import Span
from frayprint.page import Box, Group, Item
from frayprint.rules.board.opening import Combatant
from frayprint.scenario.creatures import Hero
from frayprint.scenario.night import letter
from frayprint.sheets.emblems import Emblem
from frayprint.sheets.kit import WHITE, Kit

STATES = ("waiting", "lapped", "surprised")
# Smaller than this, a token can be neither read nor picked up.
SMALLEST = 9.0


class Token(NamedTuple):
    name: str
    # A letter, or a mob's count.
    mark: str = ""
    emblem: Emblem | None = None
    # "hero", "foe", "state" or "blank".
    kind: str = "blank"


def tokens_for(combatants: Iterable[Combatant], emblems: dict[str, Emblem]) -> list[Token]:
    """One for each name and colour, so that a token serves every fight of the night that it can."""
    found = (
        Token(who.name, "", emblems[who.name], "hero")
        if isinstance(who.creature, Hero)
        else Token(
            who.name,
            f"{letter(who.serial)}{f' ×{who.number}' * (who.number > 1)}".strip(),
            emblems.get(who.against),
            "foe",
        )
        for who in combatants
    )
    return list(dict.fromkeys(found))


def _name(kit: Kit, token: Token, side: float) -> list[Slab]:
    face = "italic" if token.kind == "state" else "bold"

    def spans(size: float) -> list[Span]:
        mark = f"\n{token.mark}" if token.mark else ""
        return [(token.name, kit.style(size, face)), (mark, kit.style(size, "bold"))]

    sizes = [size * side / 15 for size in (9, 8, 7) if size * side / 15 > 6]
    return fitted(spans, [*sizes, 6], side - 1.8, side * 0.64, "centre", 1.02)


def _drawn(kit: Kit, token: Token, name: list[Slab], box: Box) -> list[Item]:
    """A hero has a solid band; an opponent has the same hero's colour as a frame."""
    band = Box(box.x, box.y, box.width, box.width * 0.27)
    colour = token.emblem.colour if token.emblem else kit.colour("muted")
    items: list[Item] = []
    if token.kind == "state":
        items.append(rectangle(box, fill=kit.colour("tint")))
    if token.kind == "hero":
        items.append(rectangle(band, fill=colour))
    if token.kind == "foe":
        items.append(rectangle(box.inset(0.55), 1, stroke=colour, weight=1.2))
    if token.emblem:
        centre = (band.centre[0], band.centre[1] + 0.7 * (token.kind == "foe"))
        paper, ink = (colour, WHITE) if token.kind == "hero" else (WHITE, colour)
        items += token.emblem.drawn(centre, band.height * 0.33, paper, ink)
    top = band.height if token.emblem else 0.8
    items.append(middle(name, Box(box.x + 0.9, box.y + top, box.width - 1.8, box.height - top - 0.8)))
    return [*items, rectangle(box, stroke=kit.colour("rule"), weight=0.3)]


def token_rows(kit: Kit, tokens: Sequence[Token], side: float, width: float) -> list[Slab]:
    """Blank tokens fill out the last row. A row is taller if a name needs it."""
    side = max(SMALLEST, side)
    across = int(width // side)
    padded = [*tokens, *[Token("")] * (-len(tokens) % across)]
    slabs = []
    for first in range(0, len(padded), across):
        row = [(token, _name(kit, token, side)) for token in padded[first : first + across]]
        height = max(side, *(height_of(name) + (side * 0.27 if token.emblem else 0.8) + 0.8 for token, name in row))
        items = [
            Group(_drawn(kit, token, name, Box(0, 0, side, height)), n * side) for n, (token, name) in enumerate(row)
        ]
        slabs.append(Slab(height, items, gap=0 if first else 1))
    return slabs
