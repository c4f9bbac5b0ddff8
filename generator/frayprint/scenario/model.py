"""A scenario file as it is typed: names are not yet looked up."""

from typing import Annotated, ClassVar

from pydantic import BeforeValidator, JsonValue

from frayprint import limits
from frayprint.diagnostics.messages import Message
from frayprint.scenario import counts, values
from frayprint.scenario.board_fields import (
    CombatSkillField,
    DamageBonusField,
    HitLocationsField,
    ProtectionField,
    SkillField,
)
from frayprint.scenario.edition_fields import EditionField
from frayprint.scenario.fields import (
    ArmourField,
    FlagField,
    NameField,
    NamesField,
    PaperField,
    PathsField,
    RankField,
    ScoreField,
    TextField,
    optional,
)
from frayprint.scenario.heroes import Hero
from frayprint.scenario.monsters import Monster
from frayprint.scenario.records.markers import One, Records, Several
from frayprint.scenario.records.named import NamedRecord
from frayprint.scenario.records.record import Record
from frayprint.scenario.values import Amount, Choice, whole
from frayprint.scenario.vocabulary import spellings
from frayprint.yamltree import fold, plain
from frayprint.yamltree.overlay import is_empty

HeroesField = Annotated[tuple[Hero, ...], Records(Hero)]
# In place of hit points: each monster gets its own from its hit dice.
ROLL = "roll"


def _hit_points_or_roll(typed: str) -> Amount | str | None:
    if fold(typed) in spellings("values", (ROLL,)):
        return ROLL
    return values.unless_formula(values.hit_points)(typed)


HitPointsOfEachField = Annotated[
    tuple[Amount | str | None, ...],
    Several(One(_hit_points_or_roll, compound=Amount), split=values.split_hit_points),
]


class Entry(NamedRecord):
    """One line of an encounter's monsters."""

    noun: ClassVar[Message] = Message("records.entry")

    count: Annotated[int | None, One(counts.count)] = optional(None, "How many there are.")
    called: NameField = optional("", "A name to use in this fight.")
    rank: RankField = optional(None, "Where it opens the fight.")
    against: NameField = optional("", "The hero that it stands against.")
    side: NameField = optional("", "Each side has its own board.")
    summoned: FlagField = optional(False, "A conjured ally, which opens with a C- dot.")
    late: FlagField = optional(False, "Joins the fight after it has opened.")
    edition: EditionField = optional(None, "Where this name is looked for first.")
    mob: FlagField = optional(False, "One column and one marker for all of them.")
    hp: HitPointsOfEachField = optional(
        (), "Hit points in this fight, for all or for each: 5, 6, 9. Or roll."
    )
    ac: ArmourField = optional(None, "Armour class in this fight.")
    dexterity: ScoreField = optional(None, "Dexterity in this fight.")
    combat_skill: CombatSkillField = optional(None, "Combat skill in this fight.")
    parry: SkillField = optional(None, "The skill of parrying in this fight.")
    armour: ProtectionField = optional(None, "What its armour takes off damage in this fight.")
    damage_bonus: DamageBonusField = optional("", "Damage bonus in this fight.")
    hit_locations: HitLocationsField = optional({}, "The hit points of each in this fight.")

    @classmethod
    def long_form(cls, node: object) -> object:
        """'3: Skeleton' and 'Skeleton: 3' are a count and a name."""
        if isinstance(node, dict) and len(node) == 1:
            ((key, value),) = node.items()
            if counts.is_count(key) and isinstance(value, str):
                return {"count": key, "name": value}
            is_count = value == "" or (isinstance(value, str | int) and counts.is_count(str(value)))
            if is_count and not cls.is_key(key):
                return {"name": key, "count": value}
        return super().long_form(node)


