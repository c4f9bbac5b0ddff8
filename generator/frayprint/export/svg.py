"""SVG with letters as outlines, so that it looks the same where our fonts are not installed."""

import base64
import io
import re
from functools import lru_cache
from html import escape
from typing import Any

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from frayprint.typeset.fonts import Font
from frayprint.typeset.page import POINT, Group, Item, Page, Picture, Shape, Text


@lru_cache(maxsize=16)
def _outlines(font: Font) -> tuple[Any, dict[int, str], int]:
    file = TTFont(io.BytesIO(font.path.read_bytes()), fontNumber=0)
    return file.getGlyphSet(), file.getBestCmap(), file["head"].unitsPerEm


def _label(text: str) -> str:
    return escape(re.sub("[\x00-\x1f]", " ", text))


class _Drawing:
    def __init__(self) -> None:
        self.glyphs: dict[tuple[Font, str], str] = {}
        self.definitions: list[str] = []

    def define(self, element: str, rest: str) -> str:
        name = f"d{len(self.definitions)}"
        self.definitions.append(f'<{element} id="{name}"{rest}')
        return name

    def item(self, item: Item) -> str:
        if isinstance(item, Text):
            return self.text(item)
        if isinstance(item, Shape):
            return _shape(item)
        return _picture(item) if isinstance(item, Picture) else self.group(item)

    def group(self, group: Group) -> str:
        clip = ""
        if group.clip and (box := group.box):
            window = (
                f'<rect x="{box.x:g}" y="{box.y:g}" width="{box.width:g}" height="{box.height:g}"/>'
            )
            clip = f' clip-path="url(#{self.define("clipPath", f">{window}</clipPath>")})"'
        transform = (
            f"translate({group.x:g} {group.y:g}) rotate({group.angle:g}) scale({group.scale:g})"
        )
        return f'<g transform="{transform}"{clip}>{"".join(map(self.item, group.items))}</g>\n'

    def text(self, run: Text) -> str:
        glyphs, names, units = _outlines(run.font)
        uses, x = [], 0.0
        for character in run.text:
            if not character.isspace():
                if (run.font, character) not in self.glyphs:
                    pen = SVGPathPen(glyphs)
                    glyphs[names[ord(character)]].draw(pen)
                    self.glyphs[run.font, character] = self.define(
                        "path", f' d="{pen.getCommands()}"/>'
                    )
                uses.append(f'<use xlink:href="#{self.glyphs[run.font, character]}" x="{x:g}"/>')
            x += run.font.widths[ord(character)] * units / 1000
        scale = run.size * POINT / units
        transform = f"translate({run.x:g} {run.y:g}) scale({scale:g} {-scale:g})"
        return f'<g aria-label="{_label(run.text)}" fill="{run.colour}" transform="{transform}">{"".join(uses)}</g>'


def _shape(shape: Shape) -> str:
    path = "".join(
        letter + " ".join(f"{n:.3f}" for n in numbers) for letter, *numbers in shape.steps
    )
    stroke = (
        f' stroke="{shape.stroke}" stroke-width="{shape.weight * POINT:.3f}"'
        if shape.stroke
        else ""
    )
    dash = (
        f' stroke-dasharray="{" ".join(f"{n * POINT:.3f}" for n in shape.dash)}"'
        if shape.dash
        else ""
    )
    return f'<path d="{path}" fill="{shape.fill or "none"}"{stroke}{dash}/>'


def _picture(picture: Picture) -> str:
    x, y, width, height = picture.box
    kind = "png" if picture.data.startswith(b"\x89PNG") else "jpeg"
    address = f"data:image/{kind};base64,{base64.b64encode(picture.data).decode()}"
    return (
        f'<image x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" xlink:href="{address}"/>'
    )


def svg(page: Page, title: str) -> bytes:
    drawing = _Drawing()
    body = "".join(map(drawing.item, page.items))
    width, height = page.size
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}" stroke-linejoin="round">\n'
        f"<title>{_label(title)}</title>\n<defs>{''.join(drawing.definitions)}</defs>\n"
        f'<rect width="100%" height="100%" fill="#ffffff"/>\n{body}</svg>\n'
    ).encode()
