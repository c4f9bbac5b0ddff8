"""What the readers of other tools' files share."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from frayprint.scenario import values
from frayprint.scenario.wording import ABILITIES
from frayprint.yamltree import Pairs, place_of

Draft = dict[str, Any]
# What a reader runs into when a file is not in the shape that its tool writes.
MISSHAPEN = (KeyError, IndexError, TypeError, AttributeError, ValueError)


_FIGURES: dict[str, Callable[[str], object]] = {
    "hp": values.hit_points,
    "ac": values.armour,
    "speed": values.distance,
    "cr": values.challenge,
    **dict.fromkeys(ABILITIES, values.score),
}
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])(.{1,400}?)(?<=[^\s*_])\1(?![\w*])")


def unmarked(text: object) -> str:
    """Markdown and line-break tags as the words that they show."""
    words = re.sub(r"<br ?/?>", "\n", str(text or ""))
    words = re.sub(r"!?\[([^\[\]\n]*)\]\((?:[^()\n]|\([^()\n]*\))*\)", r"\1", words)
    words = re.sub(r"`(?:dice: *)?([^`|\n]*)[^`\n]*`", r"\1", words)
    return _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", words)).strip()


def listing_of(parts: Iterable[object], joiner: str = ", ") -> str:
    return joiner.join(
        text for part in parts if (text := str(part or "").strip(" ,")) not in ("", "-", "—")
    )


def remarked(value: object, remark: object) -> str:
    """'15' and 'natural armor' as '15 (natural armor)'."""
    remark = str(remark or "").strip("() ")
    return listing_of(["" if value is None else str(value), f"({remark})" if remark else ""], " ")


def bonuses(pairs: Iterable[tuple[str, Any]]) -> str:
    """'Dex +4, Stealth +6'."""
    return listing_of(
        f"{(name[:3] if name.lower() in ABILITIES else name).replace('_', ' ').title()} "
        f"{'+' * str(bonus)[:1].isdigit()}{bonus}"
        for name, bonus in pairs
        if bonus is not None
    )


def speeds(modes: Mapping[str, Any]) -> str:
    """Walking first, from {"fly": 60, "hover": true, "walk": 30}."""
    return listing_of(
        mode
        if feet is True
        else f"{mode * (mode != 'walk')} {feet}{' ft.' * isinstance(feet, int)}"
        for mode, feet in sorted(modes.items(), key=lambda item: item[0] != "walk")
        if mode != "unit" and (feet or (mode == "walk" and feet is not None))
    )


def entry(name: object, text: object, usage: object = "") -> Draft:
    name = str(name or "").strip()
    return {
        "name": name if not usage or str(usage).lower() in name.lower() else remarked(name, usage),
        "text": text,
    }


def monster(draft: Mapping[str, Any]) -> Pairs:
    """Less its empty keys. A figure that is given in words is kept as a detail, since it is no mistake there."""
    found = Pairs(
        {key: value for key, value in draft.items() if value or type(value) in (int, float)}
    )
    found.place = place_of(draft.get("name"))
    for key in [key for key in _FIGURES if key in found]:
        try:
            _FIGURES[key](str(found[key]))
        except ValueError:
            if text := listing_of([found.pop(key)]):
                label = key.upper() if len(key) == 2 else key.title()
                found["details"] = {**found.get("details", {}), label: text}
    return found