class Encounter(NamedRecord):
    """One fight."""

    noun: ClassVar[Message] = Message("records.encounter")

    setting: NameField = optional("", "dungeon, or a terrain such as forest, hill or urban.")
    volley_rounds: Annotated[int | None, One(whole(0, limits.VOLLEY_ROUNDS))] = optional(
        None, "By default, what the setting gives."
    )
    home_ground: Annotated[str | None, One(Choice("heroes", "monsters"))] = optional(
        None, "Who strikes first when the light is even."
    )
    monster_light: FlagField = optional(False, "The monsters hold a light.")
    surprised: NamesField = optional((), "A side, or a list of names.")
    chase: FlagField = optional(False, "Adds a chase sheet for this encounter.")
    notes: TextField = optional("", "For the GM only.")
    heroes: HeroesField = optional((), "Changes to heroes, for this fight only.")
    monsters: Annotated[tuple[Entry, ...], Records(Entry)] = optional(
        (), "Who the heroes meet, such as: 3 Skeletons."
    )


class WanderingRow(Record):
    """One result of a wandering table."""

    noun: ClassVar[Message] = Message("wandering.row")

    monsters: Annotated[tuple[Entry, ...], Records(Entry)] = optional(
        (), "Who turns up, such as: 2d4 Wolves."
    )
    weight: Annotated[int, One(whole(1, limits.WANDERING_FACES))] = optional(
        1, "How many faces of the die give this row."
    )
    notes: TextField = optional("", "What happens, or what the monsters are doing.")

    @classmethod
    def long_form(cls, node: object) -> object:
        """A row may be its monsters alone, in any way that an encounter's are typed."""
        if isinstance(node, dict):
            keys = {cls.key_for(key) for key in node}
            if keys & {"monsters", "weight", "notes"}:
                return node
        return {"monsters": node}


class WanderingTable(NamedRecord):
    """Encounters to roll for."""

    noun: ClassVar[Message] = Message("wandering.table")

    setting: NameField = optional("", "dungeon, or a terrain such as forest, hill or urban.")
    notes: TextField = optional("", "When to roll, for example.")
    rows: Annotated[tuple[WanderingRow, ...], Records(WanderingRow, "monsters")] = optional(
        (), "What the die can give."
    )


class _ScenarioStart(Record):
    """The keys that are always validated at once."""

    noun: ClassVar[Message] = Message("records.scenario")

    title: NameField = optional("", "The night's name, printed at the foot of each page.")
    language: NameField = optional("", "The language of the pages, en or sv.")
    edition: EditionField = optional(None, "Where names are looked for first: 2014 or 2024.")
    paper: PaperField = optional(None, "The paper in your printer.")
    systems: NamesField = optional((), "The combat systems in use.")
    include: PathsField = optional(
        (), "Other scenarios, other tools' monster files, or folders. Relative to this file."
    )
    fonts: PathsField = optional(
        (), "Font files (.ttf or .otf) for scripts that the built-in fonts lack."
    )
    heroes: HeroesField = optional((), "The party.")
    wandering: Annotated[tuple[WanderingTable, ...], Records(WanderingTable)] = optional(
        (), "Tables of wandering monsters."
    )


class ScenarioHead(_ScenarioStart):
    """A scenario with its monsters, encounters and rules left as they were typed.

    The loader validates those one by one, and an included file's only if they are used.
    """

    monsters: object = None
    encounters: object = None
    rules: object = None


def _rules_that_are_stated(rules: object) -> object:
    if not isinstance(rules, dict):
        return rules
    return plain({system: changes for system, changes in rules.items() if not is_empty(changes)})


# By system, the keys that are changed. Each system validates its own when the night is loaded.
HouseRulesField = Annotated[
    dict[str, dict[str, JsonValue]], BeforeValidator(_rules_that_are_stated)
]


class Scenario(_ScenarioStart):
    """A game night: its heroes, monsters and encounters."""

    monsters: Annotated[tuple[Monster, ...], Records(Monster)] = optional(
        (), "Monsters of your own."
    )
    encounters: Annotated[tuple[Encounter, ...], Records(Encounter)] = optional(
        (), "The fights of the night."
    )
    rules: HouseRulesField = optional({}, "House rules, laid over the built-in ones.")
