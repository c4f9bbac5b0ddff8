"""SVG with letters as outlines, so that it looks the same where our fonts are not installed."""

import base64
import re
from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from frayprint.exporters.glyphs import outlines_of
from frayprint.exporters.picture_marks import PNG_SIGNATURE
from frayprint.typeset.fonts import WIDTH_UNITS, Font
from frayprint.typeset.page import (
    POINT,
    Box,
    ClosePath,
    CurveTo,
    Group,
    Item,
    LineTo,
    MoveTo,
    PageSet,
    Picture,
    Shape,
    Step,
    Text,
)

_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_WHITE_PAPER = '<rect width="100%" height="100%" fill="#ffffff"/>'
_NOT_ALLOWED_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def export_svg(document: PageSet, page_index: int) -> bytes:
    """One page, counted from 0. The picture's unit is the millimetre."""
    page = document.pages[page_index]
    writer = _SvgWriter()
    body = writer.elements(page.items)
    width, height = page.size
    size = f'width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}"'
    return (
        f'<svg {_NAMESPACES} {size} stroke-linejoin="round">\n'
        f"<title>{_escape(document.title)}</title>\n"
        f"<defs>{''.join(writer.definitions)}</defs>\n"
        f"{_WHITE_PAPER}\n{body}</svg>\n"
    ).encode()


class _Letter(NamedTuple):
    # Empty for a space.
    outline: str
    # In the font's units.
    advance: float


class _SvgWriter:
    """Turns items into elements, and gathers the windows that they refer to."""

    def __init__(self) -> None:
        self.definitions: list[str] = []
        self._letters: dict[Font, dict[str, _Letter]] = {}

    def elements(self, items: Iterable[Item]) -> str:
        return "".join(map(self._element, items))

    def _element(self, item: Item) -> str:
        match item:
            case Text():
                return self._text(item)
            case Group():
                return self._group(item)
            case Shape():
                return _shape(item)
            case Picture():
                return _picture(item)

    def _group(self, group: Group) -> str:
        transform = f"translate({group.x:g} {group.y:g})"
        if group.angle or group.scale != 1:
            transform += f" rotate({group.angle:g}) scale({group.scale:g})"
        attributes = f'transform="{transform}"'
        if group.clip and group.box:
            attributes += f' clip-path="url(#{self._define_window(group.box)})"'
        return f"<g {attributes}>{self.elements(group.items)}</g>\n"

    def _text(self, run: Text) -> str:
        """One path, since a browser takes twice as long over a `<use>` for each letter."""
        units_per_em = outlines_of(run.font).units_per_em
        known = self._letters.setdefault(run.font, {})
        letters = []
        x = 0.0
        for character in run.text:
            if character not in known:
                known[character] = _letter(run.font, character)
            outline, advance = known[character]
            if outline:
                letters.append(f"M{round(x)} 0{outline}")
            x += advance
        scale = run.size * POINT / units_per_em
        transform = f"translate({run.x:g} {run.y:g}) scale({scale:g} {-scale:g})"
        attributes = f'aria-label="{_escape(run.text)}" fill="{run.colour}" transform="{transform}"'
        return f'<path {attributes} d="{"".join(letters)}"/>'

    def _next_id(self) -> str:
        return f"d{len(self.definitions)}"

    def _define_window(self, box: Box) -> str:
        window_id = self._next_id()
        self.definitions.append(f'<clipPath id="{window_id}"><rect {_extent(box)}/></clipPath>')
        return window_id


def _letter(font: Font, character: str) -> _Letter:
    outlines = outlines_of(font)
    advance = font.widths[ord(character)] * outlines.units_per_em / WIDTH_UNITS
    if character.isspace():
        return _Letter("", advance)
    return _Letter(outlines.path(character), advance)


def _shape(shape: Shape) -> str:
    path = "".join(map(_path_command, shape.steps))
    attributes = f'd="{path}" fill="{shape.fill or "none"}"'
    if shape.stroke:
        attributes += f' stroke="{shape.stroke}" stroke-width="{shape.weight * POINT:.3f}"'
    if shape.dash:
        attributes += f' stroke-dasharray="{_numbers(*(dash * POINT for dash in shape.dash))}"'
    return f"<path {attributes}/>"


def _path_command(step: Step) -> str:
    match step:
        case MoveTo():
            return f"M{_numbers(step.x, step.y)}"
        case LineTo():
            return f"L{_numbers(step.x, step.y)}"
        case CurveTo():
            return f"C{_numbers(*step.first_handle, *step.second_handle, step.x, step.y)}"
        case ClosePath():
            return "Z"


def _picture(picture: Picture) -> str:
    kind = "png" if picture.data.startswith(PNG_SIGNATURE) else "jpeg"
    address = f"data:image/{kind};base64,{base64.b64encode(picture.data).decode()}"
    return f'<image {_extent(picture.box)} xlink:href="{address}"/>'


def _extent(box: Box) -> str:
    return f'x="{box.x:g}" y="{box.y:g}" width="{box.width:g}" height="{box.height:g}"'


def _numbers(*numbers: float) -> str:
    return " ".join(f"{number:.3f}" for number in numbers)


def _escape(text: str) -> str:
    return escape(_NOT_ALLOWED_IN_XML.sub(" ", text))
