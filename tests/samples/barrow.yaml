# The six heroes, the wight and the skeletons of the CONFL author's example.
# The classes and the second fight are ours.
title: Grave goods

heroes:
  - {name: Felix, class: Fighter 5, ancestry: Human, ac: 18, hp: 44}
  - {name: Mike, class: Bard 5, ancestry: Half-elf, ac: 14, hp: 33, rank: back}
  - {name: Doris, class: Paladin 5, ancestry: Dwarf, ac: 19, hp: 49, speed: 25, light: true}
  - name: Wendy
    class: Wizard 5
    ancestry: Elf
    ac: 12
    hp: 27
    rank: back
    light: true
    actions:
      - {name: Fireball, area: 20 ft radius, range: 150}
      - {name: Lightning Bolt, area: 100 ft line}
      - {name: Light crossbow, kind: ranged, hands: 2}
  - {name: Cecilia, class: Cleric 5, ancestry: Human, ac: 18, hp: 38}
  - {name: Terry, class: Rogue 5, ancestry: Lightfoot Halfling, ac: 15, hp: 33, speed: 25}

monsters:
  - name: Barrow hound
    hp: 22 (4d8+4)
    ac: 13
    speed: 40
    traits:
      - {name: Grave scent, text: Always finds whoever carries goods from the barrow.}
    actions:
      - {name: Bite, kind: melee, to_hit: 4, damage: 2d4+2 piercing}

encounters:
  - name: The wight's barrow
    setting: dungeon
    home_ground: monsters
    notes: Water rises a foot each round. The bookcase by the east wall can be toppled.
    monsters: [Wight, 3 Skeleton]
  - name: Hounds on the moor
    setting: hill
    monsters: [7 Barrow hound, 2 Scout]
