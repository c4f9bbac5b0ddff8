"""A card that is set, with all its sides."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from frayprint.documents.cards.back import card_back
from frayprint.documents.cards.card import Card
from frayprint.documents.cards.cardstock import Cardstock
from frayprint.documents.cards.face import faces
from frayprint.documents.design import Design
from frayprint.scenario.editions import SrdVersions
from frayprint.typeset.page import Group


class SetCard(NamedTuple):
    title: str
    srd: SrdVersions
    sides: Sequence[Group]


def set_card(design: Design, card: Card, stock: Cardstock) -> SetCard:
    """With backs, the text goes on to them, and only a side that is left over is decorated."""
    sides = faces(design, card, stock.size)
    if stock.has_backs and len(sides) % 2 == 1:
        sides.append(card_back(design, card, stock.size))
    return SetCard(card.title, card.srd, sides)


def set_cards(design: Design, cards: Iterable[Card], stock: Cardstock) -> Iterator[SetCard]:
    return (set_card(design, card, stock) for card in cards)
