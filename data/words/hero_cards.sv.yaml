hero_card:
  level: Nivå
  subclass: Subklass
  passive_perception: Passiv Varseblivning
  all_ranged: Allt på avstånd
  other_ranged: Alla andra
  spell_dc: Magi-DC
  spell_attack: Magisk attack
