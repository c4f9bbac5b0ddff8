"""Lengths in any unit, as feet."""

import re
from functools import lru_cache

# The games' own rates: 1.5 m and a square are both 5 ft.
_FEET_IN = {
    "foot|feet|ft|fot|pies|pieds|piedi|fuß|фт|фут[а-я]*|['’′]": 1.0,
    "met(?:er|re|ro)s?|m|м": 10 / 3,
    "yards?|yds?": 3.0,
    "squares?|sq|rutor|ruta": 5.0,
    "miles?": 5280.0,
}
# Parts of patterns, for text in lower case. Neither has a group.
NUMBER = r"(?:\d{1,3}(?:[ ,\u00a0\u202f]\d{3})+|\d{1,5}(?:[.,]\d{1,2})?)(?!\d)"
UNIT = rf"(?:{'|'.join(_FEET_IN)})s?(?![^\W\d])"


@lru_cache(maxsize=256)
def to_feet(number: str, unit: str | None) -> int:
    """Of what `NUMBER` and `UNIT` match. With no unit, the number is feet already."""
    digits = re.sub(r"[ ,\u00a0\u202f](?=\d{3})", "", number).replace(",", ".")
    rates = (rate for names, rate in _FEET_IN.items() if re.fullmatch(f"(?:{names})s?", unit or ""))
    return round(float(digits) * next(rates, 1))
