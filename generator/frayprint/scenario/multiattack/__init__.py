"""The ways of a Multiattack: as data, in the short form of `combines`, and read from prose."""

from frayprint.scenario.multiattack.routine import Routine, is_multiattack
from frayprint.scenario.multiattack.short_form import read_routine, write_routine

__all__ = ["Routine", "is_multiattack", "read_routine", "write_routine"]
