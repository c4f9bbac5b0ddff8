"""The cards that a combat system's template writes."""

from pathlib import Path

from frayprint.diagnostics.problems import Problems
from frayprint.documents.cards.card import Card
from frayprint.documents.design import Design
from frayprint.documents.templates import find_template, read_template
from frayprint.scenario.records.record import Record
from frayprint.systems.base import System


def system_cards(
    design: Design, system: System[Record], own_folder: Path | None, problems: Problems
) -> list[Card]:
    # Jinja2 and the Markdown parser are slow to import, and sheets need neither.
    from frayprint.documents.cards.written import written_cards
    from frayprint.templating.embeds import FigureEmbed
    from frayprint.templating.job import TemplateJob
    from frayprint.templating.runner import fill_template

    path = find_template("cards", system.name, design.words.language, own_folder, problems)
    names = {system.name: system.template_names(design.words)}
    job = TemplateJob(
        read_template(path, problems), path, design.words, variables={}, systems=names
    )
    template = fill_template(job, problems)
    drawings = {
        embed: system.template_figure(embed.name, embed.details)
        for embed in template.values
        if isinstance(embed, FigureEmbed) and embed.name in system.card_drawings
    }
    heroes = system.night.heroes
    return [
        card._replace(picture=design.portraits.picture_of(heroes[card.emblem.number]))
        if card.emblem
        else card
        for card in written_cards(design, template, path, system.name, heroes, drawings, problems)
    ]
