title: The ford
heroes:
  - {name: Ada, class: Fighter 3, ac: 18, light: yes, actions: [Longbow]}
  - {name: Bram, class: Cleric 3, ac: 16, dots: C}
  - {name: Cleo, class: Wizard 3, ac: 12, rank: back, actions: [Fire Bolt, Burning Hands]}
monsters:
  - name: Reed hound
    hp: 22 (4d8+4)
    ac: 13
    traits: [{name: Wet scent, text: Always finds whoever has crossed the river.}]
    actions: [{name: Bite, kind: melee, to_hit: 4, damage: 2d4+2 piercing}]
encounters:
  - name: Toll bridge
    setting: forest
    home_ground: monsters
    notes: The rope can be cut.
    monsters: [Ogre, 2 Goblins, Reed hound, {name: Rat, count: 12, mob: true}]
