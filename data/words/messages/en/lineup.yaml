no_hit_dice: >-
  {name} has no hit dice to roll. Give the monster its dice, as in 'hp: 22 (4d8+4)',
  or list the hit points here, as in 'hp: [5, 6, 9]'.
roll_in_list: "'roll' is for all of them. Write 'hp: roll' alone, or a number for each."
two_levels: "{hero} has level {level}, but the classes add up to {total}. Level {level} is used."
difficulty: "Difficulty: {band} ({xp} XP)"
low: low
moderate: moderate
high: high
over_high: over high
