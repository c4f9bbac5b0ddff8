"""Reads the figures of an attack, a breath or a trait from the usual 5e wording."""

import re
from typing import Any

from frayprint.scenario import values
from frayprint.scenario.dice import DICE, read_dice

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_ABILITY = {ability[:3]: ability for ability in ABILITIES}
_FEET = r"[- ]?(?:foot|feet|ft\.?|fot|['’])"
DAMAGE_TYPES = (
    "acid|bludgeoning|cold|fire|force|lightning|necrotic|"
    "piercing|poison|psychic|radiant|slashing|thunder"
)

BOW = re.compile(r"bow\b|båge\b|armborst", re.I)
_KIND = re.compile(
    r"\b(melee or ranged|melee|ranged)(?: (weapon|spell))? attack(?: roll)?[*_]*(?:[:.]| [-+])"
)
_SWEDISH_KIND = re.compile(r"\b(närstrids|avstånds)(?:vapen)?(?:attack|anfall)")
_BARE_ATTACK = re.compile(rf"[-+−]\d+(?:,| to hit| {DICE})")
_TO_HIT = re.compile(r"([-+−]) ?(\d{1,3})\b")
_REACH = re.compile(rf"(?:reach |to hit,? +|^[-+]\d+, )(\d{{1,4}}){_FEET}")
_RANGE = re.compile(r"(?:ranged?|räckvidd) (\d{1,5})(?: ?ft\.?)?(?:/(\d{1,5}))?")
_DAMAGE = re.compile(
    rf"(?:\d+ ?\(({DICE})\)|(?<![-+−])\b({DICE})|"
    rf"\b(\d{{1,4}})(?= (?:(?:{DAMAGE_TYPES}) )?damage))"
    rf"(?: ({DAMAGE_TYPES}))?( damage| skada)?"
)
_SAVE = re.compile(r"\bdc ?(\d{1,2}) (str|dex|con|int|wis|cha)\w* (?:sav|half)")
_SAVE_FIRST = re.compile(r"\b(str|dex|con|int|wis|cha)\w* sav\w+(?: throw)?[:*_ (]+dc ?(\d{1,2})")
_ANY_DC = re.compile(r"(escape )?\b(?:dc|sg) ?(\d{1,2})\b(?! \w+(?: \(\w+\))? check)")
_AREA = re.compile(
    rf"(\d{{1,4}}){_FEET}[- ](?:long,? (?:\d+{_FEET}[- ]wide )?)?"
    r"(cone|line|cube|radius|sphere|square|emanation)"
)
_LINE = re.compile(rf"\bline (?:of \w+ )?(?:that is )?(\d{{1,4}}){_FEET} long")
_AROUND = re.compile(rf"\b(?:each|every|all) (?:[\w'’-]+ ){{1,9}}?within (\d{{1,4}}){_FEET}")
_RECHARGE = re.compile(r"recharge (\d)", re.I)
_OPTION = re.compile(r"\n[•\-\s]*([A-Z][\w' -]{2,30})\. ")


def bare_name(name: str) -> str:
    """'Bite' of 'Bite (Wolf Form Only)'."""
    return name.split("(")[0].strip() or name


def options(text: str) -> list[tuple[str, str]]:
    """The named alternatives in 'uses one of the following breath weapons', with their texts."""
    lead, *parts = _OPTION.split(text) if "\n" in text else [""]
    return list(zip(parts[::2], parts[1::2], strict=True)) if "one of the following" in lead else []


def short_defences(text: str) -> str:
    """Resistances with the long phrase for ordinary weapons cut down to what a GM needs."""
    weapons = (
        r"bludgeoning,? piercing,? and slashing(?: damage)? from non-?magical (?:weapons|attacks)"
    )
    text = re.sub(weapons, "nonmagical weapons", text, flags=re.I)
    return re.sub(
        r"(?<=weapons) (?:that aren.t|not made with) (\w+)(?: weapons)?", r" unless \1", text
    )


