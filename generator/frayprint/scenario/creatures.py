"""Heroes and monsters. Every file format becomes these."""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from pathlib import PurePath
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import ValidationInfo, model_validator

from frayprint.diagnostics.messages import Message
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
from frayprint.scenario.classes import read_classes, with_level
from frayprint.scenario.edition_fields import EditionField, SrdField
from frayprint.scenario.editions import EDITIONS, NO_SRD, srd_of
from frayprint.scenario.fields import (
    ArmourField,
    DetailsField,
    DistanceField,
    FlagField,
    HitPointsField,
    ListingField,
    NameField,
    NamesField,
    NumberField,
    OptionalFlagField,
    RankField,
    ScoreField,
    TextField,
    optional,
)
from frayprint.scenario.multiattack.routine import UnreadMultiattack
from frayprint.scenario.records.keys import StatedValues
from frayprint.scenario.records.markers import One, Several
from frayprint.scenario.records.named import NamedRecord
from frayprint.scenario.records.reading import Reading, reading_of
from frayprint.scenario.rounds import Rounds
from frayprint.scenario.skills import USUAL_DIE, Skill, percent_in, read_skill_list, skills_on_die
from frayprint.scenario.spells.casting import CasterFigures, CastSpell
from frayprint.scenario.spells.repertoire import Repertoire, SpellFinder
from frayprint.scenario.spells.spell import SlotsField, Spell, SpellsField
from frayprint.yamltree import Pairs, fold

SECTIONS = ("traits", "actions", "bonus_actions", "reactions", "legendary_actions", "lair_actions")
# The figures that may be typed as a formula.
FORMULA_KEYS = ("hp", "ac")
# Kept in `__dict__`, as a record's origin is.
_USUAL = "_usual"
_SPELL_FINDER = "_spell_finder"
_DIE = "_die"
DotsField = Annotated[
    tuple[tuple[str, ...], ...],
    Several(One(values.dots, compound=tuple, write=lambda dots: " ".join(map(str, dots)))),
]
ColourField = Annotated[str | None, One(values.colour, hints=values.COLOURS)]
HIT_DIE_OF_SIZE = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}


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


class Hero(Creature):
    """A player's character."""

    noun: ClassVar[Message] = Message("records.hero")
    short_key: ClassVar[str | None] = "class"

    class_: Annotated[tuple[str, ...], Several(One(values.name))] = optional(
        (), "Gives the place on the hate list. A multiclass is written: Fighter 3 / Wizard 2."
    )
    subclass: NameField = optional("", "Such as Evoker.")
    level: Annotated[int | None, One(values.whole(1, 30))] = optional(
        None, "In all classes together. It may also be written after the class."
    )
    player: NameField = optional("", "Who plays the hero.")
    passive_perception: NumberField = optional(None, "Printed beside the armour class.")
    saves: ListingField = optional("", "Such as Int +8, Wis +5.")
    notes: TextField = optional("", "For the GM only.")
    ancestry: NameField = optional("", "Halflings come last on the hate list.")
    rank: RankField = optional(None, "Where it opens the fight.")
    light: FlagField = optional(False, "Holds a light.")
    dots: DotsField = optional((), "Dots at the opening: C, C-, O, N or N-.")
    colour: ColourField = optional(
        None, "Of the hero's token, and of the tokens that stand against the hero."
    )
    late: FlagField = optional(False, "Joins the fight after it has opened.")
    absent: FlagField = optional(False, "Is not in the fight.")

    @property
    def class_text(self) -> str:
        """The classes with any level and subclass: 'Wizard 9 (Evoker)'."""
        text = " / ".join(self.class_)
        if text and self.level:
            text = with_level(text, self.level)
        if text and self.subclass.casefold() not in text.casefold():
            text = f"{text} ({self.subclass})"
        return text

    @cached_property
    def typed_levels(self) -> tuple[int | None, ...]:
        """The level that is typed with each class."""
        return tuple(calling.level for calling in read_classes(" / ".join(self.class_)))

    @property
    def class_levels(self) -> tuple[int, ...]:
        """The level of each class that is typed with one. Their sum is the hero's level."""
        levels = tuple(level for level in self.typed_levels if level)
        return (self.level,) if self.level and self.level != sum(levels) else levels

    @property
    def total_level(self) -> int | None:
        """None unless it is stated, or every class has its level."""
        if self.level or all(self.typed_levels):
            return sum(self.class_levels) or None
        return None

    @property
    def proficiency_level(self) -> int | None:
        return sum(self.class_levels) or self.caster_level

    def amended(self, change: "Hero") -> Self:
        """With all that a change states. It keeps its own name, and its other details."""
        return self.under(change).changed(name=self.name, details=self.details | change.details)

    @property
    def opening_dots(self) -> frozenset[str]:
        return frozenset(dot for typed in self.dots for dot in typed)


