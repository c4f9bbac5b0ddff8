# yaml-language-server: $schema=frayprint.schema.json
#
# A night on the initiative board. Change it to yours, save it, and run:  frayprint build night.yaml
# Indent with spaces. Put text in "quotes" if it holds a colon or a #. Only `name` is ever required.

title: The toll bridge
language: en                  # en or sv
paper: a4                     # a4 or letter
systems: board

heroes:
  # DEX gives the start square. Write a skill for the d20 (14) or in percent (70%).
  - name: Edda
    profession: Mercenary
    STR: 15
    SIZ: 13
    CON: 14
    DEX: 12
    INT: 10
    POW: 9
    CHA: 11
    hp: 14
    speed: 10 m
    armour: 3 (studded leather)   # taken off the damage
    damage_bonus: 1d4
    parry: 60%
    weapons:
      - {name: Battle axe, skill: 70%, damage: 1d8+2}
      - {name: Knife, skill: 45%, damage: 1d4}

  - name: Finch
    profession: Poacher
    DEX: 16
    hp: 11
    armour: 1 (hide jerkin)
    skills: {Sneak: 75%, Track: 60%}
    weapons:
      - {name: Short bow, skill: 75%, damage: 1d6+1, range: 100 m}
      - {name: Hatchet, skill: 50%, damage: 1d6, parry: 35%}

  - name: Osric
    profession: Hedge wizard
    DEX: 10
    POW: 16
    hp: 10
    weapons:
      - {name: Staff, skill: 40%, damage: 1d6}
    spells:
      - {name: Dazzle, skill: 65%, text: One foe's next attack is at half skill. Costs 2 POW.}

# Foes take the same figures as heroes.
monsters:
  - name: Brigand
    DEX: 11
    hp: 11
    armour: 2 (leather)
    parry: 35%
    weapons:
      - {name: Cudgel, skill: 50%, damage: 1d6}
      - {name: Sling, skill: 40%, damage: 1d4, range: 40 m}

  - name: Bridge ogre
    SIZ: 26
    DEX: 7
    hp: 24
    armour: 3 (thick skin)
    damage_bonus: 1d6
    hit_locations: {Head: 8, Chest: 10, Belly: 8, Right arm: 6, Left arm: 6, Right leg: 8, Left leg: 8}
    weapons:
      - {name: Gatepost, skill: 50%, damage: 2d6}

encounters:
  - name: The toll is raised
    monsters:
      - {name: Brigand, against: Edda}    # its token takes Edda's colour
      - {name: Brigand, against: Finch}

  - name: Ambush at the far bank
    surprised: heroes
    notes: The ogre climbs up from under the bridge after one lap.   # only you see this
    monsters:
      - 4 Brigands
      - {name: Bridge ogre, late: yes}    # joins later
