"""The fights one after another, over a strip of the rules that every turn needs."""

from collections.abc import Sequence
from itertools import pairwise

from frayprint.documents.design import Design
from frayprint.documents.emblems import emblems
from frayprint.documents.sheets.frame import Footing, Heading, SheetFrame, page_frame, subhead
from frayprint.scenario.editions import SrdVersions, all_versions
from frayprint.scenario.night import Night
from frayprint.systems.board.rules.opening import BoardOpening
from frayprint.systems.board.settings import BoardSettings
from frayprint.systems.board.sheets.briefing.blank import blank_fight
from frayprint.systems.board.sheets.briefing.foes import GAP_OVER_BLOCK, foe_blocks
from frayprint.systems.board.sheets.briefing.reminders import rules_strip
from frayprint.systems.board.sheets.briefing.sheet import GmSheet
from frayprint.systems.board.sheets.briefing.start import start_slabs
from frayprint.systems.board.sheets.briefing.tallies import hero_tallies
from frayprint.systems.board.sheets.tokens import Token, token_rows
from frayprint.typeset.columns import pour
from frayprint.typeset.flow import Slab, height_of, keep_together, tag_slabs
from frayprint.typeset.frames import Leaf
from frayprint.typeset.page import Bookmark, Page
from frayprint.typeset.sections import Section
from frayprint.typeset.stacking import stack
from frayprint.typeset.tags import ARTIFACT

# Rules or tokens that are taller than this follow the fights, and do not stand at a page's foot.
MOST_FOOT_SHARE = 0.25
# Millimetres.
SECTION_GAP = 7.0
TOKENS_GAP = 4.0
# Points.
FIGHT_TITLE_SIZE = 13


def briefing_pages(
    design: Design,
    rules: BoardSettings,
    openings: Sequence[BoardOpening],
    foe_tokens: Sequence[Token],
    token_side: float,
    srd: SrdVersions,
    night: Night,
) -> list[Page]:
    words = design.words
    heading = Heading(words("gm_sheet.title"), words("briefing.subtitle"), "board")
    footing = Footing(heading.title, words("credit.board"), srd)
    frame = page_frame(design, design.paper, heading, footing)
    body = frame.body
    sheet = GmSheet(design, rules, night, emblems(design, night.heroes), body.width)

    strip = rules_strip(sheet)
    tokens = _foe_tokens(sheet, foe_tokens, token_side)
    has_room = height_of(strip) <= body.height * MOST_FOOT_SHARE
    foot = strip if has_room else []
    room = body._replace(height=body.height - _height_with_gap(foot))
    fights = [_fight(sheet, opening, room.height) for opening in openings]
    slabs = [slab for fight in fights for slab in fight]
    if not has_room:
        slabs += keep_together(strip)

    # The tokens come last of all, so that cutting them off takes nothing else from the sheet.
    if height_of(tokens) <= body.height * MOST_FOOT_SHARE:
        last_foot = foot + tokens
        kept_free = [Slab(_height_with_gap(tokens))] if tokens else []
        if kept_free and has_room:
            slabs = _with_company(slabs, fights[-1], room.height - height_of(kept_free))
        sections = [Section(slabs + kept_free)]
    else:
        last_foot = []
        sections = [Section(slabs), Section(tokens, start="page")]
    *earlier, last = pour(sections, room)
    pages = [_page(design, frame, leaf, foot) for leaf in earlier]
    return [*pages, _page(design, frame, last, last_foot)]


def one_fight_pages(
    design: Design, rules: BoardSettings, opening: BoardOpening, night: Night
) -> list[Page]:
    """For a book. It has no tokens, and the rules only if they cost no further page."""
    words = design.words
    fight = opening.fight
    heading = Heading(fight.name, words("briefing.subtitle"), "board")
    srd = all_versions(foe.monster.srd for foe in fight.foes)
    footing = Footing(fight.name, words("credit.board"), srd)
    frame = page_frame(design, design.paper, heading, footing)
    body = frame.body
    sheet = GmSheet(design, rules, night, emblems(design, night.heroes), body.width)
    slabs = _fight_body(sheet, opening, body.height)
    strip = rules_strip(sheet)
    has_room = height_of(slabs) + _height_with_gap(strip) <= body.height
    leaves = pour([Section(slabs)], body)
    return [_page(design, frame, leaf, strip if has_room else []) for leaf in leaves]


