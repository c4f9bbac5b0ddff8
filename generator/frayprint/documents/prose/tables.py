"""The tables of running text, whether typed or worked out by a template."""

from collections.abc import Iterator, Sequence

from frayprint.documents.markdown.nodes import Node
from frayprint.documents.prose.inline import embeds_among
from frayprint.documents.prose.setter import Setter
from frayprint.documents.prose.table_columns import (
    WHOLE_NUMBER,
    ColumnKind,
    column_kind,
    repeat_starts,
    snug_columns,
    usual_align,
)
from frayprint.documents.theme import LEAST_LABEL, LEAST_TEXT
from frayprint.templating.embeds import TableEmbed
from frayprint.typeset.column_widths import LONGEST_WHOLE_WORD, ColumnNeeds
from frayprint.typeset.decorations import BOX_CHARACTER, InlineBox
from frayprint.typeset.flow import Slab
from frayprint.typeset.table import Cell, MeasuredRow, TableSetter, tabular
from frayprint.typeset.text import Align, Measured, width_of

# As shares of the gap between paragraphs.
GAP_ABOVE_TABLE = 1.3
CELL_PADDING = 0.36
# As shares of the type size.
SIDE_PADDING = 0.42
PICTURE_HEIGHT = 3.2
# The most of an average column's width that a picture takes.
PICTURE_SHARE = 0.75
# Millimetres.
SPACE_UNDER_TABLE = 0.5
# What the type of a crowded table is scaled by, in turn.
CROWDED_SCALES = (0.9, 0.8)
# A column that would like this share of the table's width is wordy.
WORDY_COLUMN = 0.6
MOST_WORDY_COLUMNS = 2

# By their first letters.
_ALIGNS: dict[str, Align] = {"l": "left", "c": "centre", "r": "right"}

_Rows = list[list[Cell]]


def set_typed_table(setter: Setter, node: Node, width: float) -> list[Slab]:
    head, *body = (row.children for part in node.children for row in part.children)
    room = width / len(head) * PICTURE_SHARE
    rows = [[_cell(setter, cell, "bold", room) for cell in head]]
    rows += [[_cell(setter, cell, "regular", room) for cell in row] for row in body]
    aligns = [_ALIGNS.get(str(cell.attrs.get("align", ""))[:1]) for cell in head]
    return _set_table(setter, rows, aligns, width)


def set_computed_table(setter: Setter, embed: TableEmbed, width: float) -> list[Slab]:
    bold = setter.design.style(setter.style.table_size, "bold")
    regular = setter.design.style(setter.style.table_size)
    head, *body = embed.rows
    rows: _Rows = [[[(text, bold)] for text in head]]
    rows += [[[(text, regular)] for text in row] for row in body]
    return _set_table(setter, rows, [_ALIGNS[letter] for letter in embed.align], width)


def _cell(setter: Setter, cell: Node, face: str, room: float) -> Cell:
    size = setter.style.table_size
    pieces = setter.inline.pieces(cell.children[0], size, face)
    for embed in embeds_among(pieces):
        setter.embeds.refuse_in_cell(embed)
    has_words = any(isinstance(piece, tuple) and piece[0].strip() for piece in pieces)
    return setter.spans(pieces, size, room, 0 if has_words else setter.style.em * PICTURE_HEIGHT)


