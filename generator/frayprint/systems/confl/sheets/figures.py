"""CONFL's figures: a protocol filled in with pencil, and the picture of ranks and mêlée groups."""

from collections.abc import Sequence

from frayprint.documents.design import WHITE, Design
from frayprint.systems.confl.sheets.protocol import LETTERS
from frayprint.templating.plain import Facts
from frayprint.typeset.flow import Slab, height_of, paragraph, shrink_to_fit, stack, stack_centred
from frayprint.typeset.page import Box, Group, Item
from frayprint.typeset.shapes import circle, cross, line, rectangle, regular
from frayprint.typeset.text import Measured, centred_label, label

DOT, CHIP, CHIP_GAP = 4.3, 5.6, 1.3


def _longest(design: Design, names: Sequence[str], size: float) -> float:
    return max(
        (Measured([(name, design.style(size, "bold"))]).longest_word for name in names), default=0
    )


def protocol(design: Design, spec: Facts, width: float) -> Slab | None:
    """None if it needs more width."""
    fight, pencil, rule, ink = (
        spec["fight"],
        design.colour("pencil"),
        design.colour("rule"),
        design.colour("ink"),
    )
    heroes, monsters = fight["heroes"], fight["monsters"]
    names = min(30.0, _longest(design, heroes, 8.5) + 3)
    left = names + DOT * len(LETTERS) + 1
    each = min(20.0, (width - left) / max(1, len(monsters)))
    if each < 9:
        return None
    right, y = left + each * max(1, len(monsters)), 0.0
    items: list[Item] = []
    for hero in heroes:
        name = shrink_to_fit(hero, design.style(7, "bold"), (8.5, 7), names - 1.5, 5, "left")
        height = max(6, height_of(name) + 1)
        items += [
            stack_centred(name, Box(0.5, y, names - 1.5, height)),
            line(0, y + height, right, y + height, rule),
        ]
        dots = {dot[0]: dot[1:] for dot in spec["dots"].get(hero, ())} | (
            {} if hero in fight["back"] else {"F": ""}
        )
        for index, letter in enumerate(LETTERS):
            centre = (names + (index + 0.5) * DOT, y + height / 2)
            items.append(circle(centre, 1.6, stroke=rule))
            items += [circle(centre, 1.3, fill=pencil)] if letter in dots else []
            items += (
                [line(centre[0] - 0.8, centre[1], centre[0] + 0.8, centre[1], WHITE, 1)]
                if dots.get(letter) == "-"
                else []
            )
        mates = next((group for group in fight["groups"] if hero in group), ())
        items += [
            cross((left + (n + 0.5) * each, y + height / 2), 1.6, pencil, 1.1)
            for n, name in enumerate(monsters)
            if name in mates
        ]
        y += height
    heads = [
        paragraph([(hp or " ", design.style(11, "bold"))], each - 0.6, align="centre")
        + paragraph([(name, design.style(6))], each - 0.6, align="centre", leading=1.05)
        for name, hp in monsters.items()
    ]
    band = Box(0, y, right, max([8, *(height_of(head) + 1.6 for head in heads)]))
    notes = [
        paragraph(
            [("\n".join(spec["damage"].get(name, ())), design.style(7.5, "italic", "pencil"))],
            each - 0.6,
            align="centre",
        )
        for name in monsters
    ]
    bottom = band.bottom + max([6, *(height_of(note) + 2 for note in notes)])
    items.insert(0, rectangle(band, fill=design.colour("tint")))
    for index, letter in enumerate(LETTERS):
        items += centred_label(
            letter,
            design.style(11, "title", "confl" if letter in "CON" else "ink"),
            (names + (index + 0.5) * DOT, y + 3.2),
        )
    for index, (head, note) in enumerate(zip(heads, notes, strict=True)):
        x = left + index * each
        items += [
            stack(head, Box(x + 0.3, y + 0.6, each - 0.6, band.height)),
            stack(note, Box(x + 0.3, band.bottom + 1, each - 0.6, bottom - band.bottom)),
        ]
        items.append(line(x + each, 0, x + each, bottom, rule))
    items += [line(0, at, right, at, ink, 0.7) for at in (0, y, band.bottom, bottom)]
    return Slab(
        bottom, [Group([*items, line(left, 0, left, bottom, ink, 0.7)], (width - right) / 2)]
    )


