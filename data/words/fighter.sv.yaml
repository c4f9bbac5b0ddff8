# På korten för dem som slåss på initiativbrädet.
fighter:
  hp: KP
  skill: FV
  move: Förflyttning
  armour: Rustning
  damage_bonus: Skadebonus
  parry: Parera
  profession: Yrke
  weapon: Vapen
  damage: Skada
  range: Räckvidd
  skills: Färdigheter
  hit_location: Område
  hit_locations: Träffområden
  points: Chans vid insats
  quick: "Kvick: steg"
  feint: "Finta: fienden"
  stake: "Satsa: Effekt"
  staked: "{name}, satsat"
  at_skill: "FV {skill}"
