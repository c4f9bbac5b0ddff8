"""Weapons of the board's games, as their game masters type them on one line."""

import json

import pytest

import frayprint
from frayprint.scenario.actions.lines import join_split_lines
from helpers.audit import faults, words_on
from helpers.running import write

NIGHT = """
heroes: [{{name: Ada, dex: 14, combat_skill: 12}}]
monsters: [{{name: Best, dex: 9, hp: 3, FV: 13, damage_bonus: 1d4, vapen: [{weapon}]}}]
encounters: [{{name: Ford, monsters: [Best]}}]
"""
# What is typed, and its row on the GM's sheet.
ROWS = {
    "2 Klor FV 9, 1T6": "Klor ×2 9 1T6 +1T4",
    "Bett (FV 8) 1T8+gift": "Bett 8 1T8 +1T4 +gift",
    "Bett FV 8, 1T8 + gift (styrka 12)": "Bett 8 1T8 +1T4 + gift (styrka 12)",
    "Klor x2 FV 9 1T6": "Klor ×2 9 1T6 +1T4",
    "Klor (×2) 45% 1T6": "Klor ×2 45 % (9) 1T6 +1T4",
    "Klor (2) 45%, 1T6": "Klor ×2 45 % (9) 1T6 +1T4",
    "2 st klor FV 9, 1T6": "klor ×2 9 1T6 +1T4",
    "2x Klo FV 9": "Klo ×2 9 –",
    "Spjut 1T6, FV 9": "Spjut 9 1T6 +1T4",
    "Spjut (1T6) FV 9": "Spjut 9 1T6 +1T4",
    "Spjut (FV 9, 1T6)": "Spjut 9 1T6 +1T4",
    "Spjut (FV 9, skada 1T6+1)": "Spjut 9 1T6+1 +1T4",
    "Spjut, FV 9, skada 1T6": "Spjut 9 1T6 +1T4",
    "Spjut FV9 T6": "Spjut 9 T6 +1T4",
    "Spjut fv: 9, skada: 1t6": "Spjut 9 1t6 +1T4",
    "Spjut 9/1T6": "Spjut 9 1T6 +1T4",
    "Spjut FV 9/1T6": "Spjut 9 1T6 +1T4",
    "Spjut 9 (1T6)": "Spjut 9 1T6 +1T4",
    "Spjut – FV 9 – 1T6": "Spjut 9 1T6 +1T4",
    "Spjut CL 9, 1T6 i skada": "Spjut 9 1T6 +1T4",
    "Spjut 45 %, 1T6+SB": "Spjut 45 % (9) 1T6 +1T4",
    "Påk 1T6+2": "Påk 13 1T6+2 +1T4",
    "Nypa FV 5, skada 1": "Nypa 5 1 +1T4",
    "Svärd +1 FV 12, 1T8+1": "Svärd +1 12 1T8+1 +1T4",
    "Yxa (tvåhands) FV 12, 2T8 hugg": "Yxa (tvåhands) 12 2T8 +1T4 hugg",
    "Yxa (2H) 60%, 2T8": "Yxa (2H) 60 % (12) 2T8 +1T4",
    "Svärd FV 12, 1T8, BV 15": "Svärd 12 1T8 +1T4 Svärd. BV 15",
    "Svärd FV 12, parera 10, 1T8": "Svärd 12 1T8 +1T4 10",
    "Sköld parera 11": "Sköld – – 11",
    "Slunga FV 7, 1T4": "Slunga 7 1T4 (utan bonus)",
    "Kortbåge FV 11, 1T6+1, räckvidd 135 meter": "Kortbåge 11 1T6+1 (utan bonus) 135 meter",
    "Kortbåge (135 m) FV 11, 1T6+1": "Kortbåge 11 1T6+1 (utan bonus) 135 m",
    "Svans FV 6, 1T4. Offret faller.": "Svans 6 1T4 +1T4 Svans. Offret faller.",
    "Broadsword 75%, 1D8+1+1D4": "Broadsword 75 % (15) 1D8+1+1D4",
    "Broadsword 45%/35%, 1d8+1": "Broadsword 45 % (9) 1T8+1 +1T4 35 % (7)",
    "Broadsword 45/35% 1d8+1 (+db)": "Broadsword 45 % (9) 1T8+1 +1T4 35 % (7)",
    "Brawl 50% (25/10), damage 1d3 + DB": "Brawl 50 % (10) 1T3 +1T4",
    "Javelin 40%, 1d6+½db, range 20": "Javelin 40 % (8) 1T6 +½(1T4) 20 m",
    "Bite: 30%, 1d8 plus venom": "Bite 30 % (6) 1T8 +1T4 plus venom",
    "Scimitar (skill level 12, damage 2d6)": "Scimitar 12 2T6 +1T4",
    "Mace attack 55%, parry 40%, dmg 1d6+2": "Mace 55 % (11) 1T6+2 +1T4 40 % (8)",
    "Claw 40% 1d6+db (bleeding)": "Claw 40 % (8) 1T6 +1T4 Claw. (bleeding)",
}


def text_of(pages, weapon, only="fights"):
    (page,) = pages(frayprint.build, write(NIGHT.format(weapon=weapon)), only=only, language="sv")
    assert not faults(page)
    return " ".join(words_on(page).split())


@pytest.mark.parametrize(("typed", "row"), ROWS.items())
def test_a_line_gives_its_row_on_the_sheet(pages, typed, row):
    assert f" {row} KP 3" in text_of(pages, json.dumps(typed, ensure_ascii=False))


@pytest.mark.parametrize("typed", ["Spjut, FV 9, skada 1T6", "Spjut 1T6, FV: 9"])
def test_commas_in_a_list_do_not_divide_a_weapon(pages, typed):
    assert "Spjut 9 1T6 +1T4 KP" in text_of(pages, typed)


def test_numbered_attacks_stay_apart():
    actions = ["Attack 1. Melee, +4, 1d6", "Attack 2. Melee, +4, 1d8"]
    assert join_split_lines(actions) == actions


def test_a_weapon_with_further_keys_stays_in_the_table(pages):
    text = text_of(pages, "{namn: Yxa, FV: 9, skada: 1T8, BV: 11, count: 2}")
    assert "Yxa ×2 9 1T8 +1T4 Yxa. BV: 11" in text


def test_the_card_has_the_same_figures(pages):
    text = text_of(pages, "'2 Klor FV 9, 1T6', 'Bett (FV 8) 1T8+gift'", only="monsters")
    assert "Klor ×2 9 1T6 Bett 8 1T8+gift" in text


def test_a_save_keeps_its_damage_on_the_card(pages):
    spit = "{name: Spott, dc: 12, save: dex, damage: 2d6, half: yes}"
    assert "annars 2d6 (halv skada" in text_of(pages, spit, only="monsters")


@pytest.mark.parametrize("text", ["1d6, 50% chance of fever", "Lasts 3 rounds.", "2 targets flee."])
def test_a_number_in_a_sentence_is_no_skill(text):
    night = frayprint.load(text=NIGHT.format(weapon=f"{{name: Howl, text: '{text}'}}"))
    assert f"Howl. {text}" in " ".join(words_on(frayprint.lay_out(night).pages[0]).split())
