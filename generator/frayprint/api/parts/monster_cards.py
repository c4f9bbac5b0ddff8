"""Monsters become cards that are set, on two cores if there are many."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import NamedTuple

from frayprint.documents.cards.cardstock import Cardstock
from frayprint.documents.cards.monster import letters_in_play, monster_card
from frayprint.documents.cards.sides import SetCard, set_card
from frayprint.documents.design import Design
from frayprint.documents.wording.monsters import MonsterWording, monster_wording
from frayprint.scenario.monsters import Monster
from frayprint.second_core import shared_in_steps
from frayprint.systems.choosing import NightSystems
from frayprint.systems.glossing import gloss_monster
from frayprint.typeset.page import Picture

# With fewer monsters, to start on the second core takes longer than it saves.
FEWEST_TO_SHARE = 40
BATCH = 5


class _Subject(NamedTuple):
    monster: Monster
    picture: Picture | None


class _Outcome(NamedTuple):
    card: SetCard
    # Those that the core which set the card has met with so far.
    missing_characters: set[str]


@contextmanager
def set_monster_cards(
    design: Design, systems: NightSystems, monsters: Sequence[Monster], stock: Cardstock
) -> Iterator[Iterator[SetCard]]:
    letters = letters_in_play(systems.night.fights)
    # The pictures are read here, where their problems can be reported.
    subjects = [_Subject(monster, design.portraits.picture_of(monster)) for monster in monsters]

    def word(subject: _Subject) -> MonsterWording:
        glossed = gloss_monster(subject.monster, systems.in_use, design.words)
        return monster_wording(glossed, design.words, letters.get(subject.monster.identity, ""))

    def set_(subject: _Subject, wording: MonsterWording) -> _Outcome:
        card = monster_card(design, subject.monster, wording, subject.picture)
        return _Outcome(set_card(design, card, stock), design.missing)

    def cards(outcomes: Iterable[_Outcome]) -> Iterator[SetCard]:
        for card, missing_characters in outcomes:
            design.missing.update(missing_characters)
            yield card

    with shared_in_steps(word, set_, subjects, fewest=FEWEST_TO_SHARE, batch=BATCH) as outcomes:
        if len(subjects) >= FEWEST_TO_SHARE:
            # The other core is slow with its first monsters, and this one would only wait.
            import_module("frayprint.exporters.pdf.document")
        yield cards(outcomes)
