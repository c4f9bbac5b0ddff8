"""Whether a scenario that names no systems is for the board."""

from frayprint.scenario.heroes import Hero
from frayprint.scenario.night import Night
from frayprint.systems.board.rules.fighters import best_skill
from frayprint.systems.registry import known_system
from frayprint.yamltree.overlay import is_empty


def is_wanted(night: Night) -> bool:
    has_figures = any(
        best_skill(hero) is not None or _has_dexterity_for_board(hero) for hero in night.heroes
    )
    return has_figures or any(
        known_system(typed) == "board" and not is_empty(rules)
        for layer in night.house_rules
        if isinstance(layer, dict)
        for typed, rules in layer.items()
    )


def _has_dexterity_for_board(hero: Hero) -> bool:
    """A 5e hero has it as one of six scores. Another tool may have left out the class."""
    is_of_5e = bool(hero.class_) or (hero.is_imported and hero.wisdom is not None)
    return hero.dexterity is not None and not is_of_5e
