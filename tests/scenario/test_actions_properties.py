"""Random actions are written in each style and read back, whole and mangled."""

import re
from random import Random
from typing import NamedTuple

import pytest

from frayprint.diagnostics.problems import Problems
from frayprint.documents.wording.actions import in_short
from frayprint.scenario.abilities import ABILITIES
from frayprint.scenario.action import Action
from frayprint.scenario.actions.grammar import read_moves
from frayprint.scenario.actions.lines import split_line
from frayprint.scenario.actions.parts import DAMAGE_TYPES
from frayprint.scenario.dice import Dice
from frayprint.words import load_words

ENGLISH = load_words("en", None, Problems())


class Wording(NamedTuple):
    die: str
    attack: str
    extra: str
    save: str


WORDINGS = {
    "short": Wording("d", "{bonus}, {dice} {type}", " + {dice} {type}", ", DC {dc} {ability}"),
    "2014": Wording(
        "d",
        "Melee Weapon Attack: {bonus} to hit, reach 5 ft., one target. Hit: 9 "
        "({dice}) {type} damage",
        " plus 4 ({dice}) {type} damage",
        ". It must succeed on a DC {dc} {ability} saving throw.",
    ),
    "2024": Wording(
        "d",
        "Ranged Attack Roll: {bonus}, range 30/120 ft. Hit: 9 ({dice}) {type} damage",
        " plus 4 ({dice}) {type} damage",
        ". {ability} Saving Throw: DC {dc}.",
    ),
    "loose": Wording(
        "d",
        "melee, {bonus} to hit, {dice} {type}",
        " and {dice} {type}",
        "; {ability} save DC {dc}",
    ),
    "swedish": Wording(
        "T",
        "Närstridsattack: {bonus} att träffa. Träff: {dice} skada",
        " plus {dice} skada",
        ". Räddningsslag mot SG {dc}.",
    ),
    "german": Wording(
        "W",
        "Nahkampfangriff: {bonus} auf Treffer. Treffer: 9 ({dice}) Hiebschaden",
        " plus 4 ({dice}) Giftschaden",
        ". Rettungswurf gegen SG {dc}.",
    ),
    "russian": Wording(
        "к",
        "Рукопашная атака: {bonus} к попаданию. Попадание: 9 ({dice}) урона",
        " плюс 4 ({dice}) урона",
        ". Спасбросок со Сл {dc}.",
    ),
}
# Simpler than the grammar's own patterns, and not shared with them.
ANY_DICE = re.compile(r"(\d+)[dTWк](\d+)(?: ?([-+−]) ?(\d+)\b(?![dTWк]))?")
ANY_DC = re.compile(r"(?:DC|SG|Сл) ?(\d+)")


class Figures(NamedTuple):
    bonus: int
    rolls: tuple
    dcs: tuple


def random_figures(random):
    rolls = tuple(
        Dice(random.randint(1, 12), random.choice((4, 6, 8, 10, 12)), random.randint(-2, 9))
        for _ in range(random.randint(1, 3))
    )
    return Figures(random.randint(-2, 19), rolls, random.choice([(), (random.randint(8, 25),)]))


def write_action(figures, wording, random):
    text = ""
    for roll in figures.rolls:
        dice = str(roll).replace("d", wording.die)
        dice = re.sub("[+−]", random.choice((r"\g<0>", r" \g<0> ")), dice)
        phrase = wording.extra if text else wording.attack
        text += phrase.format(
            bonus=f"{figures.bonus:+}", dice=dice, type=random.choice(DAMAGE_TYPES)
        )
    for dc in figures.dcs:
        text += wording.save.format(dc=dc, ability=random.choice(ABILITIES).title())
    return text


def figures_of(move):
    rolls = tuple(part.roll for part in move.all_damage)
    return Figures(move.bonus, rolls, tuple(save.dc for save in move.saves))


@pytest.mark.parametrize("style", WORDINGS)
def test_what_is_written_is_read_back(style):
    random = Random(style)
    for _ in range(100):
        figures = random_figures(random)
        text = write_action(figures, WORDINGS[style], random)
        line = split_line(f"Maul{random.choice('.:')} {text}")
        (move,) = read_moves(line.name, line.text)
        assert (move.name, figures_of(move), move.unread) == ("Maul", figures, ()), text


def test_typed_keys_are_read_back():
    random = Random(1)
    for _ in range(100):
        figures = random_figures(random)
        keys = {"to_hit": figures.bonus, "damage": " + ".join(map(str, figures.rolls))}
        if figures.dcs:
            keys["dc"] = figures.dcs[0]
        (move,) = Action.model_validate({"name": "Maul", **keys}).readings
        assert figures_of(move) == figures


def mangle(text, random):
    at = random.randrange(len(text))
    clauses = text.split(", ")
    random.shuffle(clauses)
    added = random.choice(("3d4", "DC 9", "2d8+1"))
    return random.choice(
        (
            text[:at] + text[at + 1 :],
            text[:at] + text[at] + text[at:],
            f"{text[:at]} {text[at:]}",
            ", ".join(clauses),
            f"{text[:at]} {added} {text[at:]}",
        )
    )


@pytest.mark.parametrize("style", WORDINGS)
def test_a_mangled_figure_is_read_rightly_or_shown_as_typed(style):
    random = Random(style)
    for _ in range(300):
        text = mangle(write_action(random_figures(random), WORDINGS[style], random), random)
        moves = read_moves("Maul", text)
        shown = " ".join(" ".join(in_short(move, ENGLISH) for move in moves).split())
        if " ".join(text.split()) in shown or "its card" in shown:
            continue
        for number, sides, sign, bonus in ANY_DICE.findall(" ".join(text.split())):
            added = int(sign.replace("−", "-") + bonus or 0)
            assert str(Dice(int(number), int(sides), added)) in shown, text
        for dc in ANY_DC.findall(text):
            assert f"DC {int(dc)}" in shown, text


def test_no_text_gives_a_traceback():
    random = Random(2)
    phrases = " ".join(" ".join(wording) for wording in WORDINGS.values())
    pieces = [
        *phrases.split(),
        *"0123456789+-−()/.,:;*\n½²٣İß'",
        *(
            "1d6",
            "0d0",
            "DC 12",
            "half",
            "or",
            "if",
            "prone",
            "escape",
            "ft",
            "m",
            "cone",
            "within",
        ),
        *("recharge", "1/day", "rounds", "one of the following", "9" * 40, "1,5", "extra", "range"),
    ]
    for _ in range(2000):
        chosen = random.choices(pieces, k=random.randint(1, 20))
        text = "".join(piece + random.choice(("", " ", " ")) for piece in chosen)
        split_line(text)
        moves = read_moves(text, text)
        assert moves
        assert all(isinstance(in_short(move, ENGLISH), str) for move in moves)
