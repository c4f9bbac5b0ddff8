# A monster's column on the protocol, and the page of stat blocks behind it.
summary:
  next_page: nästa sida
  more: mer på nästa sida
  save: "{ability} {dc}"
  half: halv
  escape: loss på {dc}
  repeats: nytt slag varje tur
  for_a_round: i en runda
  concentration: konc.
  concentrating: "Koncentration (vid skada: Fys 10, eller halva skadan om högre)"
  bonus_action: bonushandling
  remember: Kom ihåg
  slots: Besvärjelseplatser
  uses: Användningar
  all_in_range: alla inom räckvidd
  caster: "DC {dc}, magislag {check}"
  also: "Även {names}"
  more_spells: "{count} besvärjelser till: nästa sida"
  more_spells_one: "1 besvärjelse till: nästa sida"
  levels: {"1": "1:a", "2": "2:a", "3": "3:e", "4": "4:e", "5": "5:e", "6": "6:e", "7": "7:e", "8": "8:e", "9": "9:e"}

stat_page:
  title: Värden och besvärjelser
  continued: "{name}, forts."
