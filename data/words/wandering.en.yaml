wandering:
  title: Wandering monsters
  subtitle: For the GM only
  setting: Setting
  outcome: What the heroes meet
  roll_again: Roll again.
  attacks: Round and attacks
  mob: as a mob
  front: front rank
  back: back rank
  late: late
  spells: Spells
  traits: Traits
  bonus_actions: Bonus actions
  reactions: Reactions
  legendary_actions: Legendary actions
  lair_actions: Lair actions
