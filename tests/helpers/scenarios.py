"""Seeded random scenarios."""

import random

from frayprint.bestiary import shelves as bestiary

CLASSES = [
    "Fighter 5",
    "Rogue (Thief) 3",
    "Wizard",
    "Fighter 3 / Wizard 2 / Warlock 1",
    "Präst",
    "Monk",
    "Druid",
]
NAMES = [
    "Bo",
    "Åsa",
    "Wendy",
    "Żaneta Čmelák",
    "Любава",
    "Sir Reginald Featherstonehaugh the Third",
    "Wolfhelm",
]
LONG = "Tvåhandsstridsyxesvingande bergstrollshövding"
LONG_PLACE = "The long and winding stair beneath the old cathedral of Saint Wolfhelm"
MONSTERS = [listed.name for listed in bestiary.shelf("monsters")]


def party(count, chance=None):
    chance = chance or random.Random(count)
    return [
        {
            "name": f"{chance.choice(NAMES)} {number}",
            "class": chance.choice(CLASSES),
            "ancestry": chance.choice(["Elf", "Halfling", "Human"]),
            "ac": chance.randint(9, 22),
            "speed": chance.choice([25, 30, 35]),
            "rank": chance.choice(["front", "front", "back"]),
            "light": chance.random() < 0.3,
            "dots": chance.choice(["", "", "", "C", "C-", "O", "N", "N-", "O N-"]),
            "dexterity": chance.choice([13, 13, chance.randint(0, 40)]),
            "combat_skill": chance.choice(["", 12, chance.randint(1, 25)]),
            "actions": chance.sample(
                ["Fireball", "Longbow", "Dagger", "Cone of Cold", "Ice Storm"], chance.randint(0, 3)
            ),
        }
        for number in range(count)
    ]


def monster_line(chance, heroes, most_of_a_kind, is_stated):
    line = {
        "name": chance.choice([LONG, *chance.sample(MONSTERS, 6)]),
        "count": chance.choice([1, 1, 2, 3, chance.randint(1, most_of_a_kind)]),
        "mob": chance.random() < 0.2,
        "late": chance.random() < 0.1,
        "side": chance.choice(["", "", "The Red Hand"]),
    }
    if is_stated and chance.random() < 0.3:
        opponent = chance.choice(heroes)["name"]
        line |= chance.choice([{"rank": "front"}, {"rank": "back"}, {"against": opponent}])
    return line


def encounter(chance, lines):
    return {
        "name": chance.choice(["Ford", LONG_PLACE]),
        "setting": chance.choice(["", "dungeon", "desert"]),
        "surprised": chance.choice(["", "", "heroes"]),
        "chase": chance.random() < 0.3,
        "notes": "The water rises. " * chance.choice([0, 2, 2, 150]),
        "monsters": lines,
    }


def scenario(seed, most_heroes=20, most_of_a_kind=30, is_stated=True):
    """Without `is_stated`, the line-up is left wholly to the rules."""
    chance = random.Random(seed)
    heroes = party(chance.randint(1, most_heroes), chance)
    line_count = chance.randint(1, 6)
    lines = [monster_line(chance, heroes, most_of_a_kind, is_stated) for _ in range(line_count)]
    axe = {"name": "Yxa", "damage": "2T6"}
    return {
        "title": chance.choice(["Night", "A very long title for a night " * 3]),
        "language": chance.choice(["en", "sv"]),
        "paper": chance.choice(["a4", "a4", "letter", "letter", "a5", "a3"]),
        "heroes": heroes,
        "monsters": [{"name": LONG, "hp": 1234, "dexterity": 13, "actions": [axe]}],
        "encounters": [encounter(chance, lines)],
    }
