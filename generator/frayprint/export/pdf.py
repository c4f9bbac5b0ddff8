"""PDF through ReportLab. Drawing operators are written directly, which is several times faster."""

import io
import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from frayprint.typeset.fonts import Font
from frayprint.typeset.page import (
    POINT,
    Box,
    Document,
    Group,
    Item,
    Page,
    Picture,
    Shape,
    Text,
    leaves,
)

SCALE = 1 / POINT
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


@lru_cache(maxsize=256)
def _rgb(colour: str) -> str:
    return " ".join(f"{byte / 255:.3g}" for byte in bytes.fromhex(colour[1:]))


@lru_cache(maxsize=4096)
def _painted(shape: Shape) -> str:
    code = [f"{_rgb(shape.fill)} rg"] if shape.fill else []
    if shape.stroke:
        code.append(f"{_rgb(shape.stroke)} RG {shape.weight:.2f} w")
    if shape.dash:
        code.append(f"[{' '.join(map(str, shape.dash))}] 0 d")
    for letter, *numbers in shape.steps:
        code += [
            f"{numbers[i] * SCALE:.2f} {-numbers[i + 1] * SCALE:.2f}"
            for i in range(0, len(numbers), 2)
        ]
        code.append(_OPERATORS[letter])
    code.append("B" if shape.fill and shape.stroke else "f" if shape.fill else "S")
    return " ".join(code)


class _Painter:
    """Writes items with the origin at the page's top left, so that y only changes sign."""

    def __init__(self, canvas: Any) -> None:
        self.canvas = canvas
        self.code: list[str] = []
        self.names: dict[Font, str] = {}
        # The font, size and colour in force, which runs of body text share.
        self.pen: tuple[str, float, str] | None = None

    def flush(self) -> None:
        self.canvas.addLiteral("\n".join(self.code))
        self.code.clear()

    def draw(self, items: Iterable[Item], x: float, y: float) -> None:
        for item in items:
            if type(item) is Text:
                self.text(item, x, y)
            elif type(item) is Group:
                if item.angle or item.scale != 1 or item.clip:
                    self.transformed(item, x, y)
                else:
                    self.draw(item.items, x + item.x, y + item.y)
            elif type(item) is Shape:
                self.code.append(
                    f"q 1 0 0 1 {x * SCALE:.2f} {-y * SCALE:.2f} cm {_painted(item)} Q"
                )
            elif type(item) is Picture:
                self.flush()
                left, top, width, height = (length * SCALE for length in item.box)
                picture = ImageReader(io.BytesIO(item.data))
                self.canvas.drawImage(
                    picture, x * SCALE + left, -y * SCALE - top - height, width, height, "auto"
                )

    def transformed(self, group: Group, x: float, y: float) -> None:
        turn = math.radians(group.angle)
        cos, sin = math.cos(turn) * group.scale, math.sin(turn) * group.scale
        move = f"{(x + group.x) * SCALE:.2f} {-(y + group.y) * SCALE:.2f}"
        self.code.append(f"q {cos:.5f} {-sin:.5f} {sin:.5f} {cos:.5f} {move} cm")
        if group.clip and group.box:
            left, top, width, height = (length * SCALE for length in group.box)
            self.code.append(f"{left:.2f} {-top - height:.2f} {width:.2f} {height:.2f} re W n")
        pen = self.pen
        self.draw(group.items, 0, 0)
        self.code.append("Q")
        self.pen = pen

    def text(self, run: Text, x: float, y: float) -> None:
        font, document = run.font.embeddable, self.canvas._doc
        if run.font not in self.names:
            font.splitString(" ", document)
            self.names[run.font] = font.getSubsetInternalName(0, document)
        if (text := run.text.replace("\u00a0", " ")).isascii():
            escaped = text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
            shown = self.show(self.names[run.font], run, f"({escaped})")
        else:
            shown = "".join(
                self.show(font.getSubsetInternalName(subset, document), run, f"<{codes.hex()}>")
                for subset, codes in font.splitString(run.text, document)
            )
        self.code.append(f"BT {(x + run.x) * SCALE:.2f} {-(y + run.y) * SCALE:.2f} Td {shown}ET")

    def show(self, name: str, run: Text, string: str) -> str:
        pen = (name, run.size, run.colour)
        if pen == self.pen:
            return f"{string}Tj "
        self.pen = pen
        return f"{name} {run.size:g} Tf {_rgb(run.colour)} rg {string}Tj "


def _corners(box: Box | None, page: Page) -> tuple[float, ...] | None:
    top = page.size.height
    return box and tuple(n * SCALE for n in (box.x, top - box.bottom, box.right, top - box.y))


def _first_font(document: Document) -> str:
    """ReportLab names its initial font in every file, and Helvetica would not be embedded."""
    drawn = (item for page in document.pages for item, _ in leaves(page.items))
    font = next(item.font.embeddable for item in drawn if isinstance(item, Text))
    pdfmetrics.registerFont(font)
    return str(font.fontName)


def pdf(document: Document, pages: Iterable[Page]) -> bytes:
    rl_config.useA85 = 0
    stream = io.BytesIO()
    settings: dict[str, Any] = {
        "invariant": 1,
        "initialFontName": _first_font(document),
        "lang": document.language,
    }
    canvas: Any = Canvas(stream, **settings)
    canvas.setTitle(document.title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Frayprint")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if document.duplex:
        canvas.setViewerPreference("Duplex", _DUPLEX[document.duplex])
    painter, level = _Painter(canvas), -1
    for number, page in enumerate(pages):
        top = page.size.height * SCALE
        canvas.setPageSize((page.size.width * SCALE, top))
        canvas.setTrimBox(_corners(page.trim, page))
        canvas.setBleedBox(_corners(page.bleed, page))
        for index, bookmark in enumerate(page.bookmarks):
            level = min(bookmark.level, level + 1)
            canvas.bookmarkPage(
                f"{number}.{index}", fit="XYZ", left=0, top=top - bookmark.y * SCALE
            )
            canvas.addOutlineEntry(bookmark.title, f"{number}.{index}", level)
        painter.pen = None
        painter.code.append(f"q 1 j 1 0 0 1 0 {top:.2f} cm")
        painter.draw(page.items, 0, 0)
        painter.code.append("Q")
        painter.flush()
        canvas.showPage()
    canvas.showOutline()
    canvas.save()
    return stream.getvalue()
