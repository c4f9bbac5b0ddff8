"""The job that makes a handout."""

import os
from functools import cache
from pathlib import Path
from typing import Any

from frayprint.api.nights import File, opened
from frayprint.api.printing import kit_for, printed
from frayprint.api.result import Result
from frayprint.api.system_cards import system_cards
from frayprint.diagnostics.english import advice
from frayprint.diagnostics.problems import Problems
from frayprint.documents.cards.glosses import GlossedMonster
from frayprint.documents.design import Design
from frayprint.documents.handout.embeds import Supplies
from frayprint.documents.handout.front_matter import front_matter
from frayprint.documents.handout.pages import Handout, imposed
from frayprint.documents.parts import Part
from frayprint.documents.templates import find_template, rendered, source_of
from frayprint.loading.catalogue import Catalogue
from frayprint.loading.sources import Reader, path_beside
from frayprint.options import Options
from frayprint.scenario.vocabulary import meaning
from frayprint.systems.choosing import NightSystems
from frayprint.systems.glossing import gloss_monster
from frayprint.systems.registry import SYSTEM_NAMES, known_system
from frayprint.typeset.page import Bookmark
from frayprint.yamltree import NOWHERE, Place, place_of


def _supplies(design: Design, table: NightSystems) -> Supplies:
    @cache
    def catalogue() -> Catalogue:
        reader = Reader(Problems(shared_with=design.problems))
        if design.options.scenario:
            reader.add(Path(design.options.scenario))
        return Catalogue(reader.stock.monsters, design.problems)

    def monster(name: str, place: Place) -> GlossedMonster | None:
        found = catalogue().find(name, place)
        return gloss_monster(found, table.in_use, design.words) if found else None

    return Supplies(
        figure=lambda figure, width: (
            table.named(figure["system"])
            .template_figure(figure["name"], figure["details"])
            .draw(design, width)
        ),
        cards=lambda: [
            card
            for name in SYSTEM_NAMES
            for card in system_cards(
                design, table.named(name), design.options.folder, design.problems
            )
        ],
        monster=monster,
    )


def laid_out(source: File, options: Options) -> tuple[Design, Part, str]:
    """The handout's design, its pages and its title."""
    design, table = opened(options.scenario, options)
    problems, system = design.problems, known_system(str(source))
    path = find_template(design, "handouts", system) if system else Path(source)
    if not system and not path.suffix and not os.path.exists(path):
        raise problems.fatal(
            NOWHERE,
            f"'{source}' is neither a Markdown file nor a built-in handout. {advice(str(source), SYSTEM_NAMES)}",
        )
    front, variables, body = front_matter(source_of(design, path), path, problems)
    problems.stop_on_errors()
    if front.language or front.paper or front.fonts:
        night = design.night._replace(
            paper=front.paper or design.night.paper,
            fonts=(
                *design.night.fonts,
                *(
                    (path_beside(str(path), typed), place_of(typed, front.at("fonts")))
                    for typed in front.fonts
                ),
            ),
        )
        if front.language:
            night = night._replace(
                language=meaning("values", front.language).casefold(),
                language_place=front.at("language"),
            )
        design = kit_for(night, options, problems)
    supplies = _supplies(design, table)
    variables |= {key: str(getattr(front, key)) for key in ("title", "subtitle", "author")}
    handout = Handout(
        design,
        path,
        front,
        rendered(
            design,
            path,
            body,
            {name: table.named(name).template_names(design.words) for name in SYSTEM_NAMES},
            variables,
        ),
        supplies,
    )
    if not (handout.nodes or handout.title):
        raise problems.fatal(Place(str(path)), "there is nothing to print. Write some text in it.")
    title, pages = handout.title or path.stem, handout.pages()
    if not any(page.bookmarks for page in pages):
        pages[0] = pages[0]._replace(bookmarks=(Bookmark(title),))
    if options.booklet:
        return (
            design,
            Part(
                f"a booklet of {len(pages)} pages, to fold down the middle",
                imposed(pages, design.paper),
                is_two_sided=True,
            ),
            title,
        )
    return design, Part(title, pages), title


def handout(source: File, **options: Any) -> Result:
    """A system's built-in handout, by its name, or a writer's Markdown file."""
    asked = Options(**options)
    design, part, title = laid_out(source, asked)
    stem = (
        f"{known_system(str(source))}-handout" if known_system(str(source)) else Path(source).stem
    )
    return printed(design, [part], stem, title, "short-edge" if asked.booklet else None)
