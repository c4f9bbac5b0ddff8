"""SVG pictures. Our own figures stay lines and curves, and any other is drawn by resvg."""

import pickle
import re
import subprocess
import sys
import time
from functools import partial
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.design import Design
from frayprint.documents.handout.art.artwork import Artwork
from frayprint.documents.handout.art.own_svg import own_figure
from frayprint.documents.handout.art.rasters import decode_raster
from frayprint.documents.handout.art.svg_worker import UNREADABLE_STATUS, SvgJob
from frayprint.paper import length_in_mm
from frayprint.typeset.fonts import MM_PER_INCH
from frayprint.typeset.page import Box, Item, Picture, Size
from frayprint.yamltree import Place

DOTS_PER_INCH = 600
# About an A4 page at 400 dots to the inch.
MOST_PIXELS = 16_000_000
LONGEST_SIDE = 12_000
# Millimetres: what a browser gives a picture that states no size.
USUAL_SIZE = Size(79.4, 39.7)
# -P keeps the user's folder, which a stranger's handout may have come in, off the module path.
WORKER_COMMAND = (sys.executable, "-P", "-m", "frayprint.documents.handout.art.svg_worker")

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_FONT_ROLES = ("regular", "bold", "italic", "bold_italic", "title", "code", "symbols")
_OWN_ELEMENT = re.compile(r"#[^/\\]*")
_PASTED_PIXELS = re.compile(r"data:image/(?:png|jpe?g|gif|webp);base64,.*", re.S)
# Illustrator names addresses so. An entity that is long, or names others, can fill the memory.
_HARMLESS_ENTITY = re.compile(rb"""<!ENTITY\s+[\w.-]+\s+(?:"[^"&%<]{0,200}"|'[^'&%<]{0,200}')""")


class SvgReader:
    """One handout's pictures, which share a limit on the time that they take."""

    def __init__(self, design: Design, problems: Problems) -> None:
        self.design = design
        self.problems = problems
        self._seconds_left: float = limits.SVG_SECONDS_IN_ALL

    def artwork(self, content: bytes, name: str, place: Place) -> Artwork | None:
        if len(content) > limits.SVG_BYTES or content.count(b"<") > limits.SVG_TAGS:
            self.problems.error(place, Message("art.svg_too_heavy", path=name))
            return None
        root = _parse(content)
        if root is None:
            self.problems.error(place, Message("handouts.picture_unreadable", path=name))
            return None
        natural = _natural_size(root)
        if figure := own_figure(root, natural, self.design):
            return figure
        if left_out := _drop_references(root):
            self.problems.note(place, Message("art.svg_references", path=name, count=left_out))
        return Artwork(natural, partial(self._draw, root, {}, name, place))

    def _draw(
        self, root: Element, drawn: dict[int, Picture], name: str, place: Place, size: Size
    ) -> list[Item]:
        """`drawn` has the picture at each width, in pixels, that it has been drawn at so far."""
        width, height = _pixels(size)
        enough = [across for across in drawn if across >= width]
        if not enough:
            drawn[width] = self._render(root, width, height, name, place)
        return [drawn[min(enough, default=width)]._replace(box=Box(0, 0, *size))]

    def _render(self, root: Element, width: int, height: int, name: str, place: Place) -> Picture:
        """In a process of its own, which can always be stopped."""
        root.attrib.update(width=str(width), height=str(height))
        fonts = [str(self.design.theme.fonts[role].path) for role in _FONT_ROLES]
        job = SvgJob(ElementTree.tostring(root, encoding="unicode"), fonts)
        started = time.monotonic()
        try:
            worker = subprocess.run(
                WORKER_COMMAND,
                input=pickle.dumps(tuple(job)),
                capture_output=True,
                check=True,
                timeout=min(limits.SVG_SECONDS, self._seconds_left),
            )
        except (subprocess.SubprocessError, OSError) as error:
            is_unreadable = getattr(error, "returncode", None) == UNREADABLE_STATUS
            unreadable = Message("handouts.picture_unreadable", path=name)
            failure = unreadable if is_unreadable else Message("art.svg_too_heavy", path=name)
            raise self.problems.fatal(place, failure) from error
        self._seconds_left -= time.monotonic() - started
        return decode_raster(worker.stdout, self.design.is_mono, LONGEST_SIDE)


def _parse(content: bytes) -> Element | None:
    # Without its nulls, UTF-16 can be searched as well.
    letters = content.replace(b"\0", b"")
    entities = letters.count(b"<!ENTITY")
    if entities != len(_HARMLESS_ENTITY.findall(letters)):
        return None
    if entities and letters.count(b"&") > limits.SVG_TAGS:
        return None
    try:
        root = ElementTree.fromstring(content.lstrip(b" \t\r\n"))
    except (ElementTree.ParseError, ValueError, LookupError):
        return None
    if root.tag == "svg":
        # Copied out of a web page, it has no namespace.
        root.set("xmlns", _NAMESPACE.strip("{}"))
    elif root.tag != f"{_NAMESPACE}svg":
        return None
    return root if _is_shallow(root) else None


def _is_shallow(root: Element) -> bool:
    level = [root]
    for _ in range(limits.SVG_NESTING):
        level = [child for element in level for child in element]
    return not level


def _natural_size(root: Element) -> Size:
    """Gives the picture a `viewBox` if it has none, so that it can be drawn at any size."""
    width, height = (length_in_mm(root.get(side, "")) for side in ("width", "height"))
    view = [length_in_mm(number) for number in root.get("viewBox", "").replace(",", " ").split()]
    match view:
        case [_, _, float(across), float(down)]:
            width = width or (height * across / down if height else across)
            return Size(width, height or width * down / across)
    size = Size(width or USUAL_SIZE.width, height or USUAL_SIZE.height)
    pixel = length_in_mm("1px") or 1
    root.set("viewBox", f"0 0 {size.width / pixel} {size.height / pixel}")
    return size


def _drop_references(root: Element) -> int:
    """Leaves only those to the picture's own parts. Gives the number of other files it drew."""
    dropped = 0
    for element in root.iter():
        kind = element.tag.rpartition("}")[2]
        for key in [key for key in element.attrib if key.rpartition("}")[2] == "href"]:
            target = element.attrib[key].strip()
            is_own = kind != "image" and _OWN_ELEMENT.fullmatch(target)
            if not is_own and not _PASTED_PIXELS.fullmatch(target):
                del element.attrib[key]
                dropped += kind != "a"
    return dropped


def _pixels(size: Size) -> tuple[int, int]:
    per_mm = min(
        DOTS_PER_INCH / MM_PER_INCH,
        (MOST_PIXELS / (size.width * size.height)) ** 0.5,
        LONGEST_SIDE / max(size),
    )
    return max(1, round(size.width * per_mm)), max(1, round(size.height * per_mm))
