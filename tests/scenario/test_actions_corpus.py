"""What the grammar reads from real texts, against the figures that the same files give as data."""

import json

import pytest
import yaml

from frayprint.scenario.actions.grammar import read_moves
from frayprint.scenario.dice import Dice, read_dice

LISTS = ("actions", "legendary_actions", "reactions", "special_abilities", "bonus_actions")

# Where a file's figures and our reading of its text differ, and why.
NO_HALF = "The text halves the damage, and the figures do not."
OTHER_DICE = "The figures have other extra dice than the text."
LOST_MINUS = "The figures have lost the minus of 1d4 - 1."
DISAGREEMENTS = {
    "bits": {
        "Adult Red Dragon: Fire Breath": NO_HALF,
        "Ancient White Dragon: Cold Breath": NO_HALF,
        "Green Dragon Wyrmling: Poison Breath": NO_HALF,
        "Lich: Disrupt Life (Costs 3 Actions)": NO_HALF,
        "Winter Wolf: Cold Breath": NO_HALF,
    },
    "srd_2024": {
        "adult-bronze-dragon_rend": OTHER_DICE,
        "adult-green-dragon_rend": OTHER_DICE,
        "ancient-blue-dragon_rend": OTHER_DICE,
        "ancient-white-dragon_rend": OTHER_DICE,
        "young-blue-dragon_rend": OTHER_DICE,
        "baboon_bite": LOST_MINUS,
        "jackal_bite": LOST_MINUS,
    },
}


def load(path):
    return json.loads(path.read_text("utf-8"))


def listed_actions(monsters):
    for monster in monsters:
        for key in LISTS:
            for action in monster.get(key) or ():
                yield f"{monster['name']}: {action['name']}", action


def roll(text):
    return read_dice(text) or int(text)


def bits_figures(action):
    # The file gives a bonus of 0 to some actions that are no attacks.
    if action.get("attack_bonus"):
        yield "bonus", action["attack_bonus"]
    if dc := action.get("dc"):
        yield "save", (dc["dc_value"], dc["dc_type"]["index"])
        yield "half", dc["success_type"] == "half"
    for damage in action.get("damage", ()):
        for option in damage["from"]["options"] if "from" in damage else [damage]:
            yield "damage", (roll(option["damage_dice"]), option["damage_type"]["index"])
    for option in action.get("options", {}).get("from", {}).get("options", ()):
        yield from bits_figures(option)


def bits(corpus):
    for label, action in listed_actions(load(corpus / "5e-bits-monsters.json")):
        yield label, action["name"], action["desc"], list(bits_figures(action))


def attack_figures(attack):
    yield "bonus", attack["to_hit_mod"]
    for key in ("reach", "range"):
        if attack[key]:
            yield key, attack[key]
    for key in ("damage", "extra_damage"):
        if attack[f"{key}_die_type"]:
            sides = int(attack[f"{key}_die_type"][1:])
            dice = Dice(attack[f"{key}_die_count"], sides, attack[f"{key}_bonus"] or 0)
            kind = attack[f"{key}_type"]
            yield ("damage", (dice, kind)) if kind else ("roll", dice)


def srd_2024(corpus):
    folder = corpus / "srd-5.2"
    attacks = {
        row["fields"]["parent"]: row["fields"] for row in load(folder / "CreatureActionAttack.json")
    }
    for row in load(folder / "CreatureAction.json") + load(folder / "CreatureTrait.json"):
        figures = list(attack_figures(attacks[row["pk"]])) if row["pk"] in attacks else []
        label = row["pk"].removeprefix("srd-2024_")
        yield label, row["fields"]["name"], row["fields"]["desc"], figures


def open5e(corpus):
    for label, action in listed_actions(load(corpus / "open5e-v1-page.json")["results"]):
        figures = [("bonus", action["attack_bonus"])] if action.get("attack_bonus") else []
        if dice := read_dice(action.get("damage_dice") or ""):
            figures.append(("dice", dice[:2]))
        yield label, action["name"], action["desc"], figures
    for name in ("dragon", "goblin"):
        for label, action in listed_actions([load(corpus / f"open5e-v2-{name}.json")]):
            figures = [("bonus", attack["to_hit_mod"]) for attack in action["attacks"]]
            yield label, action["name"], action["desc"], figures


def texts_alone(corpus):
    for monster in load(corpus / "improved-initiative.json"):
        for key in ("Traits", "Actions", "Reactions", "LegendaryActions"):
            for action in monster.get(key, ()):
                yield monster["Name"], action["Name"], action["Content"], []
    for monster in yaml.safe_load((corpus / "dnd-card-generator.yaml").read_text("utf-8")):
        for name, text in (monster.get("actions") or {}).items():
            yield monster["title"], name, str(text).replace("<br/>", "\n").strip(), []


def figures_read(moves):
    for move in moves:
        yield "bonus", move.bonus
        yield "reach", move.reach and move.reach.feet
        yield "range", move.range and move.range.feet
        for damage in move.all_damage:
            yield "roll", damage.roll
            if isinstance(damage.roll, Dice):
                yield "dice", damage.roll[:2]
            yield from (("damage", (damage.roll, kind)) for kind in damage.type.split("/"))
        for save in move.saves:
            yield "half", save.halves
            yield from (("save", (save.dc, ability[:3])) for ability in save.abilities)


def is_left_unread(figure, moves):
    """Then the sheet shows the action's own words, or points to them."""
    kind, value = figure
    unread = "".join(words for move in moves for words in move.unread).replace(" ", "")
    if kind == "save":
        return f"DC{value[0]}" in unread
    if kind == "damage":
        return str(value[0]).replace("−", "-") in unread
    return kind == "half" and "DC" in unread


def disagreements(actions):
    for label, name, text, figures in actions:
        moves = read_moves(name, text)
        read = set(figures_read(moves))
        wrong = [one for one in figures if one not in read and not is_left_unread(one, moves)]
        if wrong:
            yield label, wrong


@pytest.mark.parametrize("source", [bits, srd_2024, open5e])
def test_readings_agree_with_the_files_own_figures(corpus, source):
    found = dict(disagreements(source(corpus)))
    assert set(found) == set(DISAGREEMENTS.get(source.__name__, ())), found


@pytest.mark.parametrize("source", [bits, srd_2024, open5e, texts_alone])
def test_nearly_all_attacks_and_saves_are_read_whole(corpus, source):
    readings = [read_moves(name, text) for _, name, text, _ in source(corpus)]
    moves = [move for moves in readings for move in moves if move.kind or move.saves]
    assert len([move for move in moves if not move.unread]) > 0.85 * len(moves)


def test_recharge_agrees(corpus):
    for label, action in listed_actions(load(corpus / "5e-bits-monsters.json")):
        if lowest := action.get("usage", {}).get("min_value"):
            limit = "6" if lowest == 6 else f"{lowest}–6"
            moves = read_moves(f"{action['name']} (Recharge {limit})", action["desc"])
            assert {move.usage[:2] for move in moves} == {("recharge", lowest)}, label
