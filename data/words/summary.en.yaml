# A monster's column on the protocol, and the page of stat blocks behind it.
summary:
  next_page: page behind
  more: more on the page behind
  save: "{ability} {dc}"
  half: half
  escape: escape {dc}
  repeats: new save each turn
  for_a_round: for a round
  concentration: conc.
  concentrating: "Concentrating (hurt: Con 10, or half the damage if more)"
  bonus_action: bonus action
  remember: Remember
  slots: Slots
  uses: Uses
  all_in_range: all in range
  caster: "Spell DC {dc}, check {check}"
  also: "Also {names}"
  more_spells: "{count} more spells: page behind"
  more_spells_one: "1 more spell: page behind"
  levels: {"1": 1st, "2": 2nd, "3": 3rd, "4": 4th, "5": 5th, "6": 6th, "7": 7th, "8": 8th, "9": 9th}

stat_page:
  title: Stat blocks and spells
  continued: "{name}, continued"
