# The heroes, monsters and fights of ebb-bell.md.
title: The Ebb Bell

heroes:
  - {name: Brann, class: Fighter 2, ac: 18, hp: 20, speed: 30, actions: [Longsword, Javelin]}
  - {name: Ida, class: Cleric 2, ac: 16, hp: 17, speed: 30, light: true, actions: [Mace, Sacred Flame]}
  - {name: Pike, class: Rogue 2, ac: 14, hp: 15, speed: 30, actions: [Rapier, Shortbow]}
  - {name: Osk, class: Wizard 2, ac: 12, hp: 14, speed: 30, rank: back, actions: [Fire Bolt, Magic Missile]}

monsters:
  - name: Wrack crab
    size: Medium
    type: beast
    ac: 15 (shell)
    hp: 16 (3d8+3)
    speed: 30 ft, swim 30 ft
    cr: 1/2
    strength: 14
    dexterity: 12
    constitution: 13
    intelligence: 2
    wisdom: 10
    charisma: 3
    senses: blindsight 30 ft
    traits:
      - {name: Magpie, text: "Spends its turn fetching anything bright that is thrown within 30 feet."}
    actions:
      - {name: Claw, kind: melee, to_hit: 4, damage: 1d8+2 bludgeoning}

  - name: Maren Toll
    named: true
    size: Medium
    type: undead
    ac: 13 (oilskins)
    hp: 45 (7d8+14)
    speed: 30 ft, swim 30 ft
    cr: 2
    strength: 16
    dexterity: 12
    constitution: 14
    intelligence: 10
    wisdom: 13
    charisma: 14
    immune: cold, poison
    senses: darkvision 60 ft
    traits:
      - {name: Still on watch, text: "She cannot leave the belfry, and loses her turn if anyone cries that the tide is coming. This works once."}
    actions:
      - {name: Boathook, kind: melee, to_hit: 5, damage: 2d6+3 piercing}
      - name: Dead peal (Recharge 5–6)
        text: Each living creature within 20 feet must make a DC 12 Wisdom saving throw, taking 7 (2d6) psychic
          damage on a failed save, or half as much on a successful one.

  - name: Drowned picker
    size: Medium
    type: undead
    ac: 10
    hp: 13 (2d8+4)
    speed: 20 ft, swim 30 ft
    cr: 1/4
    strength: 13
    dexterity: 10
    constitution: 14
    intelligence: 5
    wisdom: 8
    charisma: 5
    immune: cold, poison
    traits:
      - {name: Called by name, text: "It stands still for a round when it first hears its own name."}
    actions:
      - {name: Cockle rake, kind: melee, to_hit: 3, damage: 1d6+1 slashing}

encounters:
  - name: The wreck
    setting: dungeon
    home_ground: monsters
    monsters: [4 Wrack crabs]

  - name: The last watch
    setting: dungeon
    home_ground: monsters
    monsters: [Maren Toll, 3 Drowned pickers]
