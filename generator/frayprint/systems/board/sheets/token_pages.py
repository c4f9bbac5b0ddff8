"""The sheets of tokens: one for the table, and one with the foes for the GM."""

from collections.abc import Sequence

from frayprint.documents.design import Design
from frayprint.documents.emblems import Emblem
from frayprint.documents.sheets.frame import Footing, Heading, flow_pages, subhead
from frayprint.documents.sheets.ruler import ruler
from frayprint.scenario.editions import NO_SRD, SrdVersions
from frayprint.scenario.labels import letter
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.queue import QUEUE_LETTERS
from frayprint.systems.board.sheets.tokens import BLANK_TOKEN, Token, token_rows, tokens_across
from frayprint.typeset.flow import Slab, paragraph
from frayprint.typeset.page import Page
from frayprint.typeset.sections import Section

STATE_SIGNS = {"waiting": "…", "lapped": "»", "behind": "«", "surprised": "!"}
POINTERS = 4
QUEUES = 4
FEWEST_OF_A_STATE = 4
SPARE_ROWS = 4
UNNAMED_HEROES = 6
UNNAMED_FOES_PER_HERO = 3

# Millimetres.
SECTION_GAP = 8.0
WIDEST_TEXT = 150.0
RULER_HEIGHT = 2.5
RULER_BASELINE = 2.0


def token_pages(
    design: Design, rules: BoardSettings, heroes: Sequence[Token], side: float
) -> list[Page]:
    """The players' sheet. Only the party makes it differ from one night to the next."""
    words = design.words
    width = design.area(design.paper).width
    across = tokens_across(width, side)
    pointers = [Token("pointer", words("ring.now"))] * POINTERS
    queues = [
        Token("state", words("ring.queue"), mark) for mark in QUEUE_LETTERS for _ in range(QUEUES)
    ]
    lettered = _lettered_tokens(across)
    sections = [
        ("tokens.combatants", "tokens.combatants_text", heroes or _unnamed_tokens(design)),
        ("ring.pointers", "ring.pointers_text", pointers + queues),
        ("tokens.states", "ring.states_text", _state_tokens(design, across)),
        ("tokens.blank", "tokens.blank_text", lettered + [BLANK_TOKEN] * across),
    ]
    slabs: list[Slab] = []
    for title, phrase, tokens in sections:
        text = design.phrase(phrase, wait=rules.cost("wait"), squares=rules.squares)
        slabs += subhead(design, words(title), width, "board", gap=SECTION_GAP)
        slabs += paragraph(text, min(width, WIDEST_TEXT), keep=True)
        slabs += token_rows(design, tokens, side, width)
    heading = Heading(words("tokens.title"), words("board.title"), "board")
    return _pages_with_ruler(design, heading, slabs, NO_SRD)


def foe_token_pages(
    design: Design, foes: Sequence[Token], side: float, srd: SrdVersions
) -> list[Page]:
    """The GM's sheet, as it names those whom the players have yet to meet."""
    width = design.area(design.paper).width
    slabs = paragraph(design.phrase("ring.foes_text"), min(width, WIDEST_TEXT), keep=True)
    slabs += token_rows(design, foes, side, width)
    slabs += subhead(design, design.words("tokens.blank"), width, "board", gap=SECTION_GAP)
    slabs += paragraph(design.phrase("ring.spares_text"), min(width, WIDEST_TEXT), keep=True)
    spares = _lettered_tokens(tokens_across(width, side)) * SPARE_ROWS
    slabs += token_rows(design, spares, side, width)
    heading = Heading(design.words("ring.foes"), design.words("ring.for_gm"), "board")
    return _pages_with_ruler(design, heading, slabs, srd)


def _pages_with_ruler(
    design: Design, heading: Heading, slabs: Sequence[Slab], srd: SrdVersions
) -> list[Page]:
    measure = Slab(RULER_HEIGHT, ruler(design, 0, RULER_BASELINE), gap=SECTION_GAP)
    footing = Footing(heading.title, design.words("credit.board"), srd)
    return flow_pages(design, design.paper, heading, footing, [Section([*slabs, measure])])


def _lettered_tokens(count: int) -> list[Token]:
    return [Token("foe", mark=letter(serial)) for serial in range(1, count + 1)]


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
