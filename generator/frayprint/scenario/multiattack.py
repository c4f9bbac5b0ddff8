"""Reads which attacks a Multiattack combines."""

import re
from collections.abc import Mapping

from frayprint.scenario.actions.parts import bare_name
from frayprint.scenario.dice import read_dice
from frayprint.scenario.vocabulary import number_words

# One way to spend a round: how many times each action is used.
Routine = dict[str, int]
_ANY_ATTACK = ("melee", "ranged", "weapon")
_SWAP = re.compile(r"in place of|instead of|replace|can't|cannot|can’t|if both")
_NEW_WAY = re.compile(
    r"\bor (?=the |it |uses |makes |one |two |three |four |five |six |\d|två |tre )|alternatively"
)


def read_routine(text: str) -> Routine:
    """'Bite + 2 Claw'."""
    parts = (re.fullmatch(r"(?:(\d{1,2}) ?[x×]? )?(.+)", part.strip()) for part in text.split("+"))
    return {part[2]: int(part[1] or 1) for part in parts if part}


def write_routine(routine: Routine) -> str:
    return " + ".join(f"{count} × {name}" for name, count in routine.items())


def is_multiattack(name: str) -> bool:
    return (
        name.casefold().replace("-", "").replace(" ", "").startswith(("multiattack", "multianfall"))
    )


def _stem(word: str) -> str:
    return word.replace("hooves", "hoof").removesuffix("s").removesuffix("er")


def _mention(
    words: list[str], at: int, names: Mapping[tuple[str, ...], str]
) -> tuple[str, int] | None:
    """The action named from a word on, in full or by its last word, and the words that takes."""
    for length in (3, 2, 1):
        if (stems := tuple(map(_stem, words[at : at + length]))) in names:
            return names[stems], len(stems)
    return None


def _ways(
    clause: str, kinds: Mapping[str, str | None], names: Mapping[tuple[str, ...], str]
) -> list[Routine]:
    words = re.findall(r"\w+", clause)
    ways: list[Routine] = [{}]
    count, total, last, at = 1, 0, "", 0
    while at < len(words):
        word = words[at]
        if found := _mention(words, at, names):
            name, at = found[0], at + found[1]
            if words[at : at + 1] in (["twice"], ["thrice"]):
                count = number_words()[words[at]]
            if last and "or" in words[max(0, at - found[1] - 3) : at - found[1]]:
                ways.append({key: n for key, n in ways[-1].items() if key != last} | {name: count})
            else:
                ways = [way | {name: count} for way in ways]
            last = name
            continue
        if re.fullmatch(r"\d{1,2}", word):
            count = int(word)
        elif roll := read_dice(word):
            count = int(roll.average)
        elif word in ("and", "uses") and last:
            count = 1
        count = number_words().get(word, count)
        if word in ("attacks", "attacker", "anfall") and words[at - 1] in (
            *number_words(),
            str(count),
            *_ANY_ATTACK,
        ):
            total = total or count
        at += 1
    wanted = {"melee", "ranged"}.intersection(words) or {"melee", "ranged"}
    attacks = [name for name, kind in kinds.items() if kind in wanted or kind == "both"]
    if "only one of which" in clause and total:
        return [{name: total - 1, last: 1} for name in attacks if name != last] + [
            {name: total} for name in attacks if name != last
        ]
    if "different weapon" in clause:
        return [{one: 1, other: 1} for n, one in enumerate(attacks) for other in attacks[n + 1 :]]
    return (
        ways if last else [{name: total} for name in attacks if total and "with its" not in clause]
    )


def _swapped(
    sentence: str, ways: list[Routine], names: Mapping[tuple[str, ...], str]
) -> list[Routine]:
    """The further ways that 'It can use its Life Drain in place of one longsword attack' gives."""
    said = re.search(r"use its ([\w ]+) in place of one ([\w ]+)", sentence)
    new, old = (
        (_mention(words.split(), 0, names) for words in said.groups()) if said else (None, None)
    )
    if not (new and old):
        return []
    swapped = (way | {old[0]: way[old[0]] - 1, new[0]: 1} for way in ways if old[0] in way)
    return [{name: count for name, count in way.items() if count} for way in swapped]


def routines(text: str, kinds: Mapping[str, str | None], context: str = "") -> list[Routine]:
    """`kinds` has each other action's kind of attack. `context` is the traits: a hydra's heads."""
    stems = {
        name: tuple(map(_stem, re.findall(r"\w+", bare_name(name).casefold()))) for name in kinds
    }
    names = {stem[-1:]: name for name, stem in reversed(stems.items()) if kinds[name]}
    names |= {stem: name for name, stem in reversed(stems.items()) if stem}
    text = text.casefold()[:2000]
    if many := re.search(r"as many (\w+) attacks as it has (\w+)", text):
        heads = re.search(rf"has (\w+) {many[2]}", context.casefold())
        text = f"{heads[1] if heads else 'one'} {many[1]} attacks"
    found: list[Routine] = []
    for sentence in re.split(r"(?<=\.) +", text):
        if _SWAP.search(sentence := re.sub(r", each of which .*", "", sentence)):
            found += _swapped(sentence, found, names)
            continue
        first, *others = (_ways(clause, kinds, names) for clause in _NEW_WAY.split(sentence))
        if found and first and re.search(r"\b(?:then|also|if that)\b", sentence):
            found = [earlier | way for earlier in found for way in first][:20]
        else:
            found += first
        found += [way for ways in others for way in ways]
    return [way for n, way in enumerate(found) if way and "" not in way and way not in found[:n]]
