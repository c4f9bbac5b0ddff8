"""Sets the text of a stat block: traits and actions under headings, description and source."""

from collections.abc import Sequence

from frayprint.documents.cards.card import Fit
from frayprint.documents.cards.monster_stats import running_text
from frayprint.documents.cards.paragraphs import card_paragraph
from frayprint.documents.design import Design
from frayprint.documents.reusing import once_per_design
from frayprint.documents.wording.lead_ins import as_lead_in
from frayprint.documents.wording.monsters import (
    MonsterWording,
    StatEntry,
    StatSection,
    entry_lines,
    split_own_headings,
)
from frayprint.typeset.flow import Slab, hang_mark, paragraph, tag_slabs, with_gap
from frayprint.typeset.page import POINT, Group, Item, Shape
from frayprint.typeset.shapes import line
from frayprint.typeset.tags import Tag
from frayprint.typeset.text import Span, Style, label, width_of

# Points. The growths are added to the size of the body text.
HEADING_GROWTH = 1
DENSE_HEADING_GROWTH = 0.3
RULE_WEIGHT = 0.4

# Ems.
HEADING_LEADING = 1.1
BASELINE_UNDER_MIDDLE = 0.3

# Shares of a heading's height, from its top.
HEADING_BASELINE = 0.78
RULE_LEVEL = 0.55

# Millimetres.
GAP_BEFORE_RULE = 1.5
ROOMY_GAP_OVER_HEADING = 1.6
COMPACT_GAP_OVER_HEADING = 0.9
DENSE_GAP_OVER_HEADING = 0.6
ROOMY_GAP_OVER_ENTRY = 0.7
COMPACT_GAP_OVER_ENTRY = 0.45
GAP_WITHIN_ENTRY = 0.15
GAP_OVER_SOURCE = 0.6
BULLET_INSET = 0.2
BULLET_INDENT = 2


def section_slabs(design: Design, wording: MonsterWording, width: float, fit: Fit) -> list[Slab]:
    slabs: list[Slab] = []
    sections, under_own_headings = split_own_headings(wording.sections)
    for section in sections:
        slabs += _section(design, section, width, fit)
    for heading, entries in under_own_headings.items():
        slabs += _heading(design, heading, width, fit) + _entries(design, entries, width, fit)
    if wording.description:
        slabs += _heading(design, design.words("monster.description"), width, fit)
        slabs += entry_slabs(design, wording.description, width, fit)
    if wording.closing_details:
        details = running_text(design, wording.closing_details, width, fit)
        slabs += with_gap(details, _gap_over_heading(fit))
    source_style = design.style("fine_print", colour="muted")
    source = card_paragraph(design, [(wording.source, source_style)], width, GAP_OVER_SOURCE)
    if source and slabs:
        # A face never holds the source alone.
        slabs[-1] = slabs[-1]._replace(keep=True)
        source = [slab._replace(keep=True) for slab in source[:-1]] + source[-1:]
    return slabs + source


def _section(design: Design, section: StatSection, width: float, fit: Fit) -> list[Slab]:
    # Actions come first, so a dense card can do without their heading.
    has_headings = section.key != "actions" or not fit.is_dense
    slabs: list[Slab] = []
    for heading, entries in _by_heading(section, fit).items():
        if has_headings and (entries or section.introduction):
            slabs += _heading(design, design.words(heading), width, fit)
        if section.introduction:
            slabs += entry_slabs(design, section.introduction, width, fit)
        slabs += _entries(design, entries, width, fit)
    return slabs


def _entries(design: Design, entries: list[StatEntry], width: float, fit: Fit) -> list[Slab]:
    slabs: list[Slab] = []
    for entry in entries:
        slabs += entry_slabs(
            design, entry.text, width, fit, entry_lead_in(entry), entry.gloss.remark
        )
    return slabs


