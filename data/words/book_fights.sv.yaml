# Monster och strider i en text.
book_fight:
  xp: "{xp} XP"
  untitled: Strid
  who: Vem
  count: Antal
  surprised: Överraskade
  hate_order: Hatordning
  melee: I mêlée
  group_open: "{foes} mot {hero}"
  group_heroes: "{foes} mot {hero}, som slår först"
  group_monsters: "{foes} mot {hero}, som slår sist"
  order: Startrutor
  sheet: "Bladet som striden ”{name}” spelas på. Monstren och utgångsläget står i texten."
  behind: "I monsterrutan: {names}"
  more_behind: "I monsterrutan: {names} och {more} till"
  rest_behind: Mer i monsterrutan
