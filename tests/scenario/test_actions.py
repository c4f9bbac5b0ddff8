"""Actions as people type and paste them, and what a column then says."""

import json

import pytest

import frayprint
from frayprint.diagnostics.problems import Problems
from frayprint.documents.wording.actions import in_short
from frayprint.scenario.action import Action
from frayprint.scenario.actions.grammar import read_moves
from frayprint.words import load_words
from helpers.audit import words_on
from helpers.running import write
from helpers.srd_sources import monster_entries

ENGLISH = load_words("en", None, Problems())
BITE = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage."


def night(actions, language="en"):
    return write(
        f"language: {language}\nsystems: confl\nheroes: [{{name: Ada, class: Fighter}}]\n"
        f"encounters: [{{name: Weir, monsters: [Beast]}}]\n"
        f"monsters:\n  - name: Beast\n    hp: 30\n    actions: {actions}\n"
    )


def moves_of(actions):
    (beast,) = (one for one in frayprint.load(night(actions)).night.monsters if one.name == "Beast")
    return [move for action in beast.actions for move in action.readings]


def short(move):
    return " ".join(in_short(move, ENGLISH).split())


def column(actions):
    return [f"{move.name}: {short(move)}" for move in moves_of(actions)]


def read(text):
    (move,) = read_moves("Move", text)
    return move


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Horn +3, 1d6 + 1d4", "Horn: +3 1d6+1d4"),
        ("Gore +3, 2d6+1d8", "Gore: +3 2d6+1d8"),
        ("Tusk +3, 1d6+1 + 1d4 poison", "Tusk: +3 1d6+1 + 1d4 poison"),
        ("Claw +4, 1d6+2 plus 1d6 fire", "Claw: +4 1d6+2 + 1d6 fire"),
        ("2 Claws +5, 1d6+3", "Claws: +5 1d6+3"),
        ("Kick +4 (2d6+2)", "Kick: +4 2d6+2"),
        ("Nip −1, 1d4 – 1", "Nip: −1 1d4−1"),
        ("Bett +4, 2T6+2", "Bett: +4 2d6+2"),
        ("Longsword +1 +6, 1d8+4", "Longsword +1: +6 1d8+4"),
        (f"Bite: {BITE}", "Bite: +4 1d6+2"),
        (f"Club. {BITE}", "Club: +4 1d6+2"),
        (f"Club — {BITE}", "Club: +4 1d6+2"),
        (f"Club {BITE}", "Club: +4 1d6+2"),
        (f"Club. {BITE}".replace(" ", "\u00a0"), "Club: +4 1d6+2"),
        (f"Club. {BITE}".replace("Hit: 5 ", "\nHit: 5\n"), "Club: +4 1d6+2"),
        (f"Club. {BITE}".replace("+ 2) ", "+\n2)\n"), "Club: +4 1d6+2"),
        (f"Club. {BITE}".replace("+4 to", "+4\r\nto"), "Club: +4 1d6+2"),
        ("***Axe.*** *Melee Attack Roll:* +4. *Hit:* 5 (1d6 + 2) Slashing.", "Axe: +4 1d6+2"),
        (
            "Spit (Recharge 5–6). DC 13 Dex, 2d6 acid, half on a success",
            "Spit (Recharge 5–6): DC 13 Dex 2d6 (½), recharge 5–6",
        ),
    ],
)
def test_a_line_with_its_name(line, expected):
    assert column(json.dumps([line], ensure_ascii=False)) == [expected]


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        ("[Longbow +4, 1d8+2]", ["Longbow: +4 1d8+2"]),
        ("[Bite +4, 1d6+2, Claw +3, 1d4]", ["Bite: +4 1d6+2", "Claw: +3 1d4"]),
        ("[Bite, +4, 1d6+2]", ["Bite: +4 1d6+2"]),
        ("[Sting +4, 1d4, DC 11 Con or poisoned]", ["Sting: +4 1d4, DC 11 Con or poisoned"]),
        ("[Bite +4, 1d6, 2 Claws +3, 1d4]", ["Bite: +4 1d6", "Claws: +3 1d4"]),
        ("[Bite +4, 1d6, Reach Pole +3, 1d4]", ["Bite: +4 1d6", "Reach Pole: +3 1d4"]),
        ("\n      - Club. " + BITE.replace(" Hit:", ""), ["Club: +4 1d6+2"]),
        ("[{name: B, dc: 12, damage: 4d6, recharge: 1/day}]", ["B: DC 12 4d6, 1/day"]),
        (
            "[{name: C, dc: 12, save: dex, save_damage: 2d6, recharge: 1d4 rounds}]",
            ["C: DC 12 Dex 2d6, every 1d4 rounds"],
        ),
    ],
)
def test_a_list_that_yaml_has_split(actions, expected):
    assert column(actions) == expected


