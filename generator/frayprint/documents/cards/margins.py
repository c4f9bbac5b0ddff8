"""What stands outside the cut marks of a sheet of cards: a caption, a ruler, the SRD's notice."""

from frayprint.documents.design import Design
from frayprint.documents.sheets.frame import srd_notice, srd_notice_text
from frayprint.documents.sheets.ruler import ruler
from frayprint.scenario.editions import EDITIONS, SrdVersions, srd_of
from frayprint.typeset.flow import Slab, height_of, paragraph
from frayprint.typeset.imposition import EDGE, MARK, Grid
from frayprint.typeset.page import Box, Group, Item
from frayprint.typeset.shapes import QUARTER_TURN
from frayprint.typeset.stacking import stack

# Millimetres.
END_MARGIN = 10
LEAST_HEIGHT = 4.7
CLEAR_OF_EDGE = 0.2
CLEAR_OF_MARKS = 1.5
RULER_ROOM = 84.0
GAP_BEFORE_RULER = 4
RULER_BASELINE = 1.9

CAPTION_LEADING = 1.1
CAPTION_JOINER = " · "


def margin_height(design: Design) -> float:
    """What a grid must leave free outside its cut marks, on two opposite sides."""
    width = design.paper.width - 2 * END_MARGIN
    notices = (srd_notice(design, srd_of(edition), width) for edition in EDITIONS)
    return max(LEAST_HEIGHT, *map(height_of, notices))


def margin_texts(design: Design, grid: Grid, caption: str, srd: SrdVersions) -> Group:
    """The caption and ruler in one of the roomier margins, and the SRD's notice in the other.

    They are set as if those were the top and bottom margins, and turned if they are the sides.
    """
    is_turned = grid.area.x > grid.area.y
    sheet = grid.sheet.turned() if is_turned else grid.sheet
    margin = max(grid.area.x, grid.area.y)
    top = Box(END_MARGIN, EDGE + CLEAR_OF_EDGE, sheet.width - 2 * END_MARGIN, margin - MARK - EDGE)
    bottom = top._replace(y=sheet.height - margin + MARK)
    if not srd:
        items = _caption_and_ruler(design, caption, top)
    elif len(srd) == 1 or height_of(srd_notice(design, srd, bottom.width)) <= bottom.height:
        items = [*_caption_and_ruler(design, caption, top), _notice(design, srd, bottom)]
    else:
        # Fewer cards to a sheet would cost more than the ruler, so one notice takes its place.
        upper = frozenset({min(srd)})
        items = [
            _caption_and_notice(design, caption, upper, top),
            _notice(design, srd - upper, bottom),
        ]
    return Group(items, 0, grid.sheet.height, angle=-QUARTER_TURN) if is_turned else Group(items)


def _caption_and_ruler(design: Design, caption: str, band: Box) -> list[Item]:
    width = band.width - RULER_ROOM
    lines = _caption_lines(design, caption, width)
    if height_of(lines) > band.height:
        last_part = caption.split(CAPTION_JOINER)[-1]
        lines = _caption_lines(design, last_part, width)
    box = _without_top(band, max(0, band.height - height_of(lines) - CLEAR_OF_MARKS))
    ruler_x = band.right - RULER_ROOM + GAP_BEFORE_RULER
    return [stack(lines, box), *ruler(design, ruler_x, box.y + RULER_BASELINE)]


def _caption_and_notice(design: Design, caption: str, srd: SrdVersions, band: Box) -> Group:
    """With as much of the caption as there is room for, from its end."""
    parts = caption.split(CAPTION_JOINER)
    for start in range(len(parts) + 1):
        text = CAPTION_JOINER.join([*parts[start:], srd_notice_text(design, srd)])
        lines = _caption_lines(design, text, band.width)
        if height_of(lines) <= band.height:
            break
    return stack(lines, _without_top(band, max(0, band.height - height_of(lines) - CLEAR_OF_MARKS)))


def _caption_lines(design: Design, text: str, width: float) -> list[Slab]:
    style = design.style("fine_print", colour="muted")
    return paragraph([(text, style)], width, leading=CAPTION_LEADING)


def _notice(design: Design, srd: SrdVersions, band: Box) -> Group:
    lines = srd_notice(design, srd, band.width)
    return stack(lines, _without_top(band, min(CLEAR_OF_MARKS, band.height - height_of(lines))))


def _without_top(box: Box, height: float) -> Box:
    return box._replace(y=box.y + height, height=box.height - height)