class _Ranks:
    """Monsters above and heroes below, in four lanes. Where anyone stands along a lane means nothing."""

    def __init__(self, design: Design, spec: Facts) -> None:
        self.design, self.fight, self.hit = design, spec["fight"], spec["hit"]
        everyone = [*self.fight["heroes"], *self.fight["monsters"]]
        self.chip = max(11.0, min(26.0, _longest(design, everyone, 7) + 2.4))
        self.texts = {
            name: paragraph(
                [(name, design.style(7, "bold"))], self.chip - 1.2, align="centre", leading=1
            )
            for name in everyone
        }
        self.height = max(CHIP, *(height_of(text) + 1.6 for text in self.texts.values()))

    def drawn(self, name: str, x: float, y: float) -> list[Item]:
        design, box, is_hero = (
            self.design,
            Box(x, y, self.chip, self.height),
            name in self.fight["heroes"],
        )
        colour = design.colour("hero" if is_hero else "monster")
        items: list[Item] = [
            rectangle(box, 2.6 if is_hero else 0.3, stroke=colour, fill=WHITE, weight=0.9),
            stack_centred(self.texts[name], box.inset(0.6, 0)),
        ]
        if name in self.hit:
            burst = (box.right - 0.2, box.y - 0.5)
            items.append(
                regular(burst, 1.9, 8, dent=0.55, fill=design.colour("confl"), stroke=WHITE)
            )
        return items

    def row(self, names: Sequence[str], x: float, y: float, width: float) -> list[Item]:
        x += (width - len(names) * (self.chip + CHIP_GAP) + CHIP_GAP) / 2
        return [
            item
            for n, name in enumerate(names)
            for item in self.drawn(name, x + n * (self.chip + CHIP_GAP), y)
        ]

    def block(
        self, names: Sequence[str], across: int, x: float, y: float, width: float
    ) -> list[Item]:
        rows = (names[first : first + across] for first in range(0, len(names), across))
        return [
            item
            for n, row in enumerate(rows)
            for item in self.row(row, x, y + n * (self.height + CHIP_GAP), width)
        ]

    def depth(self, count: int, across: int) -> float:
        return max(1, -(-count // across)) * (self.height + CHIP_GAP) - CHIP_GAP


def groups(design: Design, spec: Facts, width: float) -> Slab | None:
    ranks, fight, words = _Ranks(design, spec), spec["fight"], design.words
    grouped = {name for group in fight["groups"] for name in group} | set(fight["back"])
    fronts = [
        *fight["groups"],
        *([name] for name in (*fight["heroes"], *fight["monsters"]) if name not in grouped),
    ]
    sides = [
        ([n for n in group if n in fight["monsters"]], [n for n in group if n in fight["heroes"]])
        for group in fronts
    ]
    pitch = ranks.chip + CHIP_GAP
    # Groups grow deeper until they stand side by side.
    across = next(
        (
            n
            for n in (4, 3, 2, 1)
            if sum(min(n, max(map(len, pair))) * pitch + 3.4 for pair in sides) <= width
        ),
        None,
    )
    if across is None:
        return None
    small, per_lane = design.style("label", "bold", "muted"), int(width // pitch)
    items: list[Item] = []

    def back_rank(side: str, y: float) -> float:
        names = [name for name in fight["back"] if name in fight[side]]
        lane = Box(0, y, width, 5.5 + (ranks.depth(len(names), per_lane) + 1 if names else -1))
        items.extend(
            [
                rectangle(lane, fill=design.colour("tint")),
                *label(words(f"figure.{side}_back").upper(), small, 1.2, y + 3),
            ]
        )
        items.extend(ranks.block(names, per_lane, 0, y + 4.6, width))
        return lane.bottom

    top = back_rank("monsters", 0)
    items += label(words("figure.front").upper(), small, 1.2, top + 3.4)
    upper, lower = (
        ranks.depth(max((len(pair[n]) for pair in sides), default=0), across) for n in (0, 1)
    )
    widths = [min(across, max(map(len, pair))) * pitch + 1.7 for pair in sides]
    gap, y = (width - sum(widths)) / max(1, len(sides)), top + 7
    x = gap / 2
    for (monsters, heroes), room in zip(sides, widths, strict=True):
        own = ranks.depth(len(monsters), across)
        if len(monsters) + len(heroes) > 1:
            ring = Box(x, y + upper - own - 1.8, room, own + ranks.depth(len(heroes), across) + 6.1)
            items.append(
                rectangle(ring, 2.5, stroke=design.colour("muted"), weight=0.6, dash=(2, 1.5))
            )
        items += ranks.block(monsters, across, x, y + upper - own, room) + ranks.block(
            heroes, across, x, y + upper + 2.5, room
        )
        x += room + gap
    return Slab(back_rank("heroes", y + upper + lower + 7), items)