@pytest.mark.parametrize(
    "names",
    [
        ("Bite", "Claw"),
        ("Dodge", "Hit and Run"),
        ("Bite", "One with Shadows"),
        ("Bite", "Escape"),
        ("Bite", "Half Step"),
        ("Bite", "Recharge"),
    ],
)
def test_names_alone_are_not_joined(names):
    assert tuple(move.name for move in moves_of(f"[{', '.join(names)}]")) == names


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        (BITE.replace(" damage.", " + 2d6 poison damage."), "melee", "+4 1d6+2 + 2d6 poison"),
        (BITE.replace("1d6 + 2", "2d6 + 1d4 + 3"), "melee", "+4 2d6+1d4+3"),
        (BITE.replace("piercing", "magical bludgeoning"), "melee", "+4 1d6+2"),
        (BITE.replace("1d6 + 2", "1d10 + 3 plus 1d8"), "melee", "+4 1d10+3 + 1d8"),
        (BITE.replace("5 (1d6", "(1d6"), "melee", "+4 1d6+2"),
        (
            f"{BITE[:-1]}, plus 2 (1d4) Piercing damage if the attack roll had Advantage.",
            "melee",
            "+4 1d6+2 (+1d4 with advantage)",
        ),
        (f"{BITE} Critical Hit: The target drops what it holds.", "melee", "+4 1d6+2"),
        (
            f"{BITE} It adds one of the following tricks:\n- Trip. The target falls over.",
            "melee",
            "+4 1d6+2",
        ),
        (
            f"{BITE} The target is grappled (escape DC 13).",
            "melee",
            "+4 1d6+2, grappled, escape DC 13",
        ),
        (
            f"{BITE} The target must make a DC 11 Constitution saving throw, "
            "taking 7 (2d6) poison damage, or half as much.",
            "melee",
            "+4 1d6+2, DC 11 Con 2d6 (½)",
        ),
        (
            "Melee Attack Roll: +6 (with Advantage if the target is Prone), reach 10 ft. "
            "Hit: 8 (1d8 + 4) Piercing damage.",
            "melee",
            "+6 1d8+4",
        ),
        (
            "Ranged Spell Attack: +5 to hit, range 300 ft. Hit: 10 (3d6) fire damage.",
            "ranged",
            "+5 3d6",
        ),
        (
            "Melee or Ranged Weapon Attack: +8 to hit 15 ft. or range 20/60' one "
            "target 15 (3d6+5) piercing damage",
            "both",
            "+8 3d6+5",
        ),
        ("+3, range 100/400 ft., 6 (1d10 + 1) piercing damage.", "ranged", "+3 1d10+1"),
        ("+5, 2d6, 60/240", "ranged", "+5 2d6"),
        ("Melee weapon attack, +4 to hit. Hit 1d6+2 bludgeoning damage.", "melee", "+4 1d6+2"),
        (
            "*Nah- oder Fernkampf-Waffenangriff:* +5, ein Ziel. _Treffer_: 5 "
            "(`1W4 + 3`) Wuchtschaden. "
            "Es macht einen SG-15-Konstitutionsrettungswurf.",
            "both",
            "+5 1d4+3, DC 15 Con",
        ),
        ("Light Melee Weapon, +2, 1d4+1", "melee", "+2 1d4+1"),
        (
            "Each creature in a 90' line: 27 (5d10) radiant (DC 16 Dex half).",
            None,
            "DC 16 Dex 5d10 (½)",
        ),
        ("Närstridsattack: +4 att träffa. Träff: 2T6+2 stickskada.", "melee", "+4 2d6+2"),
        (
            "Avståndsattack: +4, räckvidd 24/96 m. Träff: 1T6 stickskada plus 1T4 eldskada.",
            "ranged",
            "+4 1d6 + 1d4 fire",
        ),
        (
            "Ataque de arma cuerpo a cuerpo: +4 al ataque, 10 pies. "
            "Impacto: 6 (1d8 + 2) de daño por golpe.",
            "melee",
            "+4 1d8+2",
        ),
        (
            "Ataque con arma a distancia: +4 a impactar, alcance 80/320 pies, un objetivo. "
            "Impacto: 5 (1d6 + 2) de daño perforante.",
            "ranged",
            "+4 1d6+2",
        ),
        ("Атака вблизи: +5 к броску, 5 фт. Урон: 7 (1d8 + 3).", "melee", "+5 1d8+3"),
        (
            "Рукопашная атака оружием: +5 к попаданию, досягаемость 5 фт., одна цель. "
            "Попадание: Колющий урон 7 (1к8 + 3).",
            "melee",
            "+5 1d8+3",
        ),
        (
            "Nahkampf-Waffenangriff: +3 zum Treffen, Reichweite 1,5 m, ein Ziel. "
            "Treffer: 4 (1W6 + 1) Hiebschaden.",
            "melee",
            "+3 1d6+1",
        ),
        (
            "Attaque d'arme à distance : +4 pour toucher, portée 24/96 m, une cible. "
            "Touché : 5 (1d6 + 2) dégâts perforants.",
            "ranged",
            "+4 1d6+2",
        ),
    ],
)
def test_wordings(text, kind, expected):
    assert (read(text).kind, short(read(text))) == (kind, expected)


