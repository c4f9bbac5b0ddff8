"""The board as a figure, with markers and their moves."""

from frayprint.layout.flow import Slab, paragraph
from frayprint.layout.shapes import circle, curved_arrow
from frayprint.layout.text import Span, centred
from frayprint.live.plain import Facts
from frayprint.page import Group, Item
from frayprint.rules.board.numbers import Rules
from frayprint.rules.board.opening import on_scale
from frayprint.sheets.board.dial import SCALE_ROOM, Dial
from frayprint.sheets.kit import WHITE, Kit

LARGEST = 120.0


def _marks(names: list[str]) -> list[str]:
    """Initials if they tell the markers apart, and otherwise numbers."""
    initials = [name[:1].upper() for name in names]
    return initials if len(set(initials)) == len(names) else [str(n + 1) for n in range(len(names))]


def board(kit: Kit, rules: Rules, spec: Facts, width: float) -> Slab | None:
    """None if it needs more width."""
    reach = min(width, LARGEST) / 2
    dial = Dial(kit, rules, reach - SCALE_ROOM, hub=0.6)
    ring, markers, moves = dial.ring, spec["markers"], spec["moves"]
    if ring.width_at(dial.centre_radius) < 1.9 * len(str(rules.costs.simple)):
        return None
    lanes = ring.discs(3.6)
    colours = [kit.colour(name) for name in kit.theme.hero_colours if name not in ("blue", "white")]
    arrows: list[Item] = []
    discs: list[Item] = []
    key: list[Span] = []
    taken: dict[int, list[int]] = {}
    for number, (name, mark) in enumerate(zip(markers, _marks(list(markers)), strict=True)):
        start, steps, colour = markers[name], moves.get(name, 0), colours[number % len(colours)]
        # A marker takes the outermost lane that is free along its whole move.
        path = [square % ring.squares for square in range(start, start + min(steps, ring.squares) + 1)]
        free = [lane for lane in range(len(lanes)) if all(lane not in taken.get(square, ()) for square in path)]
        free = free or [lane for lane in range(len(lanes)) if lane not in taken.get(path[0], ())]
        if free and lanes[free[0]][1] >= 0.75 * len(mark) + 0.6:
            distance, radius = lanes[free[0]]
            for square in path:
                taken.setdefault(square, []).append(free[0])
            discs += [
                circle(ring.point(start, distance), radius, fill=colour),
                *centred(mark, kit.style(max(6, min(9, radius * 2.9)), "bold", WHITE), ring.point(start, distance)),
            ]
            if steps:
                arrows.append(
                    circle(
                        ring.point(start + steps, distance),
                        radius,
                        stroke=colour,
                        fill=WHITE,
                        weight=0.7,
                        dash=(1.5, 1),
                    )
                )
                arrows += curved_arrow(
                    distance,
                    ring.angle(start),
                    ring.angle(start + (steps % ring.squares or ring.squares) - 0.3),
                    colour,
                    1.1,
                )
        where = kit.words(
            "figure.moves" if steps else "figure.stands", name=name, count=steps, square=on_scale(start, rules)
        )
        key += [(f"{mark}\u00a0", kit.style("small", "bold", colour)), (f"{where}    ", kit.style("small"))]
    items: list[Item] = [
        Group([*dial.squares(is_star_taken=True), *dial.scale(), *dial.direction(), *arrows, *discs], width / 2, reach)
    ]
    items += [Group(dial.costs(), width / 2, reach)] if dial.centre_radius > 20 else []
    y = 2 * reach + 0.5
    for slab in paragraph(key, width, align="centre"):
        items.append(Group(slab.items, 0, y))
        y += slab.height
    return Slab(y, items)
