# The lines that `search` prints.
search:
  monster: "{size} {type}, CR {cr}, AC {ac}, HP {hp}"
  spell: level {level} spell
  cantrip: cantrip spell
  melee: melee weapon
  ranged: ranged weapon
  range: range {feet} ft
  two_hands: two hands
