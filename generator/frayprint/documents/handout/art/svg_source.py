"""Reads a stranger's SVG, and takes out all that points outside it."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from frayprint import limits
from frayprint.documents.handout.art.own_svg import LARGEST_NUMBER
from frayprint.paper import PIXEL, length_in_mm
from frayprint.typeset.page import Size

# Millimetres: what a browser gives a picture that states no size.
USUAL_SIZE = Size(79.4, 39.7)

_NAMESPACE = "{http://www.w3.org/2000/svg}"
_OWN_ELEMENT = re.compile(r"#[^/\\]*")
_PASTED_PIXELS = re.compile(r"data:image/(?:png|jpe?g|gif|webp);base64,.*", re.S)
# Illustrator names addresses so. An entity that is long, or names others, can fill the memory.
_HARMLESS_ENTITY = re.compile(rb"""<!ENTITY\s+[\w.-]+\s+(?:"[^"&%<]{0,200}"|'[^'&%<]{0,200}')""")


def parse_svg(content: bytes) -> Element | None:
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


def natural_size(root: Element) -> Size:
    """Gives the picture a `viewBox` if it has none, so that it can be drawn at any size."""
    width, height = (length_in_mm(root.get(side, "")) for side in ("width", "height"))
    if view := _view_size(root):
        width = width or (height * view.width / view.height if height else view.width * PIXEL)
        return Size(width, height or width * view.height / view.width)
    size = Size(width or USUAL_SIZE.width, height or USUAL_SIZE.height)
    root.set("viewBox", f"0 0 {size.width / PIXEL} {size.height / PIXEL}")
    return size


def _view_size(root: Element) -> Size | None:
    try:
        _, _, across, down = map(float, root.get("viewBox", "").replace(",", " ").split())
    except ValueError:
        return None
    is_sound = all(1 / LARGEST_NUMBER < side < LARGEST_NUMBER for side in (across, down))
    return Size(across, down) if is_sound else None


def drop_references(root: Element) -> int:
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