def _damage(text: str, is_hit: bool = False) -> str | None:
    """The first damage, with all that is joined to it by 'plus'. In a hit, any dice are damage."""
    parts: list[str] = []
    end = 0
    if "two hands" in text:
        text = re.sub(r",? or [^,]* if (?:used|wielded) with two hands[^,.]*", "", text)
    for found in _DAMAGE.finditer(text):
        if parts and not re.fullmatch(r",? (?:plus|and) ", text[end : found.start()]):
            break
        if text.startswith(" at the start of each", found.end()):
            break
        if found[4] or found[5] or is_hit:
            roll = found[3] or read_dice(found[1] or found[2]) or 0
            parts.append(f"{roll} {found[4] or ''}".strip())
            end = found.end()
    return " plus ".join(parts) or None


def _attack(name: str, text: str) -> dict[str, Any]:
    stated = _KIND.search(text, 0, 80) or _SWEDISH_KIND.search(text, 0, 80)
    if not stated and not _BARE_ATTACK.match(text):
        return {}
    opening = re.split(r"\bhit[:.*_]+ \D|\bhit: |\d ?\(|damage", text, maxsplit=1)[0]
    bonus, reach, reaches = _TO_HIT.search(opening), _REACH.search(opening), _RANGE.search(opening)
    if stated:
        kind = {"melee or ranged": "both", "närstrids": "melee", "avstånds": "ranged"}.get(
            stated[1], stated[1]
        )
    else:
        kind = "both" if reach and reaches else "ranged" if reaches or BOW.search(name) else "melee"
    # The hit's own damage ends with its sentence, or where a saving throw takes over.
    hit = re.split(
        r"\bdc ?\d|(?<=damage)\. |(?<=[a-z]{4})\. (?=[a-z]{2,} [a-z])",
        text.split("hit: ")[-1],
        maxsplit=1,
    )[0]
    return {
        "kind": kind,
        "spell": "spell attack" in opening,
        "to_hit": bonus and int(bonus[2]) * (1 if bonus[1] == "+" else -1),
        "reach": reach and values.Distance(int(reach[1])),
        "range": reaches
        and values.Distance(int(reaches[1]), f"{reaches[1]}/{reaches[2]}" if reaches[2] else ""),
        "damage": _damage(hit) or (None if stated else _damage(hit, is_hit=True)),
    }


def _save(text: str) -> dict[str, Any]:
    if "dc" not in text and "sg " not in text:
        return {}
    found: dict[str, Any] = {}
    for match in _ANY_DC.finditer(text):
        found.setdefault("escape_dc" if match[1] else "dc", int(match[2]))
    if save := _SAVE.search(text):
        found |= {"dc": int(save[1]), "save": _ABILITY[save[2]]}
    elif save := _SAVE_FIRST.search(text):
        found |= {"dc": int(save[2]), "save": _ABILITY[save[1]]}
    if save:
        found["half"] = bool(re.search(r"\bhalf (?:as much|damage|the)|half\)", text))
        found["save_damage"] = _damage(". ".join(text[save.end() :].split(". ")[:2]))
    return found


def _area(text: str) -> values.Area | None:
    if (found := _AREA.search(text)) and int(found[1]):
        return values.area(f"{found[1]} {found[2]}")
    if found := _LINE.search(text):
        return values.Area("line", int(found[1]))
    found = _AROUND.search(text) if "within" in text and "dc" in text else None
    return values.Area("radius", int(found[1])) if found else None


def on_the_target(text: str) -> str:
    """Less the part on spitting out the swallowed, whose saving throw is the monster's own."""
    return (
        re.split(r"[Ii]f the [\w ]{3,20} takes \d+ damage or more", text)[0]
        if "damage or more" in text
        else text
    )


def figures(name: str, text: str) -> dict[str, Any]:
    """What the wording states, under the keys of an action."""
    text = on_the_target(" ".join(text.lower().split()))
    found = _attack(name, text) | _save(text)
    if "kind" not in found and re.search(r"\d", text):
        found["area"] = _area(re.sub(r"light in an? \d+", "", text))
        if "dc" in found and not found.get("save_damage") and found.get("half"):
            found["save_damage"] = _damage(text)
    if recharge := _RECHARGE.search(name):
        found["recharge"] = int(recharge[1])
    return {key: value for key, value in found.items() if value is not None}
