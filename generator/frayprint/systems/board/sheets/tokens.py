"""Tokens to cut out. They are square and share their cuts, so that a few straight ones free them all."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from frayprint.documents.design import WHITE, Design
from frayprint.documents.emblems import Emblem
from frayprint.documents.frame import Footing, Heading, flow_pages, ruler, subhead
from frayprint.scenario.creatures import Hero
from frayprint.scenario.night import letter, with_count
from frayprint.systems.board.rules.opening import Combatant
from frayprint.systems.board.settings import BoardSettings
from frayprint.typeset.columns import Section
from frayprint.typeset.flow import Slab, height_of, paragraph, shrink_to_fit, stack_centred
from frayprint.typeset.page import Box, Group, Item, Page
from frayprint.typeset.shapes import rectangle

STATES = {"waiting": "…", "lapped": "»", "behind": "«", "surprised": "!"}
# Smaller than this, a token can be neither read nor picked up.
SMALLEST, PAD = 9.0, 1.3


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
            who.name, with_count(letter(who.serial), who.number), emblems.get(who.against), "foe"
        )
        for who in combatants
    )
    return list(dict.fromkeys(found))


def _name(design: Design, token: Token, side: float) -> list[Slab]:
    """A letter is what tells one of a kind from the next, so it is the largest thing on the token."""
    width, scale = side - 2 * PAD, side / 15
    room = side * (0.3 if token.mark else 0.55)
    sizes = [size * scale for size in ((7,) if token.mark else (9, 8, 7)) if size * scale > 6]
    name = shrink_to_fit(token.name, design.style(6, "bold"), [*sizes, 6], width, room)
    large = (11 if token.emblem else 15) * scale
    return name + shrink_to_fit(
        token.mark,
        design.style(6, "bold"),
        (max(6, large), max(6, large * 0.6), 6),
        width,
        side * 0.42,
    )


def _drawn(design: Design, token: Token, name: list[Slab], box: Box) -> list[Item]:
    """A hero has a solid band; an opponent has the same hero's colour as a frame."""
    band = Box(box.x, box.y, box.width, box.width * 0.27)
    colour = token.emblem.colour if token.emblem else design.colour("muted")
    items: list[Item] = []
    if token.kind == "state":
        items.append(rectangle(box, fill=design.colour("tint")))
    if token.kind == "hero":
        items.append(rectangle(band, fill=colour))
    if token.kind == "foe":
        items.append(
            rectangle(box.inset(0.8), 1, stroke=colour, weight=1.1 if token.emblem else 0.5)
        )
    if token.emblem:
        centre = (band.centre[0], band.centre[1] + 0.9 * (token.kind == "foe"))
        paper, ink = (colour, WHITE) if token.kind == "hero" else (WHITE, colour)
        items += token.emblem.drawn(centre, band.height * 0.33, paper, ink)
    top = band.height if token.emblem else 0.8
    items.append(
        stack_centred(
            name, Box(box.x + PAD, box.y + top, box.width - 2 * PAD, box.height - top - 0.8)
        )
    )
    return [*items, rectangle(box, stroke=design.colour("rule"), weight=0.3)]


def token_rows(design: Design, tokens: Sequence[Token], side: float, width: float) -> list[Slab]:
    """Blank tokens fill out the last row. A row is taller if a name needs it."""
    across = int(width // side)
    padded = [*tokens, *[Token("")] * (-len(tokens) % across)]
    slabs = []
    for first in range(0, len(padded), across):
        row = [(token, _name(design, token, side)) for token in padded[first : first + across]]
        height = max(
            side,
            *(
                height_of(name) + (side * 0.27 if token.emblem else 0.8) + 0.8
                for token, name in row
            ),
        )
        items = [
            Group(_drawn(design, token, name, Box(0, 0, side, height)), n * side)
            for n, (token, name) in enumerate(row)
        ]
        slabs.append(Slab(height, items, gap=0 if first else 2))
    return slabs


def token_pages(
    design: Design, rules: BoardSettings, named: Sequence[Token], side: float, uses_srd: bool
) -> list[Page]:
    """With no combatants to name, each hero colour gets a hero and opponents to write on."""
    words, width = design.words, design.area(design.paper).width
    across = int(width // side)
    colours = [
        Emblem(design.colour(name), n) for n, name in enumerate(list(design.theme.hero_colours)[:6])
    ]
    unnamed = [
        Token("", "", emblem, kind) for emblem in colours for kind in ("hero", "foe", "foe", "foe")
    ]
    each = max(4, across // 2)
    states = [
        Token(words(f"tokens.{state}"), sign, kind="state")
        for state, sign in STATES.items()
        for _ in range(each)
    ]
    slabs: list[Slab] = []
    for key, tokens in (
        ("combatants", named or unnamed),
        ("states", states),
        ("blank", [Token("")] * across),
    ):
        slabs += subhead(design, words(f"tokens.{key}"), width, "board", gap=8)
        text = design.phrase(f"tokens.{key}_text", wait=rules.cost("wait"), squares=rules.squares)
        slabs += paragraph(text, min(width, 150), keep=True) + token_rows(
            design, tokens, side, width
        )
    slabs.append(Slab(2.5, ruler(design, 0, 2), gap=8))
    title = words("tokens.title")
    footing = Footing(title, words("credit.board"), uses_srd)
    return flow_pages(
        design,
        design.paper,
        Heading(title, words("board.title"), "board"),
        footing,
        [Section(slabs)],
    )
