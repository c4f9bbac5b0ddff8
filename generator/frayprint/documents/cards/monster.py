"""A monster's card. Its text is printed as written; the bestiary's figures are put in our own words."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frayprint.documents import action_words as actions
from frayprint.documents.cards.face import Card, Fit
from frayprint.documents.cards.glosses import Gloss, GlossedMonster
from frayprint.documents.design import Design
from frayprint.scenario.creatures import SECTIONS, Action, modifier
from frayprint.scenario.night import Fight, Foe, letter, letter_ranges, with_count
from frayprint.scenario.wording import ABILITIES, bare_name
from frayprint.templating.plain import signed
from frayprint.typeset.flow import Slab, hang_mark, paragraph
from frayprint.typeset.page import POINT, Box, Item
from frayprint.typeset.shapes import line, rectangle
from frayprint.typeset.text import Span, label, width_of
from frayprint.words import join_parts

_BEFORE_FIGURE = re.compile(r" (?=[-+−]\d|ft\b|\d+$)")


class _Entry(NamedTuple):
    name: str
    text: str
    gloss: Gloss


class StatBlock:
    def __init__(self, design: Design, glossed: GlossedMonster, in_play: str = "") -> None:
        monster = glossed.monster
        self.design, self.words, self.monster = design, design.words, monster
        words, speed = design.words, monster.speed
        self.figures = self._named(
            ac=monster.ac and str(monster.ac),
            speed=speed and actions.distance(speed, words),
            cr=monster.cr,
            combat_skill=monster.combat_skill is not None and str(monster.combat_skill),
            in_play=in_play,
        )
        self.scores = [
            (words(f"ability.{key}"), score)
            for key in ABILITIES
            if (score := getattr(monster, key)) is not None
        ]
        dice = re.sub(r"^\((.*)\)$", r"\1", monster.hp.remark) if monster.hp else ""
        self.lines = self._named(
            hit_dice=words.dice(dice) if monster.srd else dice,
            **{
                key: words.term(getattr(monster, key))
                for key in ("saves", "skills", "vulnerable", "resistant", "immune", "senses")
            },
            languages=words.term(monster.languages, is_names=True),
        )
        self.lines += [(name, words.term(text)) for name, text in monster.details.items()]
        self.sections = {
            key: list(map(self._entry, getattr(monster, key), glossed.glosses[key]))
            for key in SECTIONS
        }

    def _named(self, **texts: object) -> list[tuple[str, str]]:
        return [(self.words(f"monster.{key}"), str(text)) for key, text in texts.items() if text]

    def _entry(self, action: Action, gloss: Gloss) -> _Entry:
        text, name = actions.as_written(action, self.words), action.name
        if self.monster.srd and not action.text:
            reminder = self.words.get(f"reminders.{bare_name(name).replace(' ', '_').lower()}", "")
            lead, newline, listed = text.partition("\n")
            text = (
                join_parts(
                    (lead, reminder or (action.see_srd and self.words("monster.see_srd"))), " "
                )
                + newline
                + listed
            )
            name = re.sub(
                r"Costs (\d) Actions", lambda cost: self.words("monster.costs", count=cost[1]), name
            )
        return _Entry(name, text, gloss)

    @property
    def length(self) -> int:
        """Characters, with half a line for each paragraph's ragged end and for each score."""
        texts = [
            *(a + b for a, b in self.lines),
            *(e.name + e.text for entries in self.sections.values() for e in entries),
        ]
        return 18 * len(self.scores) + sum(
            len(text) + 18 * (1 + text.count("\n")) for text in (*texts, self.monster.description)
        )

    def _cells(
        self, cells: Sequence[tuple[str, str]], width: float, size: float, is_tinted: bool
    ) -> Slab | None:
        """Labels over their values, side by side; None if they are too long for that."""
        small, large = self.design.style(6, "bold", "muted"), self.design.style(size, "bold")
        needs = [
            max(width_of(name.upper(), small), width_of(value, large)) for name, value in cells
        ]
        if (spare := (width - sum(needs)) / len(cells)) < 0.9:
            return None
        pad = 0.9 if size > 8 else 0.35
        height = 2.3 + size * POINT + 2 * pad
        items: list[Item] = (
            [rectangle(Box(0, 0, width, height), fill=self.design.colour("tint"))]
            if is_tinted
            else []
        )
        is_even, x = max(needs) + 0.6 < width / len(cells), 0.0
        for (name, value), need in zip(cells, needs, strict=True):
            share = width / len(cells) if is_even else need + spare
            items += label(name.upper(), small, x + share / 2, pad + 1.8, "centre")
            items += label(value, large, x + share / 2, height - pad - 0.45, "centre")
            x += share
        return Slab(height, items, gap=0.7, keep=True)

    def _run_in(self, pairs: Sequence[tuple[str, str]], width: float, fit: Fit) -> list[Slab]:
        bold, plain = self.design.style(fit.size, "bold"), self.design.style(fit.size)
        # Neither a label nor a bonus is left alone at the end or start of a line.
        texts = ((f"{name}\u00a0", _BEFORE_FIGURE.sub("\u00a0", text)) for name, text in pairs)
        spans = [span for name, text in texts for span in ((name, bold), (f"{text}   ", plain))]
        return paragraph(spans, width, gap=0.3, leading=fit.leading)

    def _top(self, width: float, fit: Fit) -> Iterator[Slab]:
        is_5e = len(self.scores) == len(ABILITIES)
        # In 5e the modifier is what is used, so the score goes with the label.
        scores = [
            (f"{name} {n}", signed(modifier(n))) if is_5e else (name, str(n))
            for name, n in self.scores
        ]
        figures, lines = self.figures if is_5e else self.figures + scores, self.lines
        if not fit.is_compact:
            # A long figure, such as several speeds, gets a line of its own.
            lines = [pair for pair in figures if len(pair[1]) > 9] + lines
            figures = [pair for pair in figures if len(pair[1]) <= 9]
        cells = (
            figures
            and not fit.is_compact
            and self._cells(figures, width, fit.size + 2.5, is_tinted=False)
        )
        yield from [cells._replace(gap=0)] if cells else self._run_in(figures, width, fit)
        if is_5e:
            cells = self._cells(scores, width, fit.size + 0.3, is_tinted=True)
            yield from (
                [cells, Slab(0.4 if fit.is_dense else 0.9)]
                if cells
                else self._run_in(scores, width, fit)
            )
        for pairs in [lines] if fit.is_dense else [[pair] for pair in lines]:
            yield from self._run_in(pairs, width, fit)

    def _heading(self, key: str, width: float, fit: Fit) -> Slab:
        style = self.design.style(fit.size + (0.3 if fit.is_dense else 1), "title", "monster")
        height = style.size * POINT * 1.1
        title = label(self.words(key), style, 0, height * 0.78)
        rule = line(
            min(width, title[-1].x + title[-1].width + 1.5),
            height * 0.55,
            width,
            height * 0.55,
            self.design.colour("rule"),
            0.4,
        )
        return Slab(
            height,
            [*title, rule],
            gap=0.6 if fit.is_dense else 0.9 if fit.is_compact else 1.6,
            keep=True,
        )

    def _text(
        self, lead: list[Span], text: str, width: float, fit: Fit, tail: str = ""
    ) -> Iterator[Slab]:
        parts = [part.strip() for part in text.split("\n") if part.strip()] or [""]
        for number, part in enumerate(parts, 1):
            spans = [*lead * (number == 1), (part, self.design.style(fit.size))]
            spans += (
                [(f" {tail}", self.design.style(fit.size, "italic", "confl"))]
                if tail and number == len(parts)
                else []
            )
            gap = 0.15 if number > 1 else 0.45 if fit.is_compact else 0.7
            if number > 1 and part.startswith(("- ", "• ")):
                spans[0] = (part[2:], spans[0][1])
                bullet = label("•", spans[0][1], 0.2, fit.size * POINT * (fit.leading / 2 + 0.3))
                yield from hang_mark(
                    bullet, paragraph(spans, width - 2, gap=gap, leading=fit.leading), 2
                )
            else:
                yield from paragraph(spans, width, gap=gap, leading=fit.leading)

    def slabs(self, width: float, fit: Fit) -> list[Slab]:
        monster, slabs = self.monster, list(self._top(width, fit))
        for key, entries in self.sections.items():
            under: dict[str, list[_Entry]] = {f"monster.{key}": []}
            for entry in entries:
                # On a crowded card the ranks' headings would cost a line each.
                own = entry.gloss.heading if key == "actions" and not fit.is_dense else None
                under.setdefault(own or f"monster.{key}", []).append(entry)
            lead = self.words.term(monster.legendary_text) if key == "legendary_actions" else ""
            for heading, members in under.items():
                slabs += (
                    [self._heading(heading, width, fit)]
                    if (members or lead) and (key != "traits" or not fit.is_compact)
                    else []
                )
                slabs += self._text([], lead, width, fit) if lead else ()
                for name, text, gloss in members:
                    needs_stop = text and name[-1] not in ".!?:" and text[0] not in "+−"
                    title = f"{name}." if needs_stop else name
                    slabs += self._text(
                        [(f"{title} ", self.design.style(fit.size, "bold"))],
                        text,
                        width,
                        fit,
                        gloss.remark,
                    )
        if monster.description:
            slabs += [
                self._heading("monster.description", width, fit),
                *self._text([], monster.description, width, fit),
            ]
        source = self.words("monster.source", source=monster.source) if monster.source else ""
        return slabs + paragraph([(source, self.design.style(6, colour="muted"))], width, gap=0.6)

    def card(self) -> Card:
        monster, words = self.monster, self.words
        kind = join_parts(
            (
                f"{words.term(monster.size)} {words.term(monster.type)}".strip(),
                words.term(monster.alignment),
            )
        )
        return Card(
            id=monster.name,
            title=monster.name,
            kicker=kind or words("monster.monster"),
            badge=str(monster.hp.value) if monster.hp else "",
            unit=words("monster.hp"),
            colour="monster",
            body=self.slabs,
            length=self.length,
            srd=monster.srd,
        )


def _in_play(foes: Sequence[Foe]) -> str:
    """'A–C', or '×30' for a mob."""
    letters = letter_ranges(("", foe.serial) for foe in foes if foe.serial and foe.number == 1)
    return join_parts(
        [
            *(run.strip() for run in letters),
            *(with_count(letter(foe.serial), foe.number) for foe in foes if foe.number > 1),
        ]
    )


def monster_cards(
    design: Design, monsters: Sequence[GlossedMonster], fights: Sequence[Fight]
) -> list[Card]:
    """For the night's monsters, each with its letters in the fight that has most of it."""
    most: dict[object, list[Foe]] = {}
    for fight in fights:
        alike: dict[object, list[Foe]] = {}
        for foe in fight.foes:
            alike.setdefault(foe.monster.identity, []).append(foe)
        most |= {
            key: max(most.get(key, []), foes, key=lambda run: sum(foe.number for foe in run))
            for key, foes in alike.items()
        }
    return [
        StatBlock(design, m, _in_play(most.get(m.monster.identity, ()))).card() for m in monsters
    ]
