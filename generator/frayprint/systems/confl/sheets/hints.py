"""The small printed marks that suggest how a fight opens. None looks like a pencil mark."""

from frayprint.documents.design import Design
from frayprint.typeset.page import Item, Point
from frayprint.typeset.shapes import circle, cross, line, polygon
from frayprint.typeset.text import label


def hint(design: Design, kind: str, centre: Point) -> list[Item]:
    """`kind` is "dot", "+", "-", "cross" or "aim"."""
    colour, (x, y) = design.colour("hint"), centre
    match kind:
        case "cross":
            return [cross(centre, 0.85, colour, 0.8)]
        case "aim":
            return [
                polygon(
                    ((x - 1.1, y), (x + 0.9, y - 0.9), (x + 0.9, y + 0.9)),
                    stroke=colour,
                    weight=0.6,
                )
            ]
        case "+" | "-":
            upright = [line(x, y - 0.9, x, y + 0.9, colour, 0.9)] if kind == "+" else []
            return [line(x - 0.9, y, x + 0.9, y, colour, 0.9), *upright]
    return [circle(centre, 0.55, fill=colour)]


def cell_hints(design: Design, marks: list[tuple[str, str]]) -> list[Item]:
    """Marks down a cell's left edge, each with a word or a number after it."""
    items: list[Item] = []
    for index, (kind, text) in enumerate(marks):
        y = 2 + 2.9 * index
        items += [
            *hint(design, kind, (2, y)),
            *label(text, design.style(6, "bold", "hint"), 3.6, y + 0.75),
        ]
    return items
