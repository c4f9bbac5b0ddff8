"""The job that makes a handout."""

import os
from functools import cache
from pathlib import Path
from typing import Any

from frayprint.jobs.nights import File, opened
from frayprint.jobs.printing import kit_for, printed
from frayprint.jobs.result import Result
from frayprint.options import Options
from frayprint.page import Bookmark
from frayprint.problems import NOWHERE, Place, Problems, advice
from frayprint.reading.catalogue import Catalogue
from frayprint.reading.sources import Reader, beside
from frayprint.scenario.vocabulary import meaning
from frayprint.sheets.cards.written import written_cards
from frayprint.sheets.handout.embeds import Supplies
from frayprint.sheets.handout.front_matter import front_matter
from frayprint.sheets.handout.pages import Handout, imposed
from frayprint.sheets.kit import Kit, Part
from frayprint.sheets.templates import find_template, rendered, source_of
from frayprint.systems import NAMES, Table, known_name
from frayprint.yamltree import place_of


def _supplies(kit: Kit, table: Table) -> Supplies:
    @cache
    def catalogue() -> Catalogue:
        reader = Reader(Problems(shared_with=kit.problems))
        if kit.options.scenario:
            reader.add(Path(kit.options.scenario))
        return Catalogue(reader.stock.monsters, kit.problems)

    return Supplies(
        rules={name: table[name].rules for name in NAMES},
        figure=lambda figure, width: table[figure["system"]].drawn(kit, figure, width),
        cards=lambda: [card for name in NAMES for card in written_cards(kit, name, table[name].rules)],
        monster=lambda name, place: catalogue().find(name, place),
        glossers=table.glossers(kit),
    )


def laid_out(source: File, options: Options) -> tuple[Kit, Part, str]:
    """The handout's kit, its pages and its title."""
    kit, table = opened(options.scenario, options)
    problems, system = kit.problems, known_name(str(source))
    path = find_template(kit, "handouts", system) if system else Path(source)
    if not system and not path.suffix and not os.path.exists(path):
        raise problems.fatal(
            NOWHERE, f"'{source}' is neither a Markdown file nor a built-in handout. {advice(str(source), NAMES)}"
        )
    front, variables, body = front_matter(source_of(kit, path), path, problems)
    problems.stop_on_errors()
    if front.language or front.paper or front.fonts:
        night = kit.night._replace(
            paper=front.paper or kit.night.paper,
            fonts=(
                *kit.night.fonts,
                *((beside(str(path), typed), place_of(typed, front.at("fonts"))) for typed in front.fonts),
            ),
        )
        if front.language:
            night = night._replace(
                language=meaning("values", front.language).casefold(), language_place=front.at("language")
            )
        kit = kit_for(night, options, problems)
    supplies = _supplies(kit, table)
    variables |= {key: str(getattr(front, key)) for key in ("title", "subtitle", "author")}
    handout = Handout(kit, path, front, rendered(kit, path, body, supplies.rules, variables), supplies)
    if not (handout.nodes or handout.title):
        raise problems.fatal(Place(str(path)), "there is nothing to print. Write some text in it.")
    title, pages = handout.title or path.stem, handout.pages()
    if not any(page.bookmarks for page in pages):
        pages[0] = pages[0]._replace(bookmarks=(Bookmark(title),))
    if options.booklet:
        return (
            kit,
            Part(
                f"a booklet of {len(pages)} pages, to fold down the middle",
                imposed(pages, kit.paper),
                is_two_sided=True,
            ),
            title,
        )
    return kit, Part(title, pages), title


def handout(source: File, **options: Any) -> Result:
    """A system's built-in handout, by its name, or a writer's Markdown file."""
    asked = Options(**options)
    kit, part, title = laid_out(source, asked)
    stem = f"{known_name(str(source))}-handout" if known_name(str(source)) else Path(source).stem
    return printed(kit, [part], stem, title, "short-edge" if asked.booklet else None)
