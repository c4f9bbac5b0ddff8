"""What heroes and monsters have in common."""

from functools import cached_property
from pathlib import PurePath
from typing import Annotated, ClassVar, Self, TypeVar

from frayprint.scenario import multiattack, values
from frayprint.scenario.abilities import ABILITIES, modifier, proficiency_bonus
from frayprint.scenario.action import Action, ActionsField
from frayprint.scenario.actions.parts import Move
from frayprint.scenario.board_fields import (
    CombatSkillField,
    DamageBonusField,
    HitLocationsField,
    ProtectionField,
    SkillField,
    SkillsField,
    is_armour_in_words,
    with_details,
    with_scores_unnested,
)
from frayprint.scenario.edition_fields import SrdField
from frayprint.scenario.editions import NO_SRD
from frayprint.scenario.fields import (
    ArmourField,
    DetailsField,
    DistanceField,
    HitPointsField,
    NameField,
    NumberField,
    ScoreField,
    TextField,
    optional,
)
from frayprint.scenario.records.keys import StatedValues
from frayprint.scenario.records.markers import One
from frayprint.scenario.records.named import NamedRecord
from frayprint.scenario.records.reading import Reading
from frayprint.scenario.skills import USUAL_DIE, Skill, percent_in, read_skill_list, skills_on_die
from frayprint.scenario.spells.casting import CasterFigures, CastSpell
from frayprint.scenario.spells.repertoire import Repertoire, SpellFinder
from frayprint.scenario.spells.spell import SlotsField, Spell, SpellsField
from frayprint.yamltree import Pairs

SECTIONS = ("traits", "actions", "bonus_actions", "reactions", "legendary_actions", "lair_actions")
# The figures that may be typed as a formula.
FORMULA_KEYS = ("hp", "ac")
# Kept in `__dict__`, as a record's origin is.
_SPELL_FINDER = "_spell_finder"
_DIE = "_die"


def _find_no_spell(name: str) -> None:
    return None


def _sort_size(stated: StatedValues) -> None:
    """'size: 11' is the characteristic. 'size: Large' is a monster's size, and a hero's detail."""
    fields = stated.by_field
    if str(fields.get("size")).isdecimal() and "size_score" not in fields:
        fields["size_score"] = fields.pop("size")
        stated.typed_keys["size_score"] = stated.typed_keys["size"]
    elif str(fields.get("size_score", "")).isalpha():
        stated.add_detail(stated.typed_keys["size_score"], fields.pop("size_score"))


