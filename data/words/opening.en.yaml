# The strip of a protocol that has a fight on it. A blank sheet has the general rules, under `strip`.
opening:
  hate_title: Hate at the opening
  hate: "{order}."
  dots: "**By dots:** {order}."
  first_heroes: The heroes.
  first_monsters: The monsters.
  first_open: The side on home ground.
  first_lit: "{names}, who hold lights, and their groups. Against the others, {others}."
  first_lit_one: "{names}, who holds a light, and that group. Against the others, {others}."
  first_even: "The monsters, who hold a light. In a group with {names}, {side}."
  mob_step: "{limit} each up to **{total}**"
  mob_more: ", {limit} each up to **{total}**"
  mob_end: "."
  spells: spells
  legendary_title: Legendary actions
  legendary: "One after any hero’s turn. Each monster gets its own back when it acts."
  legendary_one: "One after any hero’s turn. They come back when {names} acts."
  lair_title: Lair actions
  lair: A lair action opens each round.
  recharge_title: Recharge
  recharge: Roll to recharge when the monster acts.
