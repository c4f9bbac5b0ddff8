"""What the protocol and the chase sheet both print."""

from frayprint.layout.flow import Slab, hung, spaced
from frayprint.layout.text import label, width_of
from frayprint.rules.confl import hate
from frayprint.rules.confl.numbers import Rules
from frayprint.scenario.creatures import Hero
from frayprint.sheets.furniture import tick_boxes
from frayprint.sheets.kit import Kit
from frayprint.words import joined


def about(kit: Kit, hero: Hero, rules: Rules) -> str:
    last = hate.last_ancestry(hero, rules) if rules.order_by == "class" else None
    hp = kit.words("protocol.hp", hp=hero.hp.value) if hero.hp and rules.order_by == "hp" else ""
    ancestry = last and kit.words.get(f"ancestries.{last}", hero.ancestry)
    return joined((hero.class_text, hp, ancestry, hero.late and kit.words("protocol.late")), " · ")


def _tally_indent(kit: Kit) -> float:
    titles = (kit.words(key).upper() for key in ("protocol.rounds", "protocol.volleys"))
    return min(30, max(width_of(title, kit.style("label", "bold", "muted")) for title in titles) + 2.5)


def tally(kit: Kit, title: str, labels: list[str], width: float, tinted: bool = False) -> list[Slab]:
    style = kit.style("label", "bold", "muted")
    indent = _tally_indent(kit)
    return spaced(
        hung(label(title.upper(), style, 0, 3.2), tick_boxes(kit, labels, width - indent, 4.9, 5.5, tinted), indent),
        1.2,
    )


def round_tally(kit: Kit, width: float) -> list[Slab]:
    count = min(12, int((width - _tally_indent(kit)) // 5.5))
    return tally(kit, kit.words("protocol.rounds"), [str(n + 1) for n in range(count)], width)
