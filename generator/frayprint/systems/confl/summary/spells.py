"""A caster's best spells, and the boxes for its slots and uses."""

from collections.abc import Sequence

from frayprint.documents.action_words.spells import needs_a_line
from frayprint.scenario.casting import CastSpell
from frayprint.systems.confl.summary import weights
from frayprint.systems.confl.summary.figures import damage_to_one
from frayprint.systems.confl.summary.lines import LineWriter, boxes, is_on_self, spaced
from frayprint.systems.confl.summary.parts import Phrase, SummaryLine, SummarySection, Ticks

MOST_DAMAGING_SPELLS = 3
MOST_HINDERING_SPELLS = 2
# A caster with no more fighting spells than this has a line for each.
FEW_SPELLS = 4

_IN_A_TURN = ("", "action", "bonus action")


class SpellSummary:
    def __init__(self, writer: LineWriter) -> None:
        self._writer = writer
        casts = writer.monster.cast_spells
        self._listed = [cast for cast in casts if cast.origin in ("spells", "text")]
        fighting = list(filter(needs_a_line, self._listed))
        self._reactions = [cast for cast in fighting if cast.time == "reaction"]
        self.best = _best([cast for cast in fighting if cast.time in _IN_A_TURN])
        self._others = [cast for cast in self._listed if cast not in (*self.best, *self._reactions)]

    def lines(self) -> list[SummaryLine]:
        lines = []
        for place, cast in enumerate(self.best):
            weight = weights.ESSENTIAL if place == 0 else weights.SPELL - place
            lines.append(SummaryLine(self._writer.spell(cast), weight, cast.name))
        return lines

    def reaction_lines(self) -> list[SummaryLine]:
        return [
            SummaryLine(self._writer.spell(cast), weights.REACTION, cast.name)
            for cast in self._reactions
        ]

    def rest(self) -> list[SummaryLine]:
        if not self._others:
            return []
        words = self._writer.words
        if all(cast.spell.minor for cast in self._others) and len(self._others) <= FEW_SPELLS:
            names = words.listing(cast.name for cast in self._others)
            aside = Phrase(words("summary.also", names=names), "aside")
            return [SummaryLine([aside], weights.MINOR, names)]
        aside = self._writer.pointer("summary.more_spells", count=len(self._others))
        return [SummaryLine([aside], weights.SPELL, words("monster.spells"))]

    def tallies(self) -> SummarySection:
        """Slots, the uses of spells that have no line, and concentration."""
        words = self._writer.words
        monster = self._writer.monster
        slots = [
            piece
            for level, count in enumerate(monster.caster_figures.slots, 1)
            if count
            for piece in (Phrase(words.get(f"summary.levels.{level}", str(level))), *boxes(count))
        ]
        uses = [
            piece
            for cast in self._others
            if cast.usage and not cast.spell.minor
            for piece in (Phrase(cast.name), *self._writer.usage(cast.usage))
        ]
        lines = []
        if slots:
            lines.append(SummaryLine(spaced(slots), weights.ESSENTIAL, words("summary.slots")))
        if uses:
            lines.append(SummaryLine(spaced(uses), weights.DEFENCE, words("summary.uses")))
        if any(cast.spell.concentration and not cast.spell.minor for cast in monster.cast_spells):
            name = words("summary.concentrating")
            lines.append(SummaryLine(spaced([Phrase(name), Ticks(1)]), weights.SPELL, name))
        if not (slots or uses):
            return SummarySection([], lines)
        return SummarySection([Phrase(words("summary.slots" if slots else "summary.uses"))], lines)


def _best(spells: Sequence[CastSpell]) -> list[CastSpell]:
    """The hardest hitting first. Then come those that hinder, one that is free, and a cure."""
    by_level = sorted(spells, key=lambda cast: -(cast.level or 0))
    harmful = [cast for cast in by_level if not (cast.move.is_harmless or is_on_self(cast))]
    damaging = [cast for cast in harmful if damage_to_one(cast.move)]
    damaging.sort(key=lambda cast: -damage_to_one(cast.move))
    hindering = [cast for cast in harmful if cast not in damaging]
    areas = [cast for cast in damaging if cast.move.area]
    free = [cast for cast in damaging if cast.is_at_will]
    cures = [cast for cast in by_level if cast.spell.heals]
    ranked = [
        *damaging[:1],
        *hindering[:1],
        *areas[:1],
        *free[:1],
        *damaging[:MOST_DAMAGING_SPELLS],
        *hindering[:MOST_HINDERING_SPELLS],
        *cures[:1],
        *(by_level if len(spells) <= FEW_SPELLS else ()),
    ]
    return [cast for index, cast in enumerate(ranked) if cast not in ranked[:index]]
