"""A caster's best spells, and the boxes for its slots and uses."""

from collections.abc import Sequence

from frayprint.documents.wording.actions.spells import needs_a_line
from frayprint.scenario.spells.casting import CastSpell
from frayprint.systems.confl.summary import weights
from frayprint.systems.confl.summary.figures import damage_to_one
from frayprint.systems.confl.summary.lines import LineWriter, Pieces, boxes, is_on_self, spaced
from frayprint.systems.confl.summary.parts import Phrase, SummaryLine, SummarySection, Ticks
from frayprint.words import signed

MOST_DAMAGING_SPELLS = 3
MOST_HINDERING_SPELLS = 2
# A caster with no more fighting spells than this has a line for each.
FEW_SPELLS = 4


class SpellSummary:
    def __init__(self, writer: LineWriter) -> None:
        self._writer = writer
        casts = writer.monster.cast_spells
        self._listed = [cast for cast in casts if cast.origin in ("spells", "text")]
        fighting = list(filter(needs_a_line, self._listed))
        self._reactions = [cast for cast in fighting if cast.time == "reaction"]
        self.best = _best([cast for cast in fighting if cast.is_on_its_turn])
        self._others = [cast for cast in self._listed if cast not in (*self.best, *self._reactions)]

    def lines(self) -> list[SummaryLine]:
        """What costs nothing comes first, and then the rest from the highest level down."""
        lines = []
        for cast in sorted(self.best, key=_place_in_column):
            place = self.best.index(cast)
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
        pieces = spaced(self._caster_figures(), [aside])
        return [SummaryLine(pieces, weights.SPELL, words("monster.spells"))]

    def _caster_figures(self) -> list[Phrase]:
        """For a Counterspell's check, and for the saves that a spell asks for later."""
        figures = self._writer.monster.caster_figures
        if figures.dc is None or figures.modifier is None:
            return []
        text = self._writer.words("summary.caster", dc=figures.dc, check=signed(figures.modifier))
        return [Phrase(f"{text} ·")]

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
        name = words("summary.concentrating")
        focus: Pieces = []
        if any(cast.spell.concentration and not cast.spell.minor for cast in monster.cast_spells):
            focus = [Phrase(name), Ticks(1)]
        lines = []
        if slots:
            pieces = spaced(slots, focus)
            lines.append(SummaryLine(pieces, weights.ESSENTIAL, words("summary.slots")))
        if uses:
            lines.append(SummaryLine(spaced(uses), weights.USES, words("summary.uses")))
        if focus and not slots:
            lines.append(SummaryLine(spaced(focus), weights.SPELL, name))
        if not (slots or uses):
            return SummarySection([], lines)
        return SummarySection([Phrase(words("summary.slots" if slots else "summary.uses"))], lines)


def _place_in_column(cast: CastSpell) -> tuple[bool, int]:
    is_free_attack = cast.is_at_will and bool(damage_to_one(cast.move))
    return not is_free_attack, -(cast.level or 0)


def _best(spells: Sequence[CastSpell]) -> list[CastSpell]:
    """By how much each is missed if left out, from the hardest hitting down to a cure."""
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
        *free[:1],
        *harmful[:1],
        *areas[:1],
        *damaging[:MOST_DAMAGING_SPELLS],
        *hindering[:MOST_HINDERING_SPELLS],
        *cures[:1],
        *(by_level if len(spells) <= FEW_SPELLS else ()),
    ]
    return [cast for index, cast in enumerate(ranked) if cast not in ranked[:index]]
