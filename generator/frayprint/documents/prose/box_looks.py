"""How each kind of box looks."""

from typing import NamedTuple

from frayprint.documents.design import Design
from frayprint.documents.prose.signs import Sign

# How much of its colour a wash has. The rest is the paper's white.
WASH_STRENGTH = 0.065
FULL_CHANNEL = 0xFF


class BoxLook(NamedTuple):
    """Colours are by their names in the theme."""

    fill: str | None = None
    # The fill is only a pale wash of its colour.
    is_washed: bool = False
    bar: str | None = None
    edge: str | None = None
    heading: str = "ink"
    sign: Sign | None = None
    # Its own title, among the words under `boxes`.
    title: str = ""
    # Smaller type marks an aside.
    is_aside: bool = True

    def fill_colour(self, design: Design) -> str | None:
        if self.fill is None:
            return None
        colour = design.colour(self.fill)
        if not self.is_washed:
            return colour
        darkness = (FULL_CHANNEL - level for level in bytes.fromhex(colour[1:]))
        return "#" + bytes(FULL_CHANNEL - round(dark * WASH_STRENGTH) for dark in darkness).hex()


QUOTE = BoxLook(bar="rule", is_aside=False)
CODE = BoxLook(fill="tint")

# The colour and the sign of each callout.
_CALLOUTS: dict[str, tuple[str, Sign]] = {
    "remark": ("board", "info"),
    "summary": ("board", "info"),
    "info": ("board", "info"),
    "todo": ("board", "tick"),
    "tip": ("hero", "info"),
    "success": ("hero", "tick"),
    "important": ("monster", "alert"),
    "question": ("option", "info"),
    "warning": ("option", "alert"),
    "caution": ("confl", "alert"),
    "failure": ("confl", "alert"),
    "danger": ("confl", "alert"),
    "error": ("confl", "alert"),
}
_OTHER_NAMES = {
    "abstract": "summary",
    "tldr": "summary",
    "hint": "tip",
    "check": "success",
    "done": "success",
    "help": "question",
    "faq": "question",
    "attention": "warning",
    "fail": "failure",
    "missing": "failure",
    "bug": "error",
    "cite": "quote",
}


def box_look(kind: str, accent: str) -> BoxLook:
    """A kind that we do not know is a sidebar."""
    kind = _OTHER_NAMES.get(kind, kind)
    if kind in _CALLOUTS:
        colour, sign = _CALLOUTS[kind]
        return BoxLook(colour, is_washed=True, bar=colour, heading=colour, sign=sign, title=kind)
    match kind:
        case "readaloud":
            return BoxLook(fill="tint", edge=accent, heading=accent, is_aside=False)
        case "example":
            return BoxLook(bar=accent, heading=accent, title=kind)
        case "ruling":
            return BoxLook(bar="rule", heading="muted", title=kind)
        case "quote":
            return QUOTE._replace(heading="muted")
    return BoxLook(fill="tint", heading=accent)
