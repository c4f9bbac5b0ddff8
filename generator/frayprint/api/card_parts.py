"""A night's cards: each system's rules and heroes, and the monsters."""

from pathlib import Path

from frayprint.api.system_cards import system_cards
from frayprint.diagnostics.problems import Problems
from frayprint.documents.cards.cardstock import Cardstock
from frayprint.documents.cards.deck import deck
from frayprint.documents.cards.monster import monster_cards
from frayprint.documents.design import Design
from frayprint.documents.parts import Part
from frayprint.progress import Progress
from frayprint.systems.choosing import NightSystems
from frayprint.systems.glossing import gloss_monster


def action_card_part(
    design: Design,
    systems: NightSystems,
    stock: Cardstock,
    own_folder: Path | None,
    problems: Problems,
    progress: Progress,
) -> Part:
    cards = [
        card
        for system in systems.in_use
        for card in system_cards(design, system, own_folder, problems)
    ]
    cards.sort(key=lambda card: card.emblem is not None)
    credit = "; ".join(design.words.get(f"credit.{system.name}", "") for system in systems.in_use)
    noun = "action and hero card" if any(card.emblem for card in cards) else "action card"
    return deck(design, cards, design.words("cards.title"), noun, credit)


def monster_card_part(
    design: Design, systems: NightSystems, stock: Cardstock, problems: Problems, progress: Progress
) -> Part:
    monsters = [
        gloss_monster(monster, systems.in_use, design.words) for monster in systems.night.monsters
    ]
    return deck(
        design, monster_cards(design, monsters), design.words("cards.monsters"), "monster card"
    )
