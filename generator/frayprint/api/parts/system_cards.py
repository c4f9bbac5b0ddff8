"""The cards that the combat systems' templates write."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from frayprint.diagnostics.problems import Problems
from frayprint.documents.cards.card import Card
from frayprint.documents.cards.card_texts import CardTexts, read_card_texts
from frayprint.documents.design import Design
from frayprint.documents.templates import find_template, read_template
from frayprint.files import is_inside
from frayprint.resources import TEMPLATES
from frayprint.scenario.records.record import Record
from frayprint.second_core import worked_ahead
from frayprint.systems.base import System
from frayprint.templating.embeds import FigureEmbed
from frayprint.templating.job import TemplateJob


def system_cards(
    design: Design, systems: Sequence[System[Record]], own_folder: Path | None, problems: Problems
) -> list[Card]:
    jobs = [_job(design, system, own_folder, problems) for system in systems]
    texts = (read_card_texts(job, problems) for job in jobs)
    return list(_cards(design, systems, texts, problems))


@contextmanager
def system_cards_ahead(
    design: Design, systems: Sequence[System[Record]], own_folder: Path | None, problems: Problems
) -> Iterator[Iterator[Card]]:
    """The same cards, whose templates the second core reads while the caller does other work."""
    jobs = [_job(design, system, own_folder, problems) for system in systems]
    read = partial(read_card_texts, problems=problems)
    if all(is_inside(job.path, TEMPLATES) for job in jobs):
        with worked_ahead(read, jobs, fewest=1) as texts:
            yield _cards(design, systems, texts, problems)
    else:
        # A user's template may have problems and includes, which that core could not pass on.
        yield _cards(design, systems, map(read, jobs), problems)


def _job(
    design: Design, system: System[Record], own_folder: Path | None, problems: Problems
) -> TemplateJob:
    path = find_template("cards", system.name, design.words.language, own_folder, problems)
    names = {system.name: system.template_names(design.words)}
    source = read_template(path, problems)
    return TemplateJob(source, path, design.words, variables={}, systems=names)


def _cards(
    design: Design,
    systems: Sequence[System[Record]],
    all_texts: Iterator[CardTexts],
    problems: Problems,
) -> Iterator[Card]:
    # What sets running text is imported last, while the texts may still be on their way.
    from frayprint.documents.cards.written import written_cards

    for system, texts in zip(systems, all_texts, strict=True):
        drawings = {
            embed: system.template_figure(embed.name, embed.details)
            for embed in texts.template.values
            if isinstance(embed, FigureEmbed) and embed.name in system.card_drawings
        }
        heroes = system.night.heroes
        for card in written_cards(design, texts, system.name, heroes, drawings, problems):
            if card.emblem:
                picture = design.portraits.picture_of(heroes[card.emblem.number])
                yield card._replace(picture=picture)
            else:
                yield card
