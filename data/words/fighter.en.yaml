# On the cards of those who fight on the initiative board.
fighter:
  hp: HP
  skill: Skill
  move: Move
  armour: Armour
  damage_bonus: Damage bonus
  parry: Parry
  profession: Profession
  weapon: Weapon
  damage: Damage
  range: Range
  skills: Skills
  hit_location: Location
  hit_locations: Hit locations
  points: Hit, with points
  quick: "Quick: steps"
  feint: "Feint: foe"
  stake: "Stake: Effect"
  staked: "{name}, staked"
  at_skill: "Skill {skill}"
