"""What the protocol and the chase sheet both print."""

from frayprint.documents.design import Design
from frayprint.documents.frame import tick_boxes
from frayprint.scenario.creatures import Hero
from frayprint.systems.confl.rules import hate
from frayprint.systems.confl.settings import ConflSettings
from frayprint.typeset.flow import Slab, hang_mark, with_gap
from frayprint.typeset.text import label, width_of
from frayprint.words import join_parts


def about(design: Design, hero: Hero, rules: ConflSettings) -> str:
    last = hate.last_ancestry(hero, rules) if rules.order_by == "class" else None
    hp = design.words("protocol.hp", hp=hero.hp.value) if hero.hp and rules.order_by == "hp" else ""
    ancestry = last and design.words.get(f"ancestries.{last}", hero.ancestry)
    return join_parts(
        (hero.class_text, hp, ancestry, hero.late and design.words("protocol.late")), " · "
    )


def _tally_indent(design: Design) -> float:
    titles = (design.words(key).upper() for key in ("protocol.rounds", "protocol.volleys"))
    return min(
        30, max(width_of(title, design.style("label", "bold", "muted")) for title in titles) + 2.5
    )


def tally(
    design: Design, title: str, labels: list[str], width: float, tinted: bool = False
) -> list[Slab]:
    style = design.style("label", "bold", "muted")
    indent = _tally_indent(design)
    return with_gap(
        hang_mark(
            label(title.upper(), style, 0, 3.2),
            tick_boxes(design, labels, width - indent, 4.9, 5.5, tinted),
            indent,
        ),
        1.2,
    )


def round_tally(design: Design, width: float) -> list[Slab]:
    count = min(12, int((width - _tally_indent(design)) // 5.5))
    return tally(design, design.words("protocol.rounds"), [str(n + 1) for n in range(count)], width)
