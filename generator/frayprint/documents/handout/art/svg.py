"""SVG pictures. Our own figures stay lines and curves, and any other is drawn by resvg."""

import pickle
import subprocess
import sys
import time
from collections.abc import Sequence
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
from frayprint.documents.handout.art.svg_source import drop_references, natural_size, parse_svg
from frayprint.documents.handout.art.svg_worker import UNREADABLE_STATUS, SvgJob
from frayprint.paper import MM_PER_INCH
from frayprint.recalling import recalled
from frayprint.typeset.page import Box, Item, Picture, Size
from frayprint.yamltree import Place

DOTS_PER_INCH = 600
# About an A4 page at 400 dots to the inch.
MOST_PIXELS = 16_000_000
LONGEST_SIDE = 12_000
# Bytes of SVG that are kept as lines. These are written anew each time that they are shown.
LARGEST_FIGURE = 1_000_000
FIGURES_IN_ALL = 20_000_000
# -P keeps the user's folder, which a stranger's handout may have come in, off the module path.
WORKER_COMMAND = (sys.executable, "-P", "-m", "frayprint.documents.handout.art.svg_worker")

_FONT_ROLES = ("regular", "bold", "italic", "bold_italic", "title", "code")


class SvgReader:
    """One handout's pictures, which share a limit on the time that they take."""

    def __init__(self, design: Design, problems: Problems) -> None:
        self.design = design
        self.problems = problems
        self._seconds_left: float = limits.SVG_SECONDS_IN_ALL
        self._figure_bytes_left = FIGURES_IN_ALL

    def artwork(self, content: bytes, name: str, place: Place) -> Artwork | None:
        if len(content) > limits.SVG_BYTES or content.count(b"<") > limits.SVG_TAGS:
            self.problems.error(place, Message("art.svg_too_heavy", path=name))
            return None
        root = parse_svg(content)
        if root is None:
            self.problems.error(place, Message("handouts.picture_unreadable", path=name))
            return None
        natural = natural_size(root)
        is_small = len(content) <= min(LARGEST_FIGURE, self._figure_bytes_left)
        figure = own_figure(root, natural, self.design) if is_small else None
        if figure is None:
            self._note_losses(root, name, place)
        if left_out := drop_references(root):
            self.problems.note(place, Message("art.svg_references", path=name, count=left_out))
        in_pixels = partial(self._draw_pixels, root, {}, name, place)

        def draw(size: Size) -> Sequence[Item]:
            if figure is None or self._figure_bytes_left < len(content):
                return in_pixels(size)
            self._figure_bytes_left -= len(content)
            return figure.draw(size)

        return Artwork(natural, draw)

    def _note_losses(self, root: Element, name: str, place: Place) -> None:
        """Of words that resvg would leave out in silence."""
        for text in root.iterfind(".//{*}text"):
            # The face keeps count of the letters that no font has.
            self.design.style().face.runs(" ".join("".join(text.itertext()).split()))
        with_stand_in = set(root.iterfind(".//{*}switch/{*}foreignObject"))
        if any(part not in with_stand_in for part in root.iterfind(".//{*}foreignObject")):
            self.problems.note(place, Message("art.svg_html", path=name))

    def _draw_pixels(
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
        faces = (self.design.style(face=role).face for role in _FONT_ROLES)
        fonts = tuple(dict.fromkeys(str(font.path) for face in faces for font in face.fonts))
        svg = ElementTree.tostring(root, encoding="unicode")
        started = time.monotonic()
        try:
            png = _rendered(svg, fonts, min(limits.SVG_SECONDS, self._seconds_left))
        except (subprocess.SubprocessError, OSError) as error:
            is_unreadable = getattr(error, "returncode", None) == UNREADABLE_STATUS
            unreadable = Message("handouts.picture_unreadable", path=name)
            failure = unreadable if is_unreadable else Message("art.svg_too_heavy", path=name)
            raise self.problems.fatal(place, failure) from error
        self._seconds_left -= time.monotonic() - started
        return decode_raster(png, self.design.is_mono, LONGEST_SIDE)


@recalled
def _rendered(svg: str, fonts: tuple[str, ...], seconds: float) -> bytes:
    job = pickle.dumps(tuple(SvgJob(svg, list(fonts))))
    worker = subprocess.run(
        WORKER_COMMAND, input=job, capture_output=True, check=True, timeout=seconds
    )
    return worker.stdout


def _pixels(size: Size) -> tuple[int, int]:
    per_mm = min(
        DOTS_PER_INCH / MM_PER_INCH,
        (MOST_PIXELS / (size.width * size.height)) ** 0.5,
        LONGEST_SIDE / max(size),
    )
    return max(1, round(size.width * per_mm)), max(1, round(size.height * per_mm))
