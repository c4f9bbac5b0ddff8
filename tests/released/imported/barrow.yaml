monsters:
- name: Barrow hound
  hp: 22 (4d8+4)
  ac: 13
  speed: 40
  traits:
  - name: Grave scent
    text: Always finds whoever carries goods from the barrow.
  actions:
  - name: Bite
    kind: melee
    to_hit: 4
    damage: 2d4+2 piercing
encounters:
- name: The wight's barrow
  setting: dungeon
  home_ground: monsters
  notes: Water rises a foot each round. The bookcase by the east wall can be toppled.
  monsters:
  - Wight
  - 3 Skeleton
- name: Hounds on the moor
  setting: hill
  monsters:
  - 7 Barrow hound
  - 2 Scout
