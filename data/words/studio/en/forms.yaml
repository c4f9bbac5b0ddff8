not_set: Not set
fewer: "{label}: one fewer"
more: "{label}: one more"
more_fields: More
another: Add another…
pair_label: Name of the row
pair_value: Value
new_pair: Add a row…
new_name: Type a name…
add: Add
add_to: "{label}: add"
unnamed: No name
menu: "{name}: move, copy or remove"
move_up: Move up
move_down: Move down
copy: Make a copy
remove: Remove
remove_named: Remove {name}
unknown: Also in the file
use_as: Use as…
use_named: Use {name} as
groups:
  other: Other
  who: Who it is
  opening: When the fight opens
  base: Built on another monster
  defence: Defence and speed
  scores: Abilities
  skills: Skills and senses
  deeds: What it does
  magic: Magic
  legendary: Legendary and lair actions
  card: In print
  attack: Attack
  save: Saves and areas
  effects: Effects
  use: When and how often
  this_fight: Its figures in this fight
  hate: Whom the monsters go for
  ranks: Front and back
  ring: The die and the ring
  tactics: Surprise and tactics
  action_kinds: Which actions are quick or slow
  ink: Ink
  cards: Cards
  sheets: Sheets
  handouts: Handouts
