"""The job that makes a handout."""

from pathlib import Path
from typing import Any

from frayprint.api.handout_part import handout_part, read_handout
from frayprint.api.nights import File, opened
from frayprint.api.printing import kit_for, printed
from frayprint.api.result import Result
from frayprint.diagnostics.problems import Problems
from frayprint.documents.design import Design
from frayprint.documents.parts import Part
from frayprint.loading.catalogue import Catalogue
from frayprint.loading.sources import Reader, path_beside
from frayprint.options import Options
from frayprint.progress import Progress
from frayprint.scenario.vocabulary import meaning
from frayprint.systems.registry import known_system
from frayprint.yamltree import place_of


def laid_out(source: File, options: Options) -> tuple[Design, Part, str]:
    """The handout's design, its pages and its title."""
    design, table = opened(options.scenario, options)
    problems = design.problems
    text = read_handout(source, design.words.language, options.folder, problems)
    path, front = text.path, text.front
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
    reader = Reader(Problems(shared_with=problems))
    if options.scenario:
        reader.add(Path(options.scenario))
    title, part = handout_part(
        design,
        text,
        table,
        Catalogue(reader.stock.monsters, problems),
        is_booklet=options.booklet,
        own_folder=options.folder,
        problems=problems,
        progress=Progress(options.progress),
    )
    return design, part, title


def handout(source: File, **options: Any) -> Result:
    """A system's built-in handout, by its name, or a writer's Markdown file."""
    asked = Options(**options)
    design, part, title = laid_out(source, asked)
    stem = (
        f"{known_system(str(source))}-handout" if known_system(str(source)) else Path(source).stem
    )
    return printed(design, [part], stem, title, "short-edge" if asked.booklet else None)
