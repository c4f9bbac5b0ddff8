"""The figures that a template asks for, as plain data, and the way back from that to a drawing."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypedDict

from frayprint.systems.confl.arguments import (
    check_skirmish,
    read_combatants,
    read_dots,
    read_hero,
    read_monster,
)
from frayprint.systems.confl.rules.skirmish import Skirmish
from frayprint.templating.plain import Facts, figure

if TYPE_CHECKING:
    from frayprint.documents.drawing import Drawing


class PlainFight(TypedDict):
    """A `Skirmish` as a template holds it."""

    heroes: list[str]
    monsters: dict[str, str]
    groups: list[list[str]]
    back: list[str]


def fight(
    heroes: Sequence[object],
    monsters: Mapping[str, object],
    groups: Sequence[Sequence[object]] = (),
    back: Sequence[object] = (),
) -> PlainFight:
    """`monsters` has each one's starting HP."""
    plain = PlainFight(
        heroes=_texts(heroes),
        monsters={str(name): "" if hp is None else str(hp) for name, hp in dict(monsters).items()},
        groups=[_texts(group) for group in groups if group],
        back=_texts(back),
    )
    read_fight(plain)
    return plain


def protocol(
    fight: PlainFight,
    dots: Mapping[str, str] | None = None,
    damage: Mapping[str, object] | None = None,
    caption: str = "",
    wide: bool = False,
) -> Facts:
    skirmish = read_fight(fight)
    dots_by_hero = {
        read_hero(name, skirmish): sorted(read_dots(typed))
        for name, typed in dict(dots or {}).items()
    }
    notes_by_monster = {
        read_monster(name, skirmish): _texts(notes if isinstance(notes, list | tuple) else [notes])
        for name, notes in dict(damage or {}).items()
    }
    details = {"fight": fight, "dots": dots_by_hero, "damage": notes_by_monster}
    return figure("confl", "protocol", details, caption, wide)


def groups(
    fight: PlainFight, hit: Sequence[str] = (), caption: str = "", wide: bool = False
) -> Facts:
    details = {"fight": fight, "hit": list(read_combatants(hit, read_fight(fight)))}
    return figure("confl", "groups", details, caption, wide)


def read_fight(plain: PlainFight) -> Skirmish:
    """Checked each time, since a template may have changed it or made it by hand."""
    skirmish = Skirmish(
        heroes=tuple(_texts(plain["heroes"])),
        monsters={str(name): str(hp) for name, hp in plain["monsters"].items()},
        groups=tuple(tuple(_texts(group)) for group in plain["groups"]),
        back=tuple(_texts(plain["back"])),
    )
    check_skirmish(skirmish)
    return skirmish


def read_figure(name: str, details: Facts) -> Drawing:
    """The drawing that `protocol` or `groups` asked for."""
    # The sandbox imports this module too, and should start without the typesetter.
    from frayprint.systems.confl.figures.groups import GroupsFigure
    from frayprint.systems.confl.figures.protocol import ProtocolFigure

    skirmish = read_fight(details["fight"])
    if name == "protocol":
        return ProtocolFigure(skirmish, details["dots"], details["damage"])
    return GroupsFigure(skirmish, details["hit"])


def _texts(values: Sequence[object]) -> list[str]:
    return [str(value) for value in values]
