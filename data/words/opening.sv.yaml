# The strip of a protocol that has a fight on it. A blank sheet has the general rules, under `strip`.
opening:
  hate_title: Hatordning från start
  hate: "{order}."
  dots: "**Med prickar:** {order}."
  first_heroes: Hjältarna.
  first_monsters: Monstren.
  first_open: Den som har hemmaplan.
  first_lit: "{names}, som bär ljus, och deras grupper. Mot de övriga: {others}."
  first_lit_one: "{names}, som bär ljus, och alla i samma grupp. Mot de övriga: {others}."
  first_even: "Monstren, som bär ljus. I en grupp med {names}: {side}."
  mob_step: "{limit} var upp till **{total}**"
  mob_more: ", {limit} var upp till **{total}**"
  mob_end: "."
  spells: besvärjelser
  legendary_title: Legendariska handlingar
  legendary: "En efter valfri hjältes tur. Varje monster får tillbaka sina när det agerar."
  legendary_one: "En efter valfri hjältes tur. De kommer tillbaka när {names} agerar."
  lair_title: Lyhandlingar
  lair: Varje runda börjar med en lyhandling.
  recharge_title: Omladdning
  recharge: Slå för omladdning när monstret agerar.
