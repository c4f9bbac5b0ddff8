# What `frayprint figure board` draws when it is given no file.
heroes: [{name: Geran, dexterity: 9, combat_skill: 17}]
encounters:
  - {name: The alley, monsters: [{name: Thief, dexterity: 15, combat_skill: 12}]}
