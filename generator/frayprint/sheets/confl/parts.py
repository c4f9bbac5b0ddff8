"""Which CONFL sheets a command prints."""

from collections.abc import Callable, Sequence

from frayprint.page import Page
from frayprint.rules.confl.numbers import Rules
from frayprint.scenario.model import Encounter
from frayprint.scenario.night import Fight
from frayprint.sheets.confl.chase import chase_sheet
from frayprint.sheets.confl.protocol import protocol
from frayprint.sheets.furniture import bookmarked
from frayprint.sheets.kit import Kit, Part, counted
from frayprint.words import joined

Maker = Callable[[Kit, Fight, Rules], list[Page]]


def _unplanned(kit: Kit) -> Fight:
    heroes = tuple(hero for hero in kit.night.heroes if not hero.absent)
    return Fight(0, Encounter.model_construct(), heroes, (), frozenset())


def _sheets(kit: Kit, make: Maker, fights: Sequence[Fight], rules: Rules) -> Part:
    pages = [
        page
        for fight in kit.track("Sheets", fights)
        for sheets in [make(kit, fight, rules)]
        for page in bookmarked(sheets, fight.name or kit.words("protocol.spare"), level=1)
        + sheets * (kit.options.copies - 1)
    ]
    title, noun = ("chase.title", "chase sheet") if make is chase_sheet else ("protocol.title", "CONFL protocol")
    planned = sum(bool(fight.number) for fight in fights)
    blank = planned < len(fights) and ("a blank one" if planned else f"a blank {noun}")
    copies = kit.options.copies > 1 and f"{kit.options.copies} of each"
    summary = joined((joined((planned and counted(planned, noun), blank), " and "), copies))
    return Part(summary, bookmarked(pages, kit.words(title)))


def alone(kit: Kit, rules: Rules) -> list[Part]:
    fights = [_unplanned(kit)] if kit.options.blank or not kit.night.fights else kit.night.fights
    return [_sheets(kit, chase_sheet if kit.options.chase else protocol, fights, rules)]


def for_the_night(kit: Kit, rules: Rules) -> list[Part]:
    chases = [fight for fight in kit.night.fights if fight.encounter.chase or kit.options.chase]
    return [
        _sheets(kit, protocol, [*kit.night.fights, _unplanned(kit)], rules),
        _sheets(kit, chase_sheet, chases, rules),
    ]
