"""What heads the monsters' columns: each one's HP, name and caption."""

from collections.abc import Sequence
from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.scenario.labels import letter, with_count
from frayprint.systems.confl.sheets.grid.form import MonsterColumn
from frayprint.typeset.fitting import shrink_to_fit
from frayprint.typeset.flow import Slab, height_of, paragraph, with_gap
from frayprint.typeset.text import Measured, Style

# Millimetres.
PADDING = 1.0
SUMMARY_PADDING = 1.3
ABOVE_HEAD = 1.0
BELOW_HEAD = 0.8
ABOVE_DASHES = 1.0

MOST_NAME_LINES = 2


class _HeadLine(NamedTuple):
    # Points. The largest that fits is taken.
    sizes: tuple[float, ...]
    # Millimetres. The least height lines neighbours up, whatever size their type had to take.
    least_height: float
    most_height: float
    face: str = "bold"


HP_LINE = _HeadLine(sizes=(17, 11), least_height=6.3, most_height=9)
NAME_LINE = _HeadLine(sizes=(8, 7), least_height=3.1, most_height=3.5)
CAPTION_LINE = _HeadLine(sizes=(7, 6), least_height=2.7, most_height=3, face="regular")


class ColumnBlock(NamedTuple):
    """Neighbouring columns of one kind. With no columns, it is one spare column."""

    columns: Sequence[MonsterColumn]
    width: float

    @property
    def column_width(self) -> float:
        return self.width / max(1, len(self.columns))

    @property
    def summary_height(self) -> float:
        """With all its lines."""
        summary = self.columns[0].summary if self.columns else None
        return summary.height(self.width - 2 * SUMMARY_PADDING) if summary else 0


class BlockHead(NamedTuple):
    # Each column's own HP, name and caption.
    own: Sequence[Sequence[Slab]]
    # The name, if it must stand once over the summary.
    shared: Sequence[Slab]

    @property
    def height(self) -> float:
        return max(map(height_of, self.own), default=0) + ABOVE_HEAD + BELOW_HEAD


def name_style(design: Design) -> Style:
    """At its smallest."""
    return design.style(min(NAME_LINE.sizes), "bold")


def block_head(design: Design, block: ColumnBlock) -> BlockHead:
    """Where the columns are too narrow for the name, each has a letter, and they share the name."""
    if not block.columns:
        return BlockHead([], [])
    width = block.column_width - 2 * PADDING
    shared = []
    if _has_room_for_names(design, block):
        names = [column.foe.label for column in block.columns]
    else:
        names = [letter(column.foe.serial) for column in block.columns]
        name = [(block.columns[0].foe.name, design.style("body", "bold"))]
        shared = paragraph(name, block.width - 2 * SUMMARY_PADDING)
    own = [
        _own_head(design, column, name, width)
        for column, name in zip(block.columns, names, strict=True)
    ]
    return BlockHead(own, shared)


def _has_room_for_names(design: Design, block: ColumnBlock) -> bool:
    if len(block.columns) == 1:
        return True
    # The last column has the longest letter.
    name = Measured([(block.columns[-1].foe.label, name_style(design))])
    width = block.column_width - 2 * PADDING
    return name.longest_word <= width and len(name.breaks(width)) <= MOST_NAME_LINES


def _own_head(design: Design, column: MonsterColumn, name: str, width: float) -> list[Slab]:
    hp = column.foe.monster.hp
    figure = str(hp.value) if hp else ""
    if len(set(column.foe.member_hp)) > 1:
        figure = f"{min(column.foe.member_hp)}–{max(column.foe.member_hp)}"
    slabs = [*_head_line(design, HP_LINE, figure, width)]
    slabs += _head_line(design, NAME_LINE, with_count(name, column.foe.number), width)
    slabs += _head_line(design, CAPTION_LINE, column.caption, width)
    slabs += paragraph(column.speed, width, align="centre")
    if column.dashes:
        slabs += with_gap(column.dashes.slabs(design, width, is_centred=True), ABOVE_DASHES)
    return slabs


@once_per_design
def _head_line(design: Design, look: _HeadLine, text: str, width: float) -> Sequence[Slab]:
    slabs = shrink_to_fit(text, design.style(face=look.face), look.sizes, width, look.most_height)
    return [Slab(max(0, look.least_height - height_of(slabs))), *slabs]
