"""Cards with a page to each side, for image files."""

from frayprint.documents.cards.cardstock import Cardstock
from frayprint.documents.cards.deck import Deck
from frayprint.documents.design import Design
from frayprint.documents.parts import Part
from frayprint.documents.sheets.frame import srd_notice
from frayprint.progress import Progress
from frayprint.scenario.editions import SrdVersions
from frayprint.typeset.flow import height_of
from frayprint.typeset.page import Box, Group, Page, Size
from frayprint.typeset.stacking import stack

# Millimetres.
NOTICE_MARGIN = 2.3


def single_cards_part(design: Design, deck: Deck, stock: Cardstock, progress: Progress) -> Part:
    pages = []
    names = []
    for card in progress.track_coming("cards", deck.cards, deck.card_count):
        sides = card.sides
        for number, side in enumerate(sides, 1):
            pages.append(_page(design, side, stock, card.srd))
            names.append(card.title if len(sides) == 1 else f"{card.title} {number}")
    return Part(deck.summary, pages, page_names=names)


def _page(design: Design, side: Group, stock: Cardstock, srd: SrdVersions) -> Page:
    """An image travels alone, so any SRD's notice goes with it, under the card."""
    width, height = (length + 2 * stock.bleed for length in stock.size)
    card = Group([side], stock.bleed, stock.bleed)
    if not srd:
        return Page(Size(width, height), [card])
    notice_width = width - 2 * NOTICE_MARGIN
    notice = srd_notice(design, srd, notice_width)
    box = Box(NOTICE_MARGIN, height, notice_width, height_of(notice))
    return Page(Size(width, box.bottom + NOTICE_MARGIN), [card, stack(notice, box)])
