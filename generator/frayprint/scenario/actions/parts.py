"""What a creature does, as data. Rules and sheets use these, and never search an action's text."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from frayprint.scenario.dice import Dice
from frayprint.scenario.measures import Area, Distance

DAMAGE_TYPES = (
    "acid",
    "bludgeoning",
    "cold",
    "fire",
    "force",
    "lightning",
    "necrotic",
    "piercing",
    "poison",
    "psychic",
    "radiant",
    "slashing",
    "thunder",
)
CONDITIONS = (
    "blinded",
    "charmed",
    "deafened",
    "exhaustion",
    "frightened",
    "grappled",
    "incapacitated",
    "invisible",
    "paralyzed",
    "petrified",
    "poisoned",
    "prone",
    "restrained",
    "stunned",
    "unconscious",
)

# "other" is stated to be no attack.
AttackKind = Literal["melee", "ranged", "both", "other"]
# When some damage is dealt. Under "own_words" the condition is kept as it was written, and under
# "as_typed" so is all of the damage, which could not be read whole.
Circumstance = Literal[
    "always",
    "advantage",
    "two_handed",
    "melee",
    "thrown",
    "half_hp",
    "charge",
    "each_turn",
    "own_words",
    "as_typed",
]
UsageKind = Literal[
    "recharge", "rounds", "turn", "round", "fight", "short_rest", "long_rest", "day", "as_typed"
]


class Damage(NamedTuple):
    # None if there are no figures in what was typed.
    roll: Dice | int | None
    # One of `DAMAGE_TYPES`, several with "/" between, or nothing.
    type: str = ""
    when: Circumstance = "always"
    # It is dealt in place of the damage before it, not on top of it.
    replaces: bool = False
    words: str = ""

    @property
    def average(self) -> float:
        return self.roll.average if isinstance(self.roll, Dice) else self.roll or 0


class Save(NamedTuple):
    dc: int | None
    # The target chooses if there are several.
    abilities: tuple[str, ...] = ()
    # What a failure brings.
    damage: tuple[Damage, ...] = ()
    conditions: tuple[str, ...] = ()
    # A success halves the damage.
    halves: bool = False


class Usage(NamedTuple):
    """How often an action can be used."""

    kind: UsageKind
    # The lowest roll of a d6 that recharges it, the rounds between uses, or else the uses.
    number: Dice | int = 1
    words: str = ""


class Move(NamedTuple):
    """One way to use an action. Most actions have one, and a choice of breaths has several."""

    name: str
    # Its own words, if they are all that there is to it.
    text: str = ""
    kind: AttackKind | None = None
    is_spell: bool = False
    # It is the ranged use of an action that is first described in mêlée.
    is_thrown: bool = False
    bonus: int | None = None
    # How many attacks a round, any Multiattack apart.
    times: int = 1
    hands: int | None = None
    reach: Distance | None = None
    range: Distance | None = None
    area: Area | None = None
    # What a hit brings, or what happens with no roll at all.
    damage: tuple[Damage, ...] = ()
    conditions: tuple[str, ...] = ()
    # Those that take more, such as a second failure or a drop to 0 hit points.
    worse_conditions: tuple[str, ...] = ()
    escape_dc: int | None = None
    saves: tuple[Save, ...] = ()
    usage: Usage | None = None
    # In legendary actions.
    cost: int = 1
    # The dice, bonuses and DCs of its text that are in none of the parts above.
    unread: tuple[str, ...] = ()
    # One of them stands beside a figure that was read, which may thus be wrong.
    is_doubtful: bool = False
    # What it does besides its figures, in few words.
    gist: str = ""
    # It is known to do a foe no harm, as a blessing or a cure.
    is_harmless: bool = False

    @property
    def strikes(self) -> bool:
        return self.kind in ("melee", "both")

    @property
    def shoots(self) -> bool:
        return self.kind in ("ranged", "both")

    @property
    def is_attack(self) -> bool:
        return self.strikes or self.shoots

    @property
    def all_damage(self) -> tuple[Damage, ...]:
        return (*self.damage, *(damage for save in self.saves for damage in save.damage))

    @property
    def all_conditions(self) -> tuple[str, ...]:
        given = (*self.conditions, *(name for save in self.saves for name in save.conditions))
        return tuple(dict.fromkeys((*given, *self.worse_conditions)))


def usual_damage(damage: Sequence[Damage], *, is_thrown: bool = False) -> float:
    """The average when nothing special holds."""
    counted = [
        part
        for part in damage
        if part.when in ("always", "melee", "as_typed") and not part.replaces
    ]
    thrown = [part for part in damage if part.when == "thrown"]
    if is_thrown and thrown:
        counted = [*thrown, *(counted[1:] if thrown[0].replaces else counted)]
    return sum(part.average for part in counted)


def bare_name(name: str) -> str:
    """'Bite' of 'Bite (Wolf Form Only)'."""
    return name.split("(")[0].strip() or name
