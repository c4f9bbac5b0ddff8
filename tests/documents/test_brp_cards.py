"""The cards of those who fight on the initiative board."""

import re

import frayprint
from helpers.audit import words_on
from helpers.running import write

NIGHT = """
    language: {language}
    systems: [{systems}]
    heroes:
      - name: Hjalmar
        profession: Smed
        dexterity: 11
        hp: 15
        armour: 4
        notes: Forsworn
        actions: [{{name: Yxa, skill: 75%, damage: 1d8}}, {{name: Dolk, skill: 8, damage: 1d4}}]
    monsters:
      - name: Troll
        dexterity: 6
        size_score: 28
        hp: 26
        armour: 5
        damage_bonus: 1d10
        hit_locations: {{Huvud: 8, Mage: 9, Svans: 3}}
        actions: [{{name: Stock, skill: 55%, damage: 2d6, text: Knocks over.}}]
    encounters: [{{name: Ford, monsters: [Troll]}}]
"""


def night(language="en", systems="board"):
    return write(NIGHT.format(language=language, systems=systems))


def all_words(pages):
    return " ".join(" ".join(map(words_on, pages)).split())


def test_a_foe_has_the_labels_that_its_players_know(pages):
    text = all_words(pages(frayprint.monsters, night("sv")))
    for part in ("KP", "RUSTNING", "SKADEBONUS", "STO", "2T6", "Svans 3", "Knocks over."):
        assert part in text
    assert re.search(r"Stock 55 ?% \(11\)", text)
    assert not re.search(r"\b(AC|HP)\b", text)


def test_a_number_to_hit_is_a_skill_and_no_bonus(pages):
    file = write("""
        systems: [board]
        monsters: [{name: Alf, dexterity: 13, ac: 2, actions: [{name: Spear, to_hit: 9}]}]
    """)
    text = all_words(pages(frayprint.monsters, file))
    assert "Spear 9" in text
    assert "ARMOUR 2" in text
    assert "+9" not in text


def test_both_systems_lose_none_of_a_foes_figures(pages):
    text = all_words(pages(frayprint.monsters, night(systems="board, confl")))
    for part in ("Armour 5", "Damage bonus 1d10", "SIZ 28", "55% (11)", "Svans 3"):
        assert part in text


def test_a_bestiary_monster_keeps_its_card_on_the_board(pages):
    file = write("systems: [board]\nencounters: [{name: Den, monsters: [Wolf]}]")
    assert "AC" in all_words(pages(frayprint.monsters, file)).split()


def test_a_hero_has_odds_for_each_weapon_and_no_secret(pages):
    sheets = pages(frayprint.cards, night())
    text = all_words(sheets)
    assert "Yxa 75% 65% 55% 45%" in text
    assert "Dolk 40% 30% 20% 10%" in text
    assert "SMED" in text
    assert "Forsworn" not in text


def test_a_handouts_stat_block_has_the_same_figures(pages):
    handout = write('{{ statblock("Troll") }}', "troll.md")
    text = all_words(pages(frayprint.handout, handout, scenario=night("sv")))
    assert "KP 26" in text
    assert "Svans 3" in text


def test_the_smallest_card_breaks_no_word_of_its_table(pages):
    file = write("""
        språk: sv
        monster: [{namn: Alf, SMI: 9, vapen: [{namn: Slunga, FV: 7, skada: 1T4, räckvidd: 40 m}]}]
        systems: [board]
    """)
    text = all_words(pages(frayprint.monsters, file, card_size="44x60"))
    assert "Vapen FV Skada Räckvidd Slunga 7 1T4 40 m" in text
