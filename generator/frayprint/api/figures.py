"""One figure on its own, cropped, for a writer's own layout."""

from pathlib import Path

from frayprint.api.designs import make_design
from frayprint.api.document import Document, collate
from frayprint.api.option_values import read_assignments
from frayprint.api.requests import FigureRequest
from frayprint.diagnostics.errors import InvalidValue, bad_option
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.problems import Problems
from frayprint.diagnostics.suggestions import suggest
from frayprint.documents.parts import Part
from frayprint.loading.fight_choice import encounter_numbers
from frayprint.resources import DATA
from frayprint.scenario.night import Fight, Night
from frayprint.systems.base import FigureMarks
from frayprint.systems.choosing import NightSystems
from frayprint.systems.registry import SYSTEM_NAMES, system_class
from frayprint.typeset.flow import Slab
from frayprint.typeset.page import Bookmark, Group, Page, Size, bounds, leaves, outline
from frayprint.yamltree import NOWHERE

# Millimetres. A figure is drawn at the first of the widths that it fits.
FIGURE_WIDTHS = (120, 180, 270, 400, 700)
FIGURE_MARGIN = 1.5


def figure_system(figure: str) -> str:
    """The name of the system that draws a figure."""
    owners = {name: system for system in SYSTEM_NAMES for name in system_class(system).figure_names}
    if figure not in owners:
        raise bad_option("figure", figure, suggest(figure, owners))
    return owners[figure]


def example_for(figure: str) -> Path:
    return DATA / "examples" / "figures" / f"{figure_system(figure)}.yaml"


def figure_document(systems: NightSystems, request: FigureRequest, problems: Problems) -> Document:
    night = systems.night
    (system,) = systems.in_use
    design = make_design(night, request, problems)
    fight = _find_fight(night, request.encounter, problems)
    marks = FigureMarks(
        request.area,
        read_assignments("move", request.move),
        read_assignments("damage", request.damage),
    )
    try:
        drawing = system.fight_figure(design.words, request.name, fight, marks)
    except InvalidValue as error:
        raise problems.fatal(NOWHERE, error.message) from None
    for width in FIGURE_WIDTHS:
        if slab := drawing.draw(design, width):
            part = Part(Message("api.figure", name=request.name), [_crop(slab, request.name)])
            return collate([part], night.title, None, design, problems)
    raise problems.fatal(night.place, Message("api.figure_too_large"))


def _find_fight(night: Night, asked: int | str, problems: Problems) -> Fight:
    if isinstance(asked, str):
        first, *others = encounter_numbers(asked, [fight.name for fight in night.fights])
        if others:
            raise bad_option("encounter", asked, Message("choosing.one_encounter"))
        return night.fights[first - 1]
    for fight in night.fights:
        if fight.number == asked:
            return fight
    message = Message("api.no_encounter", number=asked, total=len(night.fights))
    raise problems.fatal(night.place, message)


def _crop(slab: Slab, name: str) -> Page:
    points = (point for item, frame in leaves(slab.items) for point in outline(item, frame))
    box = bounds(points).inset(-FIGURE_MARGIN)
    return Page(Size(box.width, box.height), [Group(slab.items, -box.x, -box.y)], (Bookmark(name),))
