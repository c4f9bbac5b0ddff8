"""Whether a scenario that names no systems is for CONFL."""

from frayprint.scenario.night import Night


def is_wanted(night: Night) -> bool:
    return any(hero.class_ for hero in night.heroes)
