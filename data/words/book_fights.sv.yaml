# Monster och strider i en text.
book_fight:
  xp: "{xp} XP"
  untitled: Strid
  who: Vem
  count: Antal
  surprised: Överraskade
  hate_order: Hatordning
  on_hero: "Mot {hero}"
  group_open: "{foes}"
  group_heroes: "{foes} ({hero} slår först)"
  group_monsters: "{foes} ({hero} slår sist)"
  order: Startrutor
  behind: "I monsterrutan: {names}"
  more_behind: "I monsterrutan: {names} och {more} till"
  rest_behind: Mer i monsterrutan
