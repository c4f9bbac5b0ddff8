hero_card:
  level: Level
  subclass: Subclass
  passive_perception: Passive Perception
  all_ranged: All at range
  other_ranged: All others
  spell_dc: Spell DC
  spell_attack: Spell attack