def _set_table(
    setter: Setter, rows: _Rows, typed_aligns: Sequence[Align | None], width: float
) -> list[Slab]:
    style = setter.style
    heads = [_words(cell) for cell in rows[0]]
    kinds: list[ColumnKind] = []
    aligns: list[Align] = []
    for index, typed_align in enumerate(typed_aligns):
        texts = [_words(row[index]) for row in rows[1:]]
        kinds.append(column_kind(heads[index], texts))
        aligns.append(typed_align or usual_align(kinds[-1]))
        if kinds[-1] in ("amounts", "rolls"):
            for row in rows[1:]:
                row[index] = tabular(row[index])
        if kinds[-1] == "amounts" and aligns[-1] == "right":
            _line_up_amounts(rows[1:], index, texts)
    ruling = setter.design.ruling(style.gap * CELL_PADDING)
    padding = max(ruling.across, style.em * SIDE_PADDING)
    slabs: list[Slab] = []
    measured = [[Measured(cell) for cell in row] for row in rows]
    usual_needs = ColumnNeeds(measured)
    widths, is_wide = setter.widths, False
    # In a box or a list it has less than the column, and must stay there.
    if widths and width == widths.column and _is_crowded(usual_needs, width):
        width, is_wide = widths.across, True
    for chosen, cells, needs in _parts_that_fit(rows, measured, usual_needs, width):
        own_aligns = [aligns[index] for index in chosen]
        snug = snug_columns([kinds[index] for index in chosen], own_aligns)
        columns = needs.columns(width, padding, snug=snug)
        divided = repeat_starts(heads, kinds) if len(chosen) == len(heads) else ()
        table = TableSetter(width, columns, own_aligns, ruling, divided)
        slabs += table.slabs(cells, style.gap * GAP_ABOVE_TABLE)
        if slabs:
            slabs[-1] = slabs[-1]._replace(height=slabs[-1].height + SPACE_UNDER_TABLE)
    return [slab._replace(is_wide=True) for slab in slabs] if is_wide else slabs


def _is_crowded(needs: ColumnNeeds, width: float) -> bool:
    """Its words do not fit side by side, or several columns would have only a few to a line."""
    wordy = sum(natural > width * WORDY_COLUMN for natural in needs.natural)
    return not needs.fits(width) or wordy > MOST_WORDY_COLUMNS


def _words(cell: Cell) -> str:
    """Without a footnote's mark."""
    return "".join(text for text, style in cell if not style.rise).strip()


def _line_up_amounts(body: _Rows, index: int, texts: Sequence[str]) -> None:
    """Fills out the shorter of the decimals and units, so that the whole numbers end in line."""
    tails = [text[whole.end() :] if (whole := WHOLE_NUMBER.match(text)) else "" for text in texts]
    if len(set(tails)) == 1:
        return
    filled = [(row, tail) for row, tail in zip(body, tails, strict=True) if row[index]]
    widths = [width_of(tail, row[index][-1][1]) for row, tail in filled]
    widest = max(widths)
    for (row, _), tail_width in zip(filled, widths, strict=True):
        _, style = row[index][-1]
        filler = style._replace(box=InlineBox(widest - tail_width, 0, ()), decoration=None)
        row[index] = [*row[index], (BOX_CHARACTER, filler)]


def _parts_that_fit(
    rows: _Rows, usual: list[list[Measured]], usual_needs: ColumnNeeds, width: float
) -> Iterator[tuple[Sequence[int], Sequence[MeasuredRow], ColumnNeeds]]:
    """The whole table, in smaller type if need be, or else a few of its columns at a time."""
    cells, needs = usual, usual_needs
    scales = iter(CROWDED_SCALES)
    while not needs.fits(width):
        scale = next(scales, None)
        if scale is None:
            for chosen in _column_groups(usual_needs.whole_words(width), width):
                part = [[row[index] for index in chosen] for row in usual]
                yield chosen, part, ColumnNeeds(part)
            return
        cells = [[Measured(_smaller(cell, scale)) for cell in row] for row in rows]
        needs = ColumnNeeds(cells)
    yield range(len(rows[0])), cells, needs


def _smaller(cell: Cell, scale: float) -> Cell:
    smaller = []
    for text, style in cell:
        least = min(style.size, LEAST_LABEL if style.rise else LEAST_TEXT)
        smaller.append((text, style._replace(size=max(least, style.size * scale))))
    return smaller


def _column_groups(widths: Sequence[float], width: float) -> list[list[int]]:
    """About equally full. Each starts with the first column, which says what a row is about."""
    first, *others = widths
    room = width - first
    if not others or room < min(max(others), LONGEST_WHOLE_WORD):
        return [list(range(len(widths)))]
    count = len(_filled_groups(widths, room))
    even = _filled_groups(widths, min(room, sum(others) / count + max(others)))
    return even if len(even) == count else _filled_groups(widths, room)


def _filled_groups(widths: Sequence[float], room: float) -> list[list[int]]:
    groups: list[list[int]] = []
    used = room
    for index in range(1, len(widths)):
        if used + widths[index] > room:
            groups.append([0])
            used = 0
        groups[-1].append(index)
        used += widths[index]
    return groups
