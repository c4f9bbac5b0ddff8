"""Reads a handout, fetches what its template asks for, and has its pages set."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from frayprint.api.parts.handout_fights import fetch_shown
from frayprint.api.parts.system_cards import system_cards
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.documents.cards.card import Card
from frayprint.documents.design import Design
from frayprint.documents.drawing import Drawing
from frayprint.documents.handout.booklet import impose_booklet
from frayprint.documents.handout.exhibits import Exhibits
from frayprint.documents.handout.front_matter import FrontMatter, front_matter
from frayprint.documents.handout.idle_keys import note_unused_keys
from frayprint.documents.handout.manuscript import read_manuscript
from frayprint.documents.handout.pages import handout_pages
from frayprint.documents.parts import Part
from frayprint.documents.templates import find_template, read_template
from frayprint.files import find_path
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.progress import Progress
from frayprint.systems.choosing import NightSystems
from frayprint.systems.registry import SYSTEM_NAMES, known_system
from frayprint.templating.embeds import CardsEmbed, FigureEmbed, TemplateEmbed
from frayprint.templating.job import TemplateJob
from frayprint.templating.plain import Facts
from frayprint.templating.runner import fill_template
from frayprint.yamltree import NOWHERE


class HandoutSource(NamedTuple):
    path: Path
    front: FrontMatter
    # The front matter's keys that are the writer's own.
    variables: Facts
    body: str
    own_keys: Sequence[str]


class TitledPart(NamedTuple):
    title: str
    part: Part


def read_handout(
    source: Path | str, language: str, own_folder: Path | None, problems: Problems
) -> HandoutSource:
    """`source` is a Markdown file, or the name of a system for its built-in handout."""
    path = find_path(Path(source))
    if system := known_system(str(source)):
        path = find_template("handouts", system, language, own_folder, problems)
    elif not path.suffix and not os.path.exists(path):
        fix = suggest(str(source), SYSTEM_NAMES)
        raise problems.fatal(NOWHERE, Message("handouts.unknown", name=str(source), fix=fix))
    parts = front_matter(read_template(path, problems), path, problems)
    problems.stop_on_errors()
    return HandoutSource(path, *parts)


def handout_part(
    design: Design,
    handout: HandoutSource,
    systems: NightSystems,
    catalogue: Catalogue,
    *,
    is_booklet: bool,
    own_folder: Path | None,
    problems: Problems,
    progress: Progress,
    pages_before: int = 0,
) -> TitledPart:
    template = fill_template(_template_job(design, handout, systems), problems)
    note_unused_keys(handout.own_keys, problems.sources.values(), problems)
    manuscript = read_manuscript(design, handout.path, handout.front, template, problems)
    embeds = manuscript.embeds()
    exhibits = Exhibits(
        cards=_fetch_cards(design, embeds, systems, own_folder, problems),
        shown=fetch_shown(manuscript, embeds, systems, catalogue, design.words),
        figures=_fetch_figures(embeds, systems),
    )
    pages = handout_pages(
        design, manuscript, exhibits, is_booklet, problems, progress, pages_before
    )
    if is_booklet:
        summary = Message("handouts.booklet", count=len(pages))
        part = Part(summary, impose_booklet(pages, design.paper), is_two_sided=True)
    else:
        part = Part(Message("handouts.summary", title=manuscript.name), pages)
    return TitledPart(manuscript.name, part)


def _template_job(design: Design, handout: HandoutSource, systems: NightSystems) -> TemplateJob:
    variables = {
        **handout.variables,
        "title": str(handout.front.title),
        "subtitle": str(handout.front.subtitle),
        "author": str(handout.front.author),
    }
    names = {name: systems.named(name).template_names(design.words) for name in SYSTEM_NAMES}
    return TemplateJob(handout.body, handout.path, design.words, variables, names)


def _fetch_cards(
    design: Design,
    embeds: Sequence[TemplateEmbed],
    systems: NightSystems,
    own_folder: Path | None,
    problems: Problems,
) -> dict[str, Card]:
    """Every system's if any is asked for, since a card's name does not tell whose it is."""
    if not any(isinstance(embed, CardsEmbed) for embed in embeds):
        return {}
    every_system = [systems.named(name) for name in SYSTEM_NAMES]
    return {card.id: card for card in system_cards(design, every_system, own_folder, problems)}


def _fetch_figures(
    embeds: Sequence[TemplateEmbed], systems: NightSystems
) -> dict[FigureEmbed, Drawing]:
    return {
        embed: systems.named(embed.system).template_figure(embed.name, embed.details)
        for embed in embeds
        if isinstance(embed, FigureEmbed)
    }
