# A CONFL night. The six heroes, the wight and the skeletons are from the CONFL author's example.
# The fourth fight uses the 2024 monsters, and the fifth has a boss with legendary actions.
title: Grave goods

heroes:
  - {name: Felix, class: Fighter 5, ancestry: Human, ac: 18, hp: 44, speed: 30, con: 16,
     actions: [Longbow, Javelin]}
  - {name: Mike, class: Bard 5, ancestry: Half-elf, ac: 14, hp: 33, speed: 30, con: 12, rank: back,
     actions: [Vicious Mockery, Shatter, Hypnotic Pattern]}
  - {name: Doris, class: Paladin 5, ancestry: Dwarf, ac: 19, hp: 49, speed: 25, con: 16, light: true,
     actions: [Handaxe]}
  - {name: Wendy, class: Wizard 5, ancestry: Elf, ac: 12, hp: 27, speed: 30, con: 12, rank: back, light: true,
     actions: [Fireball, Lightning Bolt, Light crossbow]}
  - {name: Cecilia, class: Cleric 5, ancestry: Human, ac: 18, hp: 38, speed: 30, con: 14,
     actions: [Sacred Flame, Guiding Bolt]}
  - {name: Terry, class: Rogue 5, ancestry: Lightfoot Halfling, ac: 15, hp: 33, speed: 25, con: 12,
     actions: [Shortbow, Dagger]}

monsters:
  - name: Barrow hound
    hp: 22 (4d8+4)
    ac: 13
    speed: 40
    cr: 1/2
    constitution: 12
    traits:
      - {name: Grave scent, text: Always finds whoever carries goods from the barrow.}
    actions:
      - {name: Bite, kind: melee, to_hit: 4, damage: 2d4+2 piercing}
  - {name: Old Grim, based_on: Wight, hp: 60}
  - name: Barrow queen
    hp: 105 (14d8+42)
    ac: 16
    speed: 30
    cr: 7
    strength: 16
    dexterity: 14
    constitution: 16
    intelligence: 13
    wisdom: 15
    charisma: 18
    saves: Con +6, Wis +5
    traits:
      - {name: Legendary Resistance (1/Day), text: She may turn a failed saving throw into a success.}
    actions:
      - {name: Multiattack, text: The queen makes two Bronze sickle attacks.}
      - {name: Bronze sickle, kind: melee, to_hit: 6, damage: 2d8+3 slashing}
      - name: Grave wind (Recharge 5-6)
        text: Each creature in a 30-foot cone must make a DC 15 Constitution saving throw, taking 21 (6d6) cold
          damage on a failed save, or half as much on a successful one.
    legendary_actions:
      - {name: Reap, text: The queen makes one Bronze sickle attack.}
      - name: Kneel (Costs 2 Actions)
        text: One creature within 30 feet must succeed on a DC 15 Wisdom saving throw or be knocked prone.

encounters:
  - name: The wight’s barrow
    setting: dungeon
    home_ground: monsters
    notes: Water rises a foot each round. The bookcase by the east wall can be toppled.
    monsters: [Wight, 3 Skeletons]

  - name: Hounds on the moor
    setting: hill
    home_ground: monsters
    chase: true
    monsters: [7 Barrow hounds, 2 Scouts]

  - name: Old Grim wakes
    setting: dungeon
    home_ground: heroes
    notes: Old Grim knows Cecilia’s holy symbol. The ghouls arrive in round 3.
    heroes:
      - {name: Cecilia, dots: C}
      - {name: Felix, dots: N-}
    monsters:
      - {name: Old Grim, against: Cecilia}
      - Ogre Zombie
      - 2 Skeletons
      - {name: Giant Rat, count: 24, mob: true}
      - {name: Ghoul, count: 2, late: true}

  - name: Rival diggers
    setting: hill
    home_ground: heroes
    notes: They want the crown, and will take half of the silver to go away.
    monsters:
      - {name: Bandit Captain, edition: 2024}
      - {name: Tough, count: 3, hp: roll, edition: 2024}
      - {name: Priest Acolyte, edition: 2024}
      - {name: Mastiff, side: heroes, edition: 2024}

  - name: The queen under the hill
    setting: dungeon
    home_ground: monsters
    notes: The queen lets anyone leave who lays down all that they took.
    monsters: [Barrow queen, Mage, 4 Skeletons]

wandering:
  - name: The moor after dark
    setting: hill
    rows:
      - {monsters: [1d4 Barrow hounds], weight: 2}
      - 2d4 Skeletons
      - {monsters: [Ghast, 1d4 Zombies]}
      - Will-o'-Wisp
      - {notes: A cairn that was not there this morning.}
