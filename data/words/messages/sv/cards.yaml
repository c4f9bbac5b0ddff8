action_cards: "{count} handlingskort"
action_cards_one: "{count} handlingskort"
action_and_hero_cards: "{count} handlings- och hjältekort"
action_and_hero_cards_one: "{count} handlings- och hjältekort"
action_and_character_cards: "{count} handlings- och rollpersonskort"
character_cards: "{count} rollpersonskort"
character_cards_one: ett rollpersonskort
monster_cards: "{count} monsterkort"
monster_cards_one: "{count} monsterkort"
with_continuations: "{cards}, {pieces} delar med fortsättningskorten"
to_fold: "{cards}, att vika vid de prickade märkena"
too_large: >-
  ett kort på {width} × {height} mm får inte plats innanför marginalerna på ett papper på
  {paper_width} × {paper_height} mm. Välj mindre --card-size eller --bleed, eller större --paper.
too_large_unfolded: >-
  ett kort som utvikt är {width} × {height} mm får inte plats innanför marginalerna på ett papper på
  {paper_width} × {paper_height} mm. Välj mindre --card-size eller --bleed, eller större --paper.
