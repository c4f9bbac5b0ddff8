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
  behind: "In its stat block: {names}"
  more_behind: "In its stat block: {names} and {more} more"
  rest_behind: More in its stat block
