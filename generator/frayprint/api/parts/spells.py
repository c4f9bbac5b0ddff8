"""A night's spell cards. The players see the heroes', so those get sheets of their own."""

from collections.abc import Sequence

from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.cards.cardstock import Cardstock
from frayprint.documents.cards.deck import Deck, deck_part
from frayprint.documents.cards.sides import set_cards
from frayprint.documents.cards.spell import SpellFace, SpellVersion, spell_versions
from frayprint.documents.design import Design
from frayprint.documents.parts import Part
from frayprint.progress import Progress
from frayprint.scenario.creatures import Creature
from frayprint.scenario.spells.casting import CasterFigures, cast_spell
from frayprint.scenario.spells.lists import CastingTerms
from frayprint.systems.choosing import NightSystems
from frayprint.systems.glossing import gloss_moves

# The theme's colour for a spell that has no caster.
NO_CASTER_COLOUR = "board"


def spell_card_parts(
    design: Design, systems: NightSystems, stock: Cardstock, problems: Problems, progress: Progress
) -> list[Part]:
    night = systems.night
    words = design.words

    def deck(versions: list[SpellVersion], colour: str, title: str, summary: str) -> Deck:
        cards = []
        for version in versions:
            remark = gloss_moves([version.cast.move], systems.in_use, words).remark
            cards.append(SpellFace(design, version, remark, colour).card())
        return Deck(
            set_cards(design, cards, stock),
            len(cards),
            words(title),
            Message(summary, count=len(cards)),
        )

    named = [
        SpellVersion(cast_spell(spell, CastingTerms(), CasterFigures()), [])
        for spell in night.spells
    ]
    of_heroes = spell_versions(night.heroes, words)
    of_monsters = spell_versions(night.monsters, words)
    decks = [
        deck(named, NO_CASTER_COLOUR, "spell.cards", "spells.cards"),
        deck(of_heroes, "hero", "spell.hero_cards", "spells.hero_cards"),
        deck(of_monsters, "monster", "spell.monster_cards", "spells.monster_cards"),
    ]
    _note_unknown([*night.heroes, *night.monsters], problems)
    return [deck_part(design, each, stock, problems, progress) for each in decks if each.card_count]


def _note_unknown(casters: Sequence[Creature], problems: Problems) -> None:
    """Those that are typed under `spells` were reported when they were read."""
    for caster in casters:
        in_texts = [cast for cast in caster.cast_spells if cast.origin == "text"]
        if names := tuple(cast.name for cast in in_texts if not cast.is_known):
            problems.note(caster.at(), Message("spells.no_cards", caster=caster.name, names=names))
