# Raderna som `search` skriver.
search:
  monster: "{size} {type}, CR {cr}, AC {ac}, HP {hp}"
  xp: +{xp} XP
  swarm_type: svärm
  spell: besvärjelse av grad {level}
  cantrip: trollkonst
  melee: närstridsvapen
  ranged: avståndsvapen
  range: räckvidd {feet} fot
  two_hands: två händer