class Creature(NamedRecord):
    keeps_unknown_keys: ClassVar[bool] = True

    ac: ArmourField = optional(None, "Armour class.")
    hp: HitPointsField = optional(None, "Starting hit points: 22, 4d8+4 or 22 (4d8+4).")
    speed: DistanceField = optional(None, "In feet, or in metres with their unit.")
    strength: ScoreField = optional(None, "The score, not the modifier.")
    dexterity: ScoreField = optional(None, "Gives the start square on the initiative board.")
    constitution: ScoreField = optional(None, "Gives the number of dashes in a chase.")
    intelligence: ScoreField = optional(None, "The score, not the modifier.")
    wisdom: ScoreField = optional(None, "The score, not the modifier.")
    charisma: ScoreField = optional(None, "The score, not the modifier.")
    size_score: ScoreField = optional(None, "SIZ. A number under 'size' is the same.")
    power: ScoreField = optional(None, "POW.")
    profession: NameField = optional("", "Such as Hunter. Unlike a class, it brings no CONFL.")
    combat_skill: CombatSkillField = optional(
        None, "13 or 65%. Breaks ties in Dexterity, and gives the odds on a hero's card."
    )
    parry: SkillField = optional(None, "The skill of parrying: 10 or 50%.")
    skills: SkillsField = optional("", "Such as Stealth +6, or {Sneak: 70%}.")
    armour: ProtectionField = optional(None, "What it takes off damage: 2 or 2 (leather).")
    damage_bonus: DamageBonusField = optional("", "Such as 1d4.")
    hit_locations: HitLocationsField = optional({}, "The hit points of each: {Head: 4, Chest: 5}.")
    details: DetailsField = optional(
        {}, "Further figures, printed as they are: {Armour: leather 2}."
    )
    actions: ActionsField = optional(
        (), "Attacks and spells. A name alone is looked up in the bestiary."
    )
    spells: SpellsField = optional((), "Names, such as Fireball or Fly (1/day), or spells' keys.")
    spell_dc: NumberField = optional(None, "The difficulty of saving against its spells.")
    spell_attack: Annotated[int | None, One(values.whole(-99, 99))] = optional(
        None, "The bonus of its spell attacks."
    )
    spell_slots: SlotsField = optional((), "How many of each level, from the first: [4, 3, 2].")
    caster_level: Annotated[int | None, One(values.whole(1, 30))] = optional(
        None, "Cantrips grow with it. A hero's is by default the hero's level."
    )
    picture: TextField = optional("", "A picture for its card and token, relative to this file.")
    srd: SrdField = optional(
        NO_SRD, "The SRD that its figures come from, 5.1 or 5.2, whose notice is then printed."
    )

    @property
    def is_imported(self) -> bool:
        """Whether it comes from a note, a table or another tool's JSON."""
        return PurePath(self.at().file).suffix.lower() not in ("", ".yaml", ".yml", ".txt")

    @classmethod
    def long_form(cls, node: object) -> object:
        return with_details(with_scores_unnested(super().long_form(node)), "creature_details")

    @classmethod
    def stated_values(cls, typed: object, reading: Reading) -> StatedValues:
        stated = super().stated_values(typed, reading)
        for key in FORMULA_KEYS:
            if values.is_formula(stated.by_field.get(key)):
                stated.add_detail(stated.typed_keys[key], stated.by_field[key])
        if is_armour_in_words(stated.by_field.get("armour")):
            stated.add_detail(stated.typed_keys["armour"], stated.by_field.pop("armour"))
        _sort_size(stated)
        return stated

    @property
    def combat_skill_as_typed(self) -> Skill | None:
        if self.combat_skill is None:
            return None
        return Skill(self.combat_skill, percent_in(str(self.origin.get("combat_skill", ""))))

    @cached_property
    def skill_list(self) -> dict[str, Skill]:
        """Its `skills`, if every one of them is a name and a number to roll under."""
        die = vars(self).get(_DIE, USUAL_DIE)
        return {name: skill.on_die(die) for name, skill in read_skill_list(self.skills).items()}

    def with_die(self, die: int) -> Self:
        """With its percentages as numbers on this die."""
        changes: dict[str, object] = {**skills_on_die({"parry": self.parry}, die)}
        if skill := self.combat_skill_as_typed:
            changes["combat_skill"] = skill.on_die(die).value
        for key in self.model_fields_set & {"actions", "spells"}:
            changes[key] = tuple(action.with_die(die) for action in getattr(self, key))
        copy = self.changed(**changes)
        vars(copy)[_DIE] = die
        return copy

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The actions with their figures read, less any Multiattack."""
        actions = (
            self.as_cast(action).spell if isinstance(action, Spell) else action
            for action in self.actions
            if not multiattack.is_multiattack(action.name)
        )
        return tuple(move for action in actions for move in action.readings)

    @property
    def sections(self) -> dict[str, tuple[Action, ...]]:
        """Its traits and actions, by the key that they stand under."""
        fields = type(self).model_fields
        return {key: getattr(self, key) for key in SECTIONS if key in fields}

    @property
    def all_actions(self) -> list[Action]:
        """Those of every section, the traits among them."""
        return [action for actions in self.sections.values() for action in actions]

    @property
    def proficiency_level(self) -> int | None:
        """What its proficiency bonus follows from."""
        return self.caster_level

    @cached_property
    def cast_spells(self) -> tuple[CastSpell, ...]:
        """All its spells, with its own figures worked in."""
        return self._repertoire().cast_spells()

    @cached_property
    def caster_figures(self) -> CasterFigures:
        return self._repertoire().figures()

    def as_cast(self, action: Spell) -> CastSpell:
        """One of its actions that is a spell."""
        own = (cast for cast in self.cast_spells if cast.origin == "action")
        pairs = zip((one for one in self.all_actions if isinstance(one, Spell)), own, strict=True)
        return next(cast for spell, cast in pairs if spell is action)

    def with_spell_finder(self, find: SpellFinder) -> Self:
        """A copy that looks its spells up in this way."""
        caster = self.changed()
        vars(caster)[_SPELL_FINDER] = find
        return caster

    def _copy_with(self, changes: dict[str, object], origin: Pairs) -> Self:
        copy = super()._copy_with(changes, origin)
        vars(copy)[_SPELL_FINDER] = vars(self).get(_SPELL_FINDER, _find_no_spell)
        vars(copy)[_DIE] = vars(self).get(_DIE, USUAL_DIE)
        return copy

    def _repertoire(self) -> Repertoire:
        level = self.proficiency_level
        scores = {ability: getattr(self, ability) for ability in ABILITIES}
        return Repertoire(
            spells=self.spells,
            sections=self.sections,
            stated=CasterFigures(
                self.spell_dc, self.spell_attack, level=self.caster_level, slots=self.spell_slots
            ),
            modifiers={ability: modifier(score) for ability, score in scores.items() if score},
            proficiency=None if level is None else proficiency_bonus(level),
            usual_level=level,
            find=vars(self).get(_SPELL_FINDER, _find_no_spell),
        )


SomeCreature = TypeVar("SomeCreature", bound=Creature)
