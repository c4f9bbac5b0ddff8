"""The parts of a stat block that every reader of another tool's files puts together."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from frayprint.importers.drafts import ActionDraft, DraftFigure, ForeignRecord, MonsterDraft
from frayprint.scenario import measures, values
from frayprint.scenario.abilities import ABILITIES
from frayprint.yamltree import Pairs, place_of

SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")

_BLANKS = ("", "-", "—")
_ABBREVIATION_LETTERS = 3
_HIGHEST_RECHARGE_ROLL = 6
# Other games have an SRD too, so the word alone is not enough.
_SRD_AS_SOURCE = re.compile(
    r"(?:d&d )?(?:5e )?(?:5\.[12] )?(?:srd|system reference document)(?: v?5\.[12]| 5e)?"
)


class _FigureKind(NamedTuple):
    label: str
    read: Callable[[str], object]


_FIGURE_KINDS = {
    "hp": _FigureKind("HP", values.hit_points),
    "ac": _FigureKind("AC", values.armour),
    "speed": _FigureKind("Speed", measures.distance),
    "cr": _FigureKind("CR", values.challenge),
    **{ability: _FigureKind(ability.title(), values.score) for ability in ABILITIES},
}


def listing_of(parts: Iterable[object], joiner: str = ", ") -> str:
    """The parts that say something, joined."""
    texts = [str(part).strip(" ,") for part in parts if part]
    return joiner.join([text for text in texts if text not in _BLANKS])


def with_remark(value: object, remark: object) -> str:
    """'15' and 'natural armor' as '15 (natural armor)'."""
    parts = [] if value is None else [str(value)]
    if words := str(remark or "").strip("() "):
        parts.append(f"({words})")
    return listing_of(parts, " ")


def immunities(to_damage: object, to_conditions: object) -> str:
    return listing_of([to_damage, to_conditions], "; ")


def abbreviation(ability: str) -> str:
    return ability[:_ABBREVIATION_LETTERS].title()


def bonuses(pairs: Iterable[tuple[str, object]]) -> str:
    """'Dex +4, Stealth +6'."""
    return listing_of(_bonus(name, bonus) for name, bonus in pairs if bonus is not None)


def _bonus(name: str, bonus: object) -> str:
    label = abbreviation(name) if name.lower() in ABILITIES else name.replace("_", " ").title()
    sign = "+" if str(bonus)[:1].isdigit() else ""
    return f"{label} {sign}{bonus}"


def speeds(modes: ForeignRecord) -> str:
    """'30 ft., fly 60 ft., hover', from {"fly": 60, "hover": true, "walk": 30}."""
    parts = []
    if modes.get("walk") is not None:
        parts.append(_distance(modes["walk"]))
    for mode, speed in modes.items():
        if speed and mode not in ("walk", "unit"):
            parts.append(mode if speed is True else f"{mode} {_distance(speed)}")
    return listing_of(parts)


def _distance(speed: object) -> str:
    return f"{speed} ft." if isinstance(speed, int) else str(speed)


def recharge(lowest_roll: object) -> str:
    if lowest_roll == _HIGHEST_RECHARGE_ROLL:
        return f"Recharge {lowest_roll}"
    return f"Recharge {lowest_roll}–{_HIGHEST_RECHARGE_ROLL}"


def type_and_alignment(subtitle: str) -> MonsterDraft:
    """From 'Small humanoid, neutral evil', or from a type alone."""
    kind, _, last_part = subtitle.rpartition(", ")
    return {"type": kind, "alignment": last_part} if kind else {"type": last_part}


def ability_scores(scores: Mapping[str, DraftFigure]) -> MonsterDraft:
    return {
        "strength": scores.get("strength"),
        "dexterity": scores.get("dexterity"),
        "constitution": scores.get("constitution"),
        "intelligence": scores.get("intelligence"),
        "wisdom": scores.get("wisdom"),
        "charisma": scores.get("charisma"),
    }


def action(name: object, text: str, usage: object = "") -> ActionDraft:
    """`usage`, such as '3/Day', joins the name unless it is there already."""
    title = str(name or "").strip()
    if usage and str(usage).lower() not in title.lower():
        title = with_remark(title, usage)
    return {"name": title, "text": text}


def monster(draft: MonsterDraft) -> Pairs:
    """The draft as if it were typed in our YAML, less its empty keys."""
    pairs = Pairs({key: value for key, value in draft.items() if _is_stated(value)})
    pairs.place = place_of(draft.get("name"))
    # A monster with a base has that one's notice.
    if "based_on" not in pairs and (version := _srd_named(draft.get("source"))):
        pairs.setdefault("srd", version)
    # A figure in words, such as 'half its summoner's', is no mistake there: it becomes a detail.
    for key, kind in _FIGURE_KINDS.items():
        if key in pairs and not _is_readable(str(pairs[key]), kind):
            words = listing_of([pairs.pop(key)])
            if words:
                pairs["details"] = {**pairs.get("details", {}), kind.label: words}
    return pairs


def _srd_named(source: object) -> str:
    """'5.1' for a source such as '5e SRD'."""
    words = str(source).lower()
    if "5" not in words or not _SRD_AS_SOURCE.fullmatch(words):
        return ""
    return "5.2" if "5.2" in words else "5.1"


def picture_link(link: object) -> str:
    """With its place, since it is relative to the file that names it."""
    return link if isinstance(link, str) else ""


def _is_stated(value: object) -> bool:
    """A zero is stated, but False is not."""
    return bool(value) or type(value) in (int, float)


@lru_cache(maxsize=1024)
def _is_readable(figure: str, kind: _FigureKind) -> bool:
    """The same scores and speeds recur all through a file."""
    try:
        kind.read(figure)
    except ValueError:
        return False
    return True