def _by_heading(section: StatSection, fit: Fit) -> dict[str, list[StatEntry]]:
    """A system may put actions under headings of its own, but a dense card has no room."""
    usual = f"monster.{section.key}"
    if section.key != "actions" or fit.is_dense:
        return {usual: list(section.entries)}
    groups: dict[str, list[StatEntry]] = {usual: []}
    for entry in section.entries:
        groups.setdefault(entry.gloss.heading or usual, []).append(entry)
    return groups


def entry_lead_in(entry: StatEntry) -> str:
    # A text with no name of its own is named for its heading, which need not be said twice.
    if entry.text and entry.name == entry.heading:
        return ""
    return f"{as_lead_in(entry.name, entry.text)} "


def _heading(design: Design, text: str, width: float, fit: Fit) -> list[Slab]:
    """With a rule from its end to the right edge."""
    growth = DENSE_HEADING_GROWTH if fit.is_dense else HEADING_GROWTH
    style = design.style(fit.size + growth, "title", "monster")
    if width_of(text, style) > width:
        lines = paragraph([(text, style)], width, gap=_gap_over_heading(fit), keep=True)
        return tag_slabs(lines, Tag("H2"))
    height, title, rule = _ruled_title(design, text, style, width)
    items: list[Item] = [Group(title, tag=Tag("H2")), rule]
    return [Slab(height, items, gap=_gap_over_heading(fit), keep=True)]


@once_per_design
def _ruled_title(
    design: Design, text: str, style: Style, width: float
) -> tuple[float, Sequence[Item], Shape]:
    """Its height, its text and its rule."""
    height = style.size * POINT * HEADING_LEADING
    title = label(text, style, 0, height * HEADING_BASELINE)
    rule_start = min(width, title[-1].x + title[-1].width + GAP_BEFORE_RULE)
    rule_y = height * RULE_LEVEL
    return (
        height,
        title,
        line(rule_start, rule_y, width, rule_y, design.colour("rule"), RULE_WEIGHT),
    )


def _gap_over_heading(fit: Fit) -> float:
    return fit.pick(
        roomy=ROOMY_GAP_OVER_HEADING, compact=COMPACT_GAP_OVER_HEADING, dense=DENSE_GAP_OVER_HEADING
    )


def entry_slabs(
    design: Design, text: str, width: float, fit: Fit, lead_in: str = "", remark: str = ""
) -> list[Slab]:
    """A paragraph for each line, with a bold lead-in first and a system's remark last."""
    plain = design.style(fit.size)
    lines = entry_lines(text)
    slabs: list[Slab] = []
    for number, words in enumerate(lines, 1):
        after: list[Span] = []
        if remark and number == len(lines):
            after.append((f" {remark}", design.style(fit.size, "italic", "confl")))
        if number == 1:
            before = [(lead_in, design.style(fit.size, "bold"))] if lead_in else []
            spans = [*before, (words, plain), *after]
            gap = COMPACT_GAP_OVER_ENTRY if fit.is_compact else ROOMY_GAP_OVER_ENTRY
            slabs += card_paragraph(design, spans, width, gap, fit.leading)
        elif words.startswith(("- ", "• ")):
            _, _, item = words.partition(" ")
            slabs += _list_item(design, [(item, plain), *after], width, fit)
        else:
            spans = [(words, plain), *after]
            slabs += card_paragraph(design, spans, width, GAP_WITHIN_ENTRY, fit.leading)
    if fit.is_squeezed:
        # A last line that goes on alone is better than a further card.
        slabs[1:] = [slab._replace(keep=False) for slab in slabs[1:]]
    return slabs


def _list_item(design: Design, spans: Sequence[Span], width: float, fit: Fit) -> list[Slab]:
    baseline = fit.size * POINT * (fit.leading / 2 + BASELINE_UNDER_MIDDLE)
    bullet = label("•", design.style(fit.size), BULLET_INSET, baseline)
    lines = paragraph(spans, width - BULLET_INDENT, gap=GAP_WITHIN_ENTRY, leading=fit.leading)
    return hang_mark(bullet, lines, BULLET_INDENT)
