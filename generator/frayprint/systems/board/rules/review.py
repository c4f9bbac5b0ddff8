"""What a night lacks for the board."""

from frayprint.diagnostics.messages import Message, key_name
from frayprint.diagnostics.problems import Problems
from frayprint.scenario.night import Foe, Night
from frayprint.yamltree.places import Place


def note_missing_dexterity(night: Night, problems: Problems) -> None:
    for hero in night.heroes:
        if hero.dexterity is None:
            problems.note(hero.at(), _no_dexterity(hero.name))
    for fight in night.fights:
        for foe in fight.foes:
            if foe.monster.dexterity is None and not foe.entry.late:
                problems.note(_place_to_mend(foe, night), _no_dexterity(foe.name))


def _no_dexterity(name: str) -> Message:
    return Message("board.no_dexterity", name=name, key=key_name("dexterity"))


def _place_to_mend(foe: Foe, night: Night) -> Place:
    """The monster if it stands in the scenario, and otherwise the line that brings it in."""
    place = foe.monster.at()
    return place if place.file == night.place.file else foe.entry.at()