@pytest.mark.parametrize(
    ("rider", "expected"),
    [
        (
            "It must succeed on a DC 11 Constitution saving throw or be "
            "poisoned. If the saving throw "
            "fails by 5 or more, it is also unconscious.",
            ", DC 11 Con or poisoned, at worst unconscious",
        ),
        (
            "Constitution Saving Throw: DC 11. First Failure: It has the Restrained condition. "
            "Second Failure: It has the Petrified condition.",
            ", DC 11 Con or restrained, at worst petrified",
        ),
        (
            "Wisdom Saving Throw: DC 11, a foe that has the Grappled, Prone, or "
            "Restrained condition. "
            "Failure: It has the Charmed condition.",
            ", DC 11 Wis or charmed",
        ),
        ("The beast keeps its immunity to being charmed and frightened.", ""),
        ("If the target is prone, the beast may bite again.", ""),
    ],
)
def test_conditions_are_given_only_as_the_text_gives_them(rider, expected):
    assert short(read(f"{BITE} {rider}")) == f"+4 1d6+2{expected}"


@pytest.mark.parametrize(
    "text",
    [
        "+4, 1d8 + PB",
        "+4, 1d6 × 2",
        "+4, 2 d 6",
        "+4, 0d8 fire",
        "+4, 1d6, lasts 1d4 rounds",
        "When it hits after a run, the target takes an extra 7 (2d6) slashing damage.",
    ],
)
def test_what_is_not_read_whole_is_shown_as_typed(text):
    assert short(read(text)) == text


@pytest.mark.parametrize(
    ("text", "area"),
    [
        ("It spits in a line that is 30 ft. long. Dexterity Saving Throw: DC 12.", ("line", 30)),
        ("DC 12 Dex, each creature in a 60-foot-long, 5-foot-wide Line.", ("line", 60)),
        ("Varje varelse i en kon på 9 m slår SG 12 Smi.", ("cone", 30)),
    ],
)
def test_areas(text, area):
    assert (read(text).area.shape, read(text).area.feet) == area


def test_a_second_attack_is_the_thrown_use():
    moves = read_moves("Clapper", f"{BITE} Or Ranged Weapon Attack: +5 to hit. Hit: 5 (1d4 + 3).")
    assert list(map(short, moves)) == ["+4 1d6+2", "+5 1d4+3 thrown"]


def test_a_sling_shoots():
    assert [move.kind for move in moves_of("[Sling +4, 1d4+2]")] == ["ranged"]


@pytest.mark.parametrize(("language", "dice"), [("en", "1d6+1d4"), ("sv", "1T6+1T4")])
def test_the_protocol_has_all_the_dice(pages, language, dice):
    sheets = pages(frayprint.build, night("[Horn +3, 1d6 + 1d4]", language))
    assert any(dice in words_on(page) for page in sheets)


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) piercing.", ["melee"]),
        ("Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage.", ["melee"]),
        (
            "Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 1d6 piercing. "
            "Or Ranged Weapon Attack: +4 to hit, range 20/60 ft. Hit: 1d4 piercing.",
            ["melee", "ranged"],
        ),
    ],
)
def test_outlines_have_the_kinds_of_the_full_reading(text, kinds):
    action = Action(name="Spear", text=text)
    assert [move.kind for move in action.outlines] == kinds
    assert [move.kind for move in action.readings] == kinds


def covered(moves):
    """All that a card's remarks and headings go by."""
    return [(move.kind, move.area, move.hands, move.is_spell) for move in moves]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Longbow", "It never misses."),
        ("Sling", "1d4"),
        ("Sling", "+3"),
        ("Bite", "5 piercing"),
        ("Spit", "**2d6** acid, range 30 ft"),
        ("Stench", "Each creature within 10 ft. makes a DC 12 Con save or is poisoned."),
        ("Glow", "Each creature within 10 ft. can see it."),
        ("Eld", "En kon på 9 m, 3T6 eld."),
        ("Breath", "It uses one of the following.\nFire. A 15-foot cone.\nSleep. DC 11 Wis."),
    ],
)
def test_an_outline_covers_what_the_full_reading_covers(name, text):
    action = Action(name=name, text=text)
    assert covered(action.outlines) == covered(action.readings)


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_no_outline_of_a_real_action_misses_an_attack_or_an_area(corpus, edition):
    for _, name, text in monster_entries(corpus, edition):
        action = Action(name=name, text=text)
        outlined = [(move.kind, move.area) for move in action.outlines]
        assert outlined == [(move.kind, move.area) for move in action.readings], text