class Monster(Creature):
    """A kind of monster, or a named character."""

    noun: ClassVar[Message] = Message("records.monster")

    based_on: NameField = optional("", "A monster to take all else from.")
    also_based_on: Annotated[tuple[str, ...], Several(One(values.name))] = optional(
        (), "Further monsters, which in turn give what the base lacks."
    )
    adds: DetailsField = optional({}, "Words to add to the base's texts: {languages: Orc}.")
    removes: DetailsField = optional({}, "Words to take from the base's texts: {languages: Orc}.")
    edition: EditionField = optional(None, "Where its base is looked for first: 2014 or 2024.")
    without: NamesField = optional((), "Traits or actions of the base monster to leave out.")
    named: OptionalFlagField = optional(None, "A named character, who may roll to avoid surprise.")
    size: NameField = optional("", "Such as Medium.")
    type: NameField = optional("", "Such as undead.")
    alignment: NameField = optional("", "Such as lawful evil.")
    cr: Annotated[str, One(values.challenge)] = optional("", "Challenge rating, such as 3 or 1/4.")
    saves: ListingField = optional("", "Such as Dex +4, Con +2.")
    vulnerable: ListingField = optional("", "Damage that it takes double of.")
    resistant: ListingField = optional("", "Damage that it takes half of.")
    immune: ListingField = optional("", "Damage and conditions that do not affect it.")
    senses: ListingField = optional("", "Such as darkvision 60 ft.")
    languages: ListingField = optional("", "What it speaks or understands.")
    traits: ActionsField = optional((), "What is always true of it.")
    bonus_actions: ActionsField = optional((), "What it can do besides its action.")
    reactions: ActionsField = optional((), "What it can do in answer to others.")
    legendary_uses: NumberField = optional(None, "How many legendary actions it has a round.")
    legendary_text: TextField = optional("", "Printed before the legendary actions.")
    legendary_actions: ActionsField = optional((), "What it can do after others' turns.")
    lair_actions: ActionsField = optional((), "What its lair can do.")
    description: TextField = optional("", "Its looks and ways.")
    source: TextField = optional("", "Where it comes from.")
    licence: TextField = optional("", "The terms of its source, printed after it.")
    linked_picture: TextField = optional("", "Another tool's picture, printed with --pictures.")

    @property
    def is_name_alone(self) -> bool:
        return self.model_fields_set <= {"name", "edition"}

    @property
    def own_edition(self) -> str | None:
        """The one that it states, or else the only one that its figures come from."""
        by_notice = (edition for edition in EDITIONS if self.srd == srd_of(edition))
        return self.edition or next(by_notice, None)

    @property
    def edition_label(self) -> str:
        """'2014' or '2024' where its name alone does not say which it is, and otherwise empty."""
        has_name_of_its_own = bool(self.based_on) and fold(self.based_on) != fold(self.name)
        return "" if has_name_of_its_own else self.edition or ""

    @property
    def identity(self) -> tuple[object, ...]:
        """The same name with other figures, as an encounter may give it, is another monster."""
        usual = self.usual
        figures = (usual.hp, usual.ac, usual.dexterity, usual.combat_skill)
        on_board = (usual.armour, usual.parry, usual.damage_bonus, *usual.hit_locations.items())
        return usual.name, usual.edition_label, *figures, *on_board, *usual.details.values()

    @property
    def proficiency_level(self) -> int | None:
        return math.ceil(Fraction(self.cr)) if self.cr else self.caster_level

    @property
    def usual(self) -> Self:
        """The monster as its card shows it, without the hit points of one individual."""
        usual: Self = vars(self).get(_USUAL, self)
        return usual

    def with_own_hp(self, hp: values.Amount | None) -> Self:
        """One individual, who shares a card with the others of its kind."""
        individual = self.changed(hp=hp)
        vars(individual)[_USUAL] = self.usual
        return individual

    @cached_property
    def rounds(self) -> Rounds:
        return Rounds(self.actions, self.moves, (*self.traits, *self.bonus_actions))

    @model_validator(mode="after")
    def _check_combines(self, info: ValidationInfo) -> Self:
        # With a base, the actions are known only once they are inherited.
        if not self.based_on and any(action.combines for action in self.actions):
            for action, complaint in self.rounds.unknown_names():
                reading_of(info.context).report(action.origin.get("combines"), complaint)
        return self

    @property
    def unread_multiattack(self) -> UnreadMultiattack | None:
        """Its Multiattack, if that could not be read whole."""
        return next(iter(self.rounds.unread), None)

    @cached_property
    def melee_damage(self) -> float | None:
        """Average damage a round by striking, or None if it cannot."""
        return self.rounds.best_damage(is_ranged=False)

    @cached_property
    def ranged_damage(self) -> float | None:
        return self.rounds.best_damage(is_ranged=True)


def distinct_monsters(monsters: Iterable[Monster]) -> tuple[Monster, ...]:
    return tuple({monster.identity: monster for monster in monsters}.values())
