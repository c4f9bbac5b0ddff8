"""One figure on its own, cropped, for a writer's own layout."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from frayprint.api.nights import File, opened
from frayprint.api.printing import printed
from frayprint.api.result import Result
from frayprint.diagnostics.english import advice
from frayprint.diagnostics.errors import OptionError
from frayprint.documents.parts import Part
from frayprint.options import Options, option_error
from frayprint.resources import DATA
from frayprint.systems.base import FigureMarks
from frayprint.systems.registry import SYSTEM_NAMES, system_class
from frayprint.typeset.page import Bookmark, Group, Page, Size, bounds, leaves, outline
from frayprint.yamltree import NOWHERE

FIGURE_WIDTHS = (120, 180, 270, 400, 700)
FIGURE_MARGIN = 1.5


def assigned(option: str, typed: Any) -> dict[str, str]:
    pairs = [text.partition("=") for text in typed]
    if not all(name and value for name, _, value in pairs):
        raise option_error(option, " ".join(typed), 'Give a name and a value, as in "Wight=6".')
    return {name.strip(): value.strip() for name, _, value in pairs}


def figure(name: str, file: File | None = None, **options: Any) -> Result:
    """One figure, cropped: of an encounter in the file, or of the bundled example."""
    owners = {
        figure: system for system in SYSTEM_NAMES for figure in system_class(system).figure_names
    }
    if name not in owners:
        raise option_error("figure", name, advice(name, owners))
    asked = Options(**options)
    example = DATA / "examples" / "figures" / f"{owners[name]}.yaml"
    design, table = opened(file or example, replace(asked, system=owners[name]))
    system, fights = table.named(owners[name]), design.night.fights
    if asked.encounter > len(fights):
        raise design.problems.fatal(
            design.night.place,
            f"there is no encounter {asked.encounter} to draw: the file has {len(fights)}.",
        )
    try:
        spec = system.fight_figure(
            design.words,
            name,
            fights[asked.encounter - 1],
            FigureMarks(asked.area, assigned("move", asked.move), assigned("damage", asked.damage)),
        )
    except OptionError:
        raise
    except (
        ValueError
    ) as error:  # The live rules refuse a name or an area in words meant for the user.
        raise design.problems.fatal(NOWHERE, str(error)) from None
    slab = next(filter(None, (spec.draw(design, width) for width in FIGURE_WIDTHS)), None)
    if slab is None:
        raise design.problems.fatal(
            design.night.place, "this fight is too large for a figure. Draw a smaller one."
        )
    box = bounds(point for leaf in leaves(slab.items) for point in outline(*leaf)).inset(
        -FIGURE_MARGIN
    )
    page = Page(Size(box.width, box.height), [Group(slab.items, -box.x, -box.y)], (Bookmark(name),))
    return printed(
        design,
        [Part(f"the figure '{name}'", [page])],
        f"{Path(file).stem}-figure-{name}" if file else f"figure-{name}",
    )
