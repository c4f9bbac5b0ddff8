"""Tables, typed or in HTML. Rows of any length are taken, so that no cell is dropped."""

import re
from collections.abc import Sequence

from markdown_it.rules_block import StateBlock

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.documents.markdown.nodes import Node, paragraph_node
from frayprint.documents.markdown.reading import Reading
from frayprint.documents.markdown.rules import line_text, reading_of
from frayprint.templating.marks import COMMENT_LINE

# Homebrewery's tables may have several.
MOST_HEAD_ROWS = 3

# Homebrewery allows a column's width among the dashes.
_RULE_CELL = re.compile(r"(:?)-+(?:\d+%-*)?(:?)")
_ALIGNS = {(":", ":"): "centre", ("", ":"): "right", (":", ""): "left", ("", ""): ""}
# A bar within a wiki link is no border.
_CELL = re.compile(r"((?:\\\||\[\[[^\[\]|]*+\|[^\[\]|]*+\]\]|[^|])*+)\|")

CellNodes = list[Node]


def table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Its one token holds the cells as typed."""
    if state.src.find("|", state.bMarks[line], state.eMarks[line]) < 0:
        return False
    rule = _find_rule(state, line, end)
    if not rule or state.is_code_block(line):
        return False
    if silent:
        return True
    rule_line, aligns = rule
    last = rule_line + 1
    while last < end and _goes_on(state, last, end):
        last += 1
    numbers = [*range(line, rule_line), *range(rule_line + 1, last)]
    texts = ((number, line_text(state, number)) for number in numbers)
    reading = reading_of(state)
    rows = [(at, _cells(text, reading, at)) for at, text in texts if text.strip(COMMENT_LINE)]
    # A column that is `||` in every row is there only to space the others.
    is_spaced = all("||" in line_text(state, number) for number, _ in rows)
    spacers = _spacers([cells for _, cells in rows]) if is_spaced else set()
    rows = [
        (at, [c.strip() for n, c in enumerate(cells) if n not in spacers]) for at, cells in rows
    ]
    aligns = [align for number, align in enumerate(aligns) if number not in spacers]
    token = state.push("typed_table", "table", 0)
    token.map = [line, last]
    token.meta = {"rows": rows, "aligns": aligns, "head_rows": rule_line - line}
    state.line = last
    return True


def _find_rule(state: StateBlock, line: int, end: int) -> tuple[int, list[str]] | None:
    for below in range(line + 1, min(end, line + 1 + MOST_HEAD_ROWS)):
        text = line_text(state, below)
        if state.sCount[below] < state.blkIndent or text.startswith("- "):
            return None
        cells = [_RULE_CELL.fullmatch(cell.strip()) for cell in text.strip("|").split("|")]
        if all(cells) and ("|" in text or line_text(state, line).startswith("|")):
            return below, [_ALIGNS[cell[1], cell[2]] for cell in cells if cell]
        if not text.startswith("|") or not line_text(state, line).startswith("|"):
            return None
    return None


def _goes_on(state: StateBlock, line: int, end: int) -> bool:
    text = line_text(state, line)
    if not text or state.sCount[line] < state.blkIndent or state.is_code_block(line):
        return False
    enders = state.md.block.ruler.getRules("blockquote")
    if text.startswith("^") and "|" not in text:
        # The table's id in Obsidian.
        return False
    return text.startswith("|") or not any(rule(state, line, end, True) for rule in enders)


def _cells(row: str, reading: Reading, line: int) -> list[str]:
    row = row.removeprefix("|")
    if not row.endswith("|") or row.endswith("\\|"):
        row += " |"
    has_other_bars = "\\|" in row or "[[" in row
    cells = _CELL.findall(row) if has_other_bars else row.split("|")[:-1]
    if "^|" in row:
        cells = [_without_row_span(cell, reading, line) for cell in cells]
    return [cell.replace("\\|", "|") for cell in cells]


def _spacers(rows: list[list[str]]) -> set[int]:
    filled = {number for row in rows for number, cell in enumerate(row) if cell}
    return set(range(max(filled, default=0))) - filled


def _without_row_span(cell: str, reading: Reading, line: int) -> str:
    if not cell.endswith("^") or cell.count("^") % 2 == 0:
        return cell
    reading.leave_out("^|", line)
    return cell.removesuffix("^")


def table_node(
    rows: Sequence[Sequence[CellNodes]], aligns: Sequence[str], reading: Reading
) -> Node:
    """The first row is the head."""
    columns = max(map(len, rows))
    if columns * len(rows) > limits.TABLE_CELLS:
        raise reading.refuse(Message("markdown.large_table", limit=limits.TABLE_CELLS))

    def row_node(row: Sequence[CellNodes], type: str) -> Node:
        cells = [paragraph_node(cell, type) for cell in row]
        cells += [paragraph_node([], type) for _ in range(columns - len(row))]
        for cell, align in zip(cells, aligns, strict=False):
            if align:
                cell.attrs["align"] = align
        return Node("tr", cells)

    head, *body = rows
    parts = [Node("thead", [row_node(head, "th")])]
    if body:
        parts.append(Node("tbody", [row_node(row, "td") for row in body]))
    return Node("table", parts)
