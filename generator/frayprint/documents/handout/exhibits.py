"""What a handout asked to show, once every name is looked up."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from frayprint.documents.cards.card import Card
from frayprint.documents.design import Design
from frayprint.documents.drawing import Drawing
from frayprint.documents.markdown.nodes import Node
from frayprint.documents.wording.glosses import GlossedMonster, Stat
from frayprint.scenario.night import Fight
from frayprint.templating.embeds import EncounterEmbed, FigureEmbed, StatBlockEmbed
from frayprint.typeset.page import Page


class ShownMonster(NamedTuple):
    glossed: GlossedMonster
    # 0 if it is not certain.
    experience: int


class ShownFight(NamedTuple):
    fight: Fight
    # How it opens, in the words of each system.
    opening: Sequence[Stat]
    # Those that get a stat block.
    monsters: Sequence[ShownMonster]
    # Each makes one system's playable pages, for the paper of the design.
    sheets: Sequence[Callable[[Design], list[Page]]] = ()


Shown = ShownMonster | ShownFight
# What a template asked for, or a block of another tool's Markdown.
Asker = StatBlockEmbed | EncounterEmbed | Node


class Exhibits(NamedTuple):
    # By the name that the template used.
    cards: Mapping[str, Card]
    figures: Mapping[FigureEmbed, Drawing]
    # What could not be found or read has been reported, and is absent.
    shown: Mapping[Asker, Sequence[Shown]]