def blank_pages(design: Design, rules: BoardSettings, night: Night) -> list[Page]:
    """For a fight that no one has planned."""
    words = design.words
    title = words("gm_sheet.blank_title")
    heading = Heading(title, words("board.title"), "board", [(words("protocol.fight"), "")])
    frame = page_frame(design, design.paper, heading, Footing(title, words("credit.board")))
    body = frame.body
    sheet = GmSheet(design, rules, night, {}, body.width)
    strip = rules_strip(sheet)
    foot = strip if height_of(strip) <= body.height * MOST_FOOT_SHARE else []
    slabs = blank_fight(sheet, body.height - _height_with_gap(foot))
    return [_page(design, frame, leaf, foot) for leaf in pour([Section(slabs)], body)]


def _with_company(slabs: list[Slab], last_fight: Sequence[Slab], height: float) -> list[Slab]:
    """So that the tokens never get a page to themselves: the last fight or foe goes with them."""
    earlier = slabs[: -len(last_fight)]
    *most, last = last_fight
    if height_of(last_fight) > height:
        # It is divided between two foes, where each block opens with a wide gap.
        most = [
            slab._replace(keep=False) if following.gap == GAP_OVER_BLOCK else slab
            for slab, following in pairwise(last_fight)
        ]
    return [*earlier, *most, last._replace(keep=True)]


def _page(design: Design, frame: SheetFrame, leaf: Leaf, foot: Sequence[Slab]) -> Page:
    height = height_of(foot)
    box = frame.body._replace(y=frame.body.bottom - height, height=height)
    return Page(design.paper, [*frame.items, *leaf.items, stack(foot, box)], tuple(leaf.bookmarks))


def _height_with_gap(slabs: Sequence[Slab]) -> float:
    return slabs[0].gap + height_of(slabs) if slabs else 0


def _foe_tokens(sheet: GmSheet, tokens: Sequence[Token], side: float) -> list[Slab]:
    if not tokens:
        return []
    design = sheet.design
    title = subhead(design, design.words("briefing.late_tokens"), sheet.width, "board", TOKENS_GAP)
    return title + token_rows(design, tokens, side, sheet.width)


def _fight_body(sheet: GmSheet, opening: BoardOpening, page_height: float) -> list[Slab]:
    slabs = start_slabs(sheet, opening) + hero_tallies(sheet, opening.fight.heroes)
    for block in foe_blocks(sheet, opening):
        slabs += keep_together(block) if height_of(block) <= page_height / 2 else block
    return slabs


def _fight(sheet: GmSheet, opening: BoardOpening, page_height: float) -> list[Slab]:
    """A fight that fits a page is never divided. A longer one repeats its title."""
    design = sheet.design
    fight = opening.fight
    label = design.words("common.encounter", number=fight.number)
    title = label if fight.name == label else f"{label}: {fight.name}"
    slabs = subhead(design, title, sheet.width, "board", gap=SECTION_GAP, size=FIGHT_TITLE_SIZE)
    slabs[0] = slabs[0]._replace(bookmark=Bookmark(title, level=1))
    continued = f"{title} ({design.words('common.continuation')})"
    running_head = tuple(subhead(design, continued, sheet.width, "board")[:1])

    rest = _fight_body(sheet, opening, page_height)
    unread_head = tuple(tag_slabs(running_head, ARTIFACT))
    slabs += [slab._replace(head=unread_head + slab.head) for slab in rest]
    return keep_together(slabs) if height_of(slabs) <= page_height else slabs
