"""One figure on its own, cropped, for a writer's own layout."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from frayprint.files import DATA
from frayprint.jobs.nights import File, opened
from frayprint.jobs.printing import printed
from frayprint.jobs.result import Result
from frayprint.options import OptionError, Options
from frayprint.page import Bookmark, Group, Page, Size, bounds, leaves, outline
from frayprint.problems import NOWHERE, advice
from frayprint.sheets.kit import Part
from frayprint.systems import NAMES, system_class

FIGURE_WIDTHS = (120, 180, 270, 400, 700)
FIGURE_MARGIN = 1.5


def figure(name: str, file: File | None = None, **options: Any) -> Result:
    """One figure, cropped: of an encounter in the file, or of the bundled example."""
    owners = {figure: system for system in NAMES for figure in system_class(system).figures}
    if name not in owners:
        raise OptionError("figure", name, advice(name, owners))
    asked = Options(**options)
    example = DATA / "examples" / "figures" / f"{owners[name]}.yaml"
    kit, table = opened(file or example, replace(asked, system=owners[name]))
    system, fights = table[owners[name]], kit.night.fights
    if asked.encounter > len(fights):
        raise kit.problems.fatal(
            kit.night.place, f"there is no encounter {asked.encounter} to draw: the file has {len(fights)}."
        )
    try:
        spec = system.fight_figure(kit, name, fights[asked.encounter - 1])
    except OptionError:
        raise
    except ValueError as error:  # The live rules refuse a name or an area in words meant for the user.
        raise kit.problems.fatal(NOWHERE, str(error)) from None
    slab = next(filter(None, (system.drawn(kit, spec, width) for width in FIGURE_WIDTHS)), None)
    if slab is None:
        raise kit.problems.fatal(kit.night.place, "this fight is too large for a figure. Draw a smaller one.")
    box = bounds(point for leaf in leaves(slab.items) for point in outline(*leaf)).inset(-FIGURE_MARGIN)
    page = Page(Size(box.width, box.height), [Group(slab.items, -box.x, -box.y)], (Bookmark(name),))
    return printed(
        kit, [Part(f"the figure '{name}'", [page])], f"{Path(file).stem}-figure-{name}" if file else f"figure-{name}"
    )
