# Stat blocks and fights in a handout.
book_fight:
  xp: "{xp} XP"
  untitled: Encounter
  who: Who
  count: Number
  surprised: Surprised
  hate_order: Hate order
  on_hero: "On {hero}"
  group_open: "{foes}"
  group_heroes: "{foes} ({hero} strikes first)"
  group_monsters: "{foes} ({hero} strikes last)"
  order: Start squares
  # In a book, these take the place of the phrases that point to the page behind a sheet.
  sheet:
    behind: "In its stat block: {names}"
    more_behind: "In its stat block: {names} and {more} more"
    rest_behind: More in its stat block
  summary:
    next_page: see its stat block
    more: more in its stat block
    more_spells: "{count} more spells in its stat block"
    more_spells_one: 1 more spell in its stat block
