# The lines that `search` prints.
search:
  monster: "{size} {type}, CR {cr}, AC {ac}, HP {hp}"
  xp: +{xp} XP
  swarm_type: swarm
  spell: level {level} spell
  cantrip: cantrip spell
  melee: melee weapon
  ranged: ranged weapon
  range: range {feet} ft
  two_hands: two hands
