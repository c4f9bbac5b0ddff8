"""Classes, an id and CSS, however they were typed: in a tag, after `{{`, or in braces."""

import re
from typing import NamedTuple

from frayprint.documents.markdown.nodes import Attributes, Node
from frayprint.patterns import lazy_pattern

_PART = lazy_pattern(
    r"([#.]?[\w-]++)(?:([:=]) ?"
    r"""((?:"[^"]*+"|'[^']*+'|\([^()]*+\)|[^\s,;"'(]|(?<=\d),(?=\d)| (?=%))*+))?[\s,;]*+"""
)
_CSS_PROPERTY = lazy_pattern(
    r"--.+|(?:min-|max-)?(?:width|height)|top|left|right|bottom|position|float|clear|display|color"
    r"|opacity|filter|z-index|(?:margin|padding|border|background|font|text|column|line|letter|mix"
    r"|transform|vertical|white|box|break|page|object|shape|list|overflow)(?:-[a-z-]+)?"
)
_LENGTH = lazy_pattern(r"(\d{1,6}(?:[.,]\d{1,6})?|\.\d{1,6}) ?(%|mm|cm|in|pt|px|r?em|)")
MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72, "px": 25.4 / 96, "em": 3.5}
_SWEDISH = {"bredd": "width", "höjd": "height", "helsida": "full-page", "bred": "wide"}
_FULL_PAGE = ("full-page", "fullpage", "full_page")
BOX_CLASSES = {
    "note": "note",
    "descriptive": "readaloud",
    "readaloud": "readaloud",
    "read-aloud": "readaloud",
    "sidebar": "sidebar",
    "example": "example",
    "ruling": "ruling",
    "warning": "warning",
}
_ALIGNS = {"center": "centre", "centre": "centre", "right": "right"}


class Look(NamedTuple):
    classes: tuple[str, ...]
    # CSS properties, and a tag's other attributes.
    values: dict[str, str]
    id: str
    typed: str

    @property
    def is_wide(self) -> bool:
        return "wide" in self.classes or self.values.get("column-span") == "all"

    @property
    def align(self) -> str:
        named = (name.removeprefix("text-") for name in self.classes)
        choices = (self.values.get("text-align", ""), self.values.get("align", ""), *named)
        return next((_ALIGNS[name.lower()] for name in choices if name.lower() in _ALIGNS), "")

    @property
    def box_kind(self) -> str:
        return next((BOX_CLASSES[name] for name in self.classes if name in BOX_CLASSES), "")

    def has_more_than(self, *obeyed: str) -> bool:
        return any(name not in obeyed for name in (*self.classes, *self.values))


def read_look(text: str, typed: str) -> Look | None:
    """From the like of `wide,#id,color:red` and `#id .wide width=60%`."""
    classes, values, id = [], {}, ""
    text = text.strip()
    position = 0
    while position < len(text):
        part = _PART.match(text, position)
        if not part:
            return None
        position = part.end()
        name = _SWEDISH.get(part[1], part[1])
        if part[2]:
            values[name.lower()] = part[3].strip("\"'“”")
        elif name.startswith("#"):
            id = name[1:]
        else:
            classes.append(name.removeprefix("."))
    return Look(tuple(classes), values, id, typed)


def read_injection(typed: str, is_expected: bool) -> Look | None:
    """From text in braces. Unless it `is_expected` there, it must be unlike any prose."""
    text = typed[1:-1]
    if text.startswith(":"):
        return read_look(text.strip(":"), typed)
    look = read_look(text, typed)
    if not look or not text.strip():
        return None
    is_plain = bool(re.match(r"#[^\W\d]|#\w*[^\W\d]|\.[a-z]|wide$", text.strip()))
    has_css = ": " not in text and any(map(_CSS_PROPERTY.fullmatch, look.values))
    return look if is_expected or is_plain or has_css else None


def length(typed: str) -> str:
    """In per cent or millimetres, or nothing if it is no length. A bare number is pixels."""
    found = _LENGTH.fullmatch(typed.strip().lower())
    if not found or not (number := float(found[1].replace(",", "."))):
        return ""
    if found[2] == "%":
        return f"{number:g}%"
    return f"{number * MILLIMETRES[found[2].removeprefix('r') or 'px']:.2f}mm"


def style_picture(picture: Node, look: Look) -> bool:
    """Tells whether all of the look could be obeyed."""
    sizes: Attributes = {
        side: length(look.values[side]) for side in ("width", "height") if side in look.values
    }
    wanted: Attributes = {
        **sizes,
        "wide": look.is_wide,
        "full-page": any(name in look.classes for name in _FULL_PAGE),
    }
    picture.attrs.update({name: value for name, value in wanted.items() if value})
    has_more = look.has_more_than(*wanted, *_FULL_PAGE, "src", "alt", "title")
    return all(sizes.values()) and not has_more
