"""The sizes that can be printed on, as width and height in millimetres."""

import re

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
}
# A handout may have these too, or any other size within the two lengths below.
TRIM_SIZES = {**PAPERS, "a6": (105.0, 148.0), "b5": (176.0, 250.0), "digest": (139.7, 215.9)}
SHORTEST_SIDE = 85
LONGEST_SIDE = 600
BOARD_SIZES = {"a4": PAPERS["a4"], "a3": PAPERS["a3"], "a2": (420.0, 594.0)}
CARD_SIZES = {"poker": (63.0, 88.0), "bridge": (57.0, 89.0), "tarot": (70.0, 120.0)}
SMALLEST_CARD = (44, 60)

MM_PER_INCH = 25.4
POINTS_PER_INCH = 72
PIXEL = MM_PER_INCH / 96
_MM_IN_UNIT = {"mm": 1, "cm": 10, "pt": MM_PER_INCH / POINTS_PER_INCH, "px": PIXEL}
_MM_IN_UNIT |= dict.fromkeys(("in", "inch", "inches", "tum", '"', "”", "″"), MM_PER_INCH)
_LENGTH = re.compile(r"\s*(\d{1,9}(?:[.,]\d{1,20})?|\.\d{1,20})\s*([a-z\"”″]*)\s*")


def length_in_mm(typed: str, usual_unit: str = "px") -> float | None:
    """Such as '40mm' or '1,5 in'. None for nothing at all, and for what is no length."""
    found = _LENGTH.fullmatch(typed.lower())
    if not found or (unit := found[2] or usual_unit) not in _MM_IN_UNIT:
        return None
    return float(found[1].replace(",", ".")) * _MM_IN_UNIT[unit] or None


def trim_size(typed: str) -> tuple[float, float] | None:
    """By its name, or as '148x210' or '6x9in'. None if it is neither, or out of bounds."""
    if named := TRIM_SIZES.get(typed.strip().lower()):
        return named
    across, _, down = typed.lower().replace("×", "x").partition("x")
    last = _LENGTH.fullmatch(down)
    unit = last[2] if last and last[2] else "mm"
    width, height = (round(length_in_mm(side, unit) or 0, 3) for side in (across, down))
    is_within_bounds = min(width, height) >= SHORTEST_SIDE and max(width, height) <= LONGEST_SIDE
    return (width, height) if is_within_bounds else None
