"""A spell as one caster casts it, with that caster's DC, bonus and level worked in."""

import re
from typing import Literal, NamedTuple

from frayprint.patterns import lazy_pattern
from frayprint.scenario.actions.parts import Move, Usage
from frayprint.scenario.dice import DICE, Dice, read_dice
from frayprint.scenario.spells.lists import CastingTerms
from frayprint.scenario.spells.spell import Spell
from frayprint.words import signed

# A spell's DC is this much more than its attack bonus.
DC_OVER_ATTACK = 8
CANTRIP_GROWTH_LEVELS = (5, 11, 17)

_ROLL = lazy_pattern(rf"{DICE}|\d+")
_MODIFIER = lazy_pattern(r" ?\+ ?mod\b")

# How a caster comes to have a spell: under `spells`, by an action's `casts`, as an action that has
# the spell's name, or in the text of a trait or an action.
SpellOrigin = Literal["spells", "casts", "action", "text"]


class CasterFigures(NamedTuple):
    dc: int | None = None
    attack: int | None = None
    # Of the ability that it casts with.
    modifier: int | None = None
    level: int | None = None
    # How many of each level, from the first.
    slots: tuple[int, ...] = ()


class CastSpell(NamedTuple):
    # With the caster's figures. One that is unknown has only its name.
    spell: Spell
    # The level that it is cast at, if known.
    level: int | None = None
    # It is paid for with a slot of that level, or from a number of uses, or else not at all.
    takes_slot: bool = False
    usage: Usage | None = None
    # "action", "bonus action", "reaction", "legendary action", or a time such as "1 min".
    time: str = ""
    note: str = ""
    origin: SpellOrigin = "spells"
    # The name of the trait or action that casts it, if any.
    action: str = ""
    dc: int | None = None
    # Of the ability that the caster casts with.
    modifier: int | None = None

    @property
    def name(self) -> str:
        return self.spell.name

    @property
    def is_at_will(self) -> bool:
        return not self.takes_slot and self.usage is None

    @property
    def is_on_its_turn(self) -> bool:
        """Unlike a reaction, or a spell that takes a minute."""
        return self.time in ("", "action", "bonus action")

    @property
    def is_known(self) -> bool:
        return not self.spell.is_bare

    @property
    def move(self) -> Move:
        move = self.spell.readings[0]
        return move._replace(usage=self.usage or move.usage)


def complete_figures(figures: CasterFigures, proficiency: int | None) -> CasterFigures:
    """Each of the DC, the attack bonus and the modifier follows from any other."""
    attack = figures.attack
    if attack is None and figures.dc is not None:
        attack = figures.dc - DC_OVER_ATTACK
    if attack is None and figures.modifier is not None and proficiency:
        attack = figures.modifier + proficiency
    if attack is None:
        return figures
    dc = figures.dc or attack + DC_OVER_ATTACK
    modifier = figures.modifier
    if modifier is None and proficiency:
        modifier = dc - DC_OVER_ATTACK - proficiency
    return figures._replace(dc=dc, attack=attack, modifier=modifier)


def cast_spell(spell: Spell, terms: CastingTerms, caster: CasterFigures) -> CastSpell:
    usage = terms.usage or spell.readings[0].usage
    takes_slot = bool(spell.level) and not (usage or terms.is_at_will)
    level = spell.level
    if level:
        level = max(level, terms.level or level)
    if level and takes_slot:
        # A warlock has no low slots, and so casts at the lowest level that there are slots of.
        levels = (n for n, count in enumerate(caster.slots, 1) if count and n >= level)
        level = next(levels, level)
    return CastSpell(
        spell=spell if spell.is_bare else _with_figures(spell, level, caster),
        level=level,
        takes_slot=takes_slot,
        usage=usage,
        time=spell.time,
        note=terms.note,
        dc=spell.dc or caster.dc,
        modifier=caster.modifier,
    )


def _with_figures(spell: Spell, level: int | None, caster: CasterFigures) -> Spell:
    changes: dict[str, object] = {"spell": True, "uses": "", "recharge": None}
    if spell.save and not spell.dc and caster.dc:
        changes["dc"] = caster.dc
    if spell.is_attack and spell.to_hit is None and caster.attack is not None:
        changes["to_hit"] = caster.attack
    rolls = {
        key: roll for key in ("damage", "save_damage", "heals") if (roll := getattr(spell, key))
    }
    gain, times = _growth(spell, level, caster)
    for key, roll in rolls.items():
        is_main = key == next(iter(rolls))
        grown = _add_to_roll(roll, gain, times) if is_main else roll
        # The type of the text says whether it is the bestiary's, and so to be translated.
        changes[key] = _like(roll, _with_modifier(grown, caster.modifier))
    if spell.grows and caster.level:
        changes["grows"] = False
    if spell.beams and caster.level:
        changes |= {"count": spell.count + _cantrip_steps(caster.level), "beams": False}
    return spell.changed(**changes)


def _like(model: str, text: str) -> str:
    return model if text == model else type(model)(text)


def _cantrip_steps(caster_level: int) -> int:
    return len([level for level in CANTRIP_GROWTH_LEVELS if level <= caster_level])


def _growth(spell: Spell, level: int | None, caster: CasterFigures) -> tuple[str, int]:
    """What is added to its main roll, and how many times."""
    first = _ROLL.search(spell.damage or spell.save_damage)
    if spell.grows and first and (dice := read_dice(first[0])):
        return str(Dice(1, dice.sides)), _cantrip_steps(caster.level or 1)
    return spell.per_level, (level or 0) - (spell.level or 0)


def _add_to_roll(text: str, gain: str, times: int) -> str:
    """The gain goes to the first roll with its kind of die, or else stands beside the first."""
    rolls = list(_ROLL.finditer(text))
    extra = read_dice(gain)
    if not times or not rolls or not (extra or gain.isdecimal()):
        return text
    for found in rolls:
        dice = read_dice(found[0])
        if dice and extra and dice.sides == extra.sides:
            number = dice.number + extra.number * times
            return _swap(text, found, Dice(number, dice.sides, dice.bonus + extra.bonus * times))
        if dice and not extra:
            return _swap(text, found, dice._replace(bonus=dice.bonus + int(gain) * times))
        if not dice and not extra:
            return _swap(text, found, int(found[0]) + int(gain) * times)
    added = Dice(extra.number * times, extra.sides, extra.bonus * times) if extra else ""
    return _swap(text, rolls[0], f"{rolls[0][0]} + {added}")


def with_bonus(text: str, bonus: int) -> str:
    """'1d8 force' and 3 give '1d8+3 force'."""
    found = _ROLL.search(text)
    if found and (dice := read_dice(found[0])):
        return _swap(text, found, dice._replace(bonus=dice.bonus + bonus))
    return text


def _swap(text: str, found: re.Match[str], new: object) -> str:
    return f"{text[: found.start()]}{new}{text[found.end() :]}"


def _with_modifier(text: str, modifier: int | None) -> str:
    if modifier is None:
        return text
    return _MODIFIER.sub(signed(modifier) if modifier else "", text)
