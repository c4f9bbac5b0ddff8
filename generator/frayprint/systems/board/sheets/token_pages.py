"""The sheet of tokens: the combatants, their states and some blanks."""

from collections.abc import Sequence

from frayprint.documents.design import Design
from frayprint.documents.emblems import Emblem
from frayprint.documents.frame import Footing, Heading, flow_pages, subhead
from frayprint.documents.ruler import ruler
from frayprint.scenario.editions import SrdVersions
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.tokens import BLANK_TOKEN, Token, token_rows, tokens_across
from frayprint.typeset.columns import Section
from frayprint.typeset.flow import Slab, paragraph
from frayprint.typeset.page import Page

STATE_SIGNS = {"waiting": "…", "lapped": "»", "behind": "«", "surprised": "!"}
FEWEST_OF_A_STATE = 4
UNNAMED_HEROES = 6
UNNAMED_FOES_PER_HERO = 3

# Millimetres.
SECTION_GAP = 8.0
WIDEST_TEXT = 150.0
RULER_HEIGHT = 2.5
RULER_BASELINE = 2.0


def token_pages(
    design: Design, rules: BoardSettings, named: Sequence[Token], side: float, srd: SrdVersions
) -> list[Page]:
    words = design.words
    width = design.area(design.paper).width
    across = tokens_across(width, side)
    sections = {
        "combatants": named or _unnamed_tokens(design),
        "states": _state_tokens(design, across),
        "blank": [BLANK_TOKEN] * across,
    }
    slabs: list[Slab] = []
    for key, tokens in sections.items():
        text = design.phrase(f"tokens.{key}_text", wait=rules.cost("wait"), squares=rules.squares)
        slabs += subhead(design, words(f"tokens.{key}"), width, "board", gap=SECTION_GAP)
        slabs += paragraph(text, min(width, WIDEST_TEXT), keep=True)
        slabs += token_rows(design, tokens, side, width)
    slabs.append(Slab(RULER_HEIGHT, ruler(design, 0, RULER_BASELINE), gap=SECTION_GAP))

    heading = Heading(words("tokens.title"), words("board.title"), "board")
    footing = Footing(heading.title, words("credit.board"), srd)
    return flow_pages(design, design.paper, heading, footing, [Section(slabs)])


def _unnamed_tokens(design: Design) -> list[Token]:
    """A hero and some foes in each of the first hero colours, to write names on."""
    tokens = []
    for number, colour in enumerate(list(design.theme.hero_colours)[:UNNAMED_HEROES]):
        emblem = Emblem(design.colour(colour), number)
        tokens.append(Token("hero", emblem=emblem))
        tokens += [Token("foe", emblem=emblem)] * UNNAMED_FOES_PER_HERO
    return tokens


def _state_tokens(design: Design, across: int) -> list[Token]:
    """Half a row of each state."""
    copies = max(FEWEST_OF_A_STATE, across // 2)
    tokens = []
    for state, sign in STATE_SIGNS.items():
        tokens += [Token("state", design.words(f"tokens.{state}"), sign)] * copies
    return tokens
