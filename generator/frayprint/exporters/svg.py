"""SVG with letters as outlines, so that it looks the same where our fonts are not installed."""

import base64
from collections.abc import Iterable

from frayprint.exporters.addresses import outside_address
from frayprint.exporters.glyphs import outlines_of
from frayprint.exporters.picture_marks import PNG_SIGNATURE
from frayprint.exporters.plain_text import xml_text
from frayprint.typeset.font_values import EM
from frayprint.typeset.fonts import words_of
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
    Size,
    Step,
    Text,
)

_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_WHITE_PAPER = '<rect width="100%" height="100%" fill="#ffffff"/>'


def export_svg(document: PageSet, page_index: int) -> bytes:
    """One page, counted from 0. The picture's unit is the millimetre."""
    page = document.pages[page_index]
    title = f"<title>{xml_text(document.title)}</title>\n"
    return _svg(page.size, page.items, title, paper=f"{_WHITE_PAPER}\n").encode()


def export_svg_layer(size: Size, items: Iterable[Item]) -> str:
    """Some of a page's items, on no paper."""
    return _svg(size, items, title="", paper="")


def _svg(size: Size, items: Iterable[Item], title: str, paper: str) -> str:
    writer = _SvgWriter()
    body = writer.elements(items)
    width, height = size
    extent = f'width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}"'
    return (
        f'<svg {_NAMESPACES} {extent} stroke-linejoin="round">\n'
        f"{title}<defs>{''.join(writer.definitions)}</defs>\n{paper}{body}</svg>\n"
    )


class _SvgWriter:
    """Turns items into elements, and gathers the windows that they refer to."""

    def __init__(self) -> None:
        self.definitions: list[str] = []

    def elements(self, items: Iterable[Item]) -> str:
        return "".join(map(self._element, items))

    def _element(self, item: Item) -> str:
        match item:
            case Text():
                return _linked(self._text(item), item.link)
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
        scale = run.size * run.font.cut.enlargement * POINT / EM
        y = run.y + run.font.cut.drop * run.size * POINT
        transform = f"translate({run.x:g} {y:g}) scale({scale:g} {-scale:g})"
        attributes = (
            f'aria-label="{xml_text(run.text)}" fill="{run.colour}" transform="{transform}"'
        )
        return f'<path {attributes} d="{_outline(run, scale)}"/>'

    def _next_id(self) -> str:
        return f"d{len(self.definitions)}"

    def _define_window(self, box: Box) -> str:
        window_id = self._next_id()
        self.definitions.append(f'<clipPath id="{window_id}"><rect {_extent(box)}/></clipPath>')
        return window_id


def _outline(run: Text, scale: float) -> str:
    """In the font's units, each of which is `scale` millimetres."""
    outlines = outlines_of(run.font)
    letter_space = run.letter_space / scale
    space = run.font.shaper.space_width + run.word_space / scale + letter_space
    paths = []
    x = 0.0
    for word in words_of(run.text):
        for glyph, _, advance, right, up in run.font.glyphs[word]:
            if outline := outlines[glyph]:
                paths.append(f"M{round(x + right)} {up}{outline}")
            x += advance + letter_space
        x += space
    return "".join(paths)


def _linked(element: str, link: str) -> str:
    """A picture is one page, so only links that lead out of the document are kept."""
    address = link and outside_address(link)
    return f'<a xlink:href="{xml_text(address)}">{element}</a>' if address else element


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
