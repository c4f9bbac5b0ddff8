"""Which CONFL sheets a command prints."""

from collections.abc import Callable, Sequence

from frayprint.documents.design import Design, counted
from frayprint.documents.frame import add_bookmarks
from frayprint.documents.parts import Part
from frayprint.scenario.model import Encounter
from frayprint.scenario.night import Fight
from frayprint.systems.confl.settings import ConflSettings
from frayprint.systems.confl.sheets.chase import chase_sheet
from frayprint.systems.confl.sheets.protocol import protocol
from frayprint.typeset.page import Page
from frayprint.words import join_parts

Maker = Callable[[Design, Fight, ConflSettings], list[Page]]


def _unplanned(design: Design) -> Fight:
    heroes = tuple(hero for hero in design.night.heroes if not hero.absent)
    return Fight(0, Encounter.model_construct(), heroes, (), frozenset())


def _sheets(design: Design, make: Maker, fights: Sequence[Fight], rules: ConflSettings) -> Part:
    pages = [
        page
        for fight in design.track("Sheets", fights)
        for sheets in [make(design, fight, rules)]
        for page in add_bookmarks(sheets, fight.name or design.words("protocol.spare"), level=1)
        + sheets * (design.options.copies - 1)
    ]
    title, noun = (
        ("chase.title", "chase sheet")
        if make is chase_sheet
        else ("protocol.title", "CONFL protocol")
    )
    planned = sum(bool(fight.number) for fight in fights)
    blank = planned < len(fights) and ("a blank one" if planned else f"a blank {noun}")
    copies = design.options.copies > 1 and f"{design.options.copies} of each"
    summary = join_parts((join_parts((planned and counted(planned, noun), blank), " and "), copies))
    return Part(summary, add_bookmarks(pages, design.words(title)))


def alone(design: Design, rules: ConflSettings) -> list[Part]:
    fights = (
        [_unplanned(design)]
        if design.options.blank or not design.night.fights
        else design.night.fights
    )
    return [_sheets(design, chase_sheet if design.options.chase else protocol, fights, rules)]


def for_the_night(design: Design, rules: ConflSettings) -> list[Part]:
    chases = [
        fight for fight in design.night.fights if fight.encounter.chase or design.options.chase
    ]
    return [
        _sheets(design, protocol, [*design.night.fights, _unplanned(design)], rules),
        _sheets(design, chase_sheet, chases, rules),
    ]
