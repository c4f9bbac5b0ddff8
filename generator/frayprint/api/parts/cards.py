"""A night's cards: each system's rules and heroes, and the monsters."""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction

from frayprint.api.parts.monster_cards import set_monster_cards
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.documents.cards.card import Card
from frayprint.documents.cards.cardstock import Cardstock
from frayprint.documents.cards.deck import Deck, deck_part
from frayprint.documents.cards.sides import set_cards
from frayprint.documents.cards.singles import single_cards_part
from frayprint.documents.design import Design
from frayprint.documents.parts import Part
from frayprint.progress import Progress
from frayprint.scenario.monsters import Monster
from frayprint.scenario.night import Night, unusual_characters
from frayprint.systems.choosing import NightSystems
from frayprint.typeset.missing_characters import lost_letters

# The Swedish alphabet's last letters, as the characters that follow 'z'.
_AFTER_Z = str.maketrans("åäö", "{|}")


def action_card_part(
    design: Design,
    systems: NightSystems,
    written: Iterable[Card],
    stock: Cardstock,
    problems: Problems,
    progress: Progress,
    only: str | None = None,
) -> Part:
    """`only` is "actions" or "heroes", for that half of the deck."""
    # The rules come first, and then the heroes' cards, which are those with an emblem.
    cards = sorted(written, key=lambda card: card.emblem is not None)
    if only:
        cards = [card for card in cards if (card.emblem is not None) == (only == "heroes")]
    has_heroes = any(card.emblem for card in cards)
    # The board's games have player characters, and no heroes.
    is_board_only = systems.names == ("board",)
    code = "cards.action_cards"
    title = design.words("cards.title")
    if only == "heroes":
        code = "cards.character_cards" if is_board_only else "choosing.hero_cards"
        title = design.words("ring.character_deck" if is_board_only else "cards.hero_deck")
    elif has_heroes and is_board_only:
        code = "cards.action_and_character_cards"
    elif has_heroes:
        code = "cards.action_and_hero_cards"
    credit = "; ".join(design.words.get(f"credit.{system.name}", "") for system in systems.in_use)
    deck = Deck(
        set_cards(design, cards, stock), len(cards), title, Message(code, count=len(cards)), credit
    )
    return deck_part(design, deck, stock, problems, progress)


def monster_card_part(
    design: Design,
    systems: NightSystems,
    stock: Cardstock,
    problems: Problems,
    progress: Progress,
    *,
    sort: str | None = None,
    each: bool = False,
) -> Part:
    printable = _printable_monsters(systems.night, design, problems)
    monsters = _sort_monsters(printable, sort, design.words.language)
    with set_monster_cards(design, systems, monsters, stock) as cards:
        summary = Message("cards.monster_cards", count=len(monsters))
        deck = Deck(cards, len(monsters), design.words("cards.monsters"), summary)
        if each:
            return single_cards_part(design, deck, stock, progress)
        return deck_part(design, deck, stock, problems, progress)


def _printable_monsters(night: Night, design: Design, problems: Problems) -> list[Monster]:
    """A folder's monster is passed over if no font has its letters. Any other is an error."""
    printable = []
    for monster in night.monsters:
        unusual = unusual_characters(monster) if monster.name in night.unasked else ""
        if cause := lost_letters(unusual, design.style().face):
            what = Message("folders.passed_over", name=monster.name, cause=cause)
            problems.note(monster.at(), what, monster.name)
        else:
            printable.append(monster)
    return printable


def _sort_monsters(monsters: Sequence[Monster], order: str | None, language: str) -> list[Monster]:
    """By rating, those without one come last, and equals go by name."""
    if order is None:
        return list(monsters)
    by_name = sorted(monsters, key=lambda monster: _alphabetical(monster.name, language))
    if order == "name":
        return by_name
    return sorted(by_name, key=lambda monster: Fraction(monster.cr) if monster.cr else math.inf)


def _alphabetical(name: str, language: str) -> str:
    letters = name.casefold()
    if language == "sv":
        letters = letters.translate(_AFTER_Z)
    # An accent is parted from its letter, so that 'é' comes among the e's.
    return unicodedata.normalize("NFD", letters)
