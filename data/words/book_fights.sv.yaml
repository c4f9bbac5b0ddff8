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
  # In a book, these take the place of the phrases that point to the page behind a sheet.
  sheet:
    behind: "I monsterrutan: {names}"
    more_behind: "I monsterrutan: {names} och {more} till"
    rest_behind: Mer i monsterrutan
  summary:
    next_page: se monsterrutan
    more: mer i monsterrutan
    more_spells: "{count} besvärjelser till i monsterrutan"
    more_spells_one: 1 besvärjelse till i monsterrutan
