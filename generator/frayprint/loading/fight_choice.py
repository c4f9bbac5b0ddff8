"""Some of a file's fights, or another in their place: `--encounter` and `--vs`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from frayprint import limits
from frayprint.diagnostics.errors import OptionError, bad_option
from frayprint.diagnostics.messages import Message
from frayprint.diagnostics.suggestions import suggest
from frayprint.loading.monster_lists import split_monsters
from frayprint.loading.monsters.catalogue import Catalogue
from frayprint.scenario.model import Encounter, Entry
from frayprint.yamltree import Place, fold

# Where messages say that the monsters of an improvised fight were typed.
VS_PLACE = Place("--vs")


class Focus(NamedTuple):
    """The little of a night that one preview needs, besides the party. The rest is left unread."""

    # Positions among the file's own, from 0.
    encounter: int | None = None
    monster: int | None = None
    has_wandering: bool = False


class FightChoice(NamedTuple):
    # Numbers and names, as they were typed.
    encounters: tuple[str, ...] = ()
    vs: str | None = None
    focus: Focus | None = None

    @property
    def is_whole_night(self) -> bool:
        return not self.encounters and self.vs is None and self.focus is None


WHOLE_NIGHT = FightChoice()


def read_fight_choice(
    encounter: int | str | Sequence[int | str] | None, vs: str | Sequence[str] | None
) -> FightChoice:
    typed = [encounter] if isinstance(encounter, int | str) else encounter or ()
    encounters = tuple(str(each).strip() for each in typed)
    if vs is None:
        return FightChoice(encounters)
    monsters = vs if isinstance(vs, str) else ", ".join(vs)
    if encounters:
        raise OptionError("vs", Message("choosing.vs_and_encounter"))
    if not monsters.replace(",", "").strip():
        raise bad_option("vs", monsters, Message("choosing.vs_example"))
    return FightChoice(vs=monsters)


def encounter_numbers(typed: str, names: Sequence[str]) -> list[int]:
    """Those that a number, a name or a list of numbers stands for. They count from 1."""
    by_number = {str(number): number for number in range(1, len(names) + 1)}
    listed = [piece.strip().lstrip("0") for piece in typed.split(",")]
    if all(piece in by_number for piece in listed):
        return [by_number[piece] for piece in listed]
    if named := [number for number, name in enumerate(names, 1) if fold(name) == fold(typed)]:
        return named
    if not names:
        raise bad_option("encounter", typed, Message("choosing.no_encounters"))
    if all(piece.removeprefix("-").isdecimal() or not piece for piece in listed):
        raise bad_option("encounter", typed, Message("choosing.last_number", last=len(names)))
    holding_it = [name for name in names if fold(typed) in fold(name)]
    raise bad_option("encounter", typed, suggest(typed, holding_it or names))


def choose_encounters(encounters: Iterable[Encounter], typed: Sequence[str]) -> set[int]:
    names = [encounter.name for encounter in encounters]
    return {number for each in typed for number in encounter_numbers(each, names)}


def improvised_encounter(typed: str, catalogue: Catalogue) -> Encounter:
    """It is named after its monsters."""
    lines = split_monsters(typed, catalogue)
    entries = (Entry.read_if_named({"name": line}, catalogue.problems, VS_PLACE) for line in lines)
    name = " ".join(", ".join(lines).split())
    if len(name) > limits.NAME_CHARACTERS:
        name = f"{name[: limits.NAME_CHARACTERS].rpartition(',')[0]} …"
    return Encounter.model_construct(name=name, monsters=tuple(filter(None, entries)))
