# yaml-language-server: $schema=frayprint.schema.json
#
# A game night for Frayprint. Change it to yours, save it, and run:  frayprint build night.yaml
# Indent with spaces. Put text in "quotes" if it holds a colon or a #. Only `name` is ever required.

title: My game night
language: en                  # en or sv
edition: 2014                 # 2014 or 2024: whose monsters and spells a name means
paper: a4                     # a4 or letter

heroes:
  # A class gives you CONFL sheets. A combat_skill gives you the initiative board.
  - name: Ada
    class: Fighter 3
    ancestry: Dwarf
    ac: 18
    speed: 25
    light: yes                # holds a light
    actions: [Handaxe]        # spells and weapons are looked up for you
    # dexterity: 12
    # combat_skill: 15

  - name: Bram
    class: Rogue 3
    ancestry: Halfling
    ac: 14
    speed: 25
    actions: [Shortbow]

  - name: Cleo
    class: Wizard 3
    ac: 12
    speed: 30
    rank: back                # front, unless you say so
    actions: [Fire Bolt, Burning Hands]

# Monsters of your own. Those of the SRD are built in; find them with:  frayprint search goblin
monsters:
  - name: Cellar lurker
    hp: 22
    ac: 13
    speed: 30
    actions:
      - name: Bite
        kind: melee           # melee or ranged
        to_hit: 4
        damage: 2d4+2

  - name: Boss Nettle
    based_on: Goblin
    hp: 21

encounters:
  - name: Trouble in the cellar
    setting: dungeon          # or forest, hill, swamp, urban and others
    home_ground: monsters     # heroes or monsters
    notes: The barrels can be rolled down the stairs.
    monsters:
      - Cellar lurker
      - 2 Giant Rats

  - name: Ambush on the road
    setting: forest
    home_ground: monsters
    surprised: heroes
    monsters:
      - Boss Nettle
      - 4 Goblins
