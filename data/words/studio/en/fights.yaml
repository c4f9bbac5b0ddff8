fight_name: The fight’s name
wandering_name: The table’s name
fight_menu: Rename, move, copy or delete this fight
wandering_menu: Rename, move, copy or delete this table
fight_gone: This fight is no longer in the file.
wandering_gone: This table is no longer in the file.
rename: Rename
move_up: Move up
move_down: Move down
copy: Make a copy
delete: Delete
deleted: "{name} is deleted. Undo brings it back."
remove: Remove
notes: Notes, for you only
monsters: Monsters
add_monsters: Add monsters
add_hint: Add monsters, such as 3 wights
add_hint_board: Add monsters, such as 3 bandits
added: Added {name}.
not_added: “{text}” was not added. Type it again and choose from the list.
make: + Make a new monster, “{name}”
count_of: Number of {name}
rank_of: Rank of {name}
usual_rank: "{rank} (auto)"
any_rank: Automatic
menu_of: More for {name}
hp_hint: 12, or 5, 6, 9, or roll
details: Details
stat_block: Show its card
stat_block_of: The card of {name}
mob: As a mob
late: Comes late
summoned: Summoned
ally: On the party’s side
is_mob: as a mob
is_late: comes late
is_summoned: summoned
is_ally: with the party
on_side: "side: {side}"
difficulty: Difficulty
no_monsters_yet: Add monsters to see how hard the fight is.
no_difficulty: It shows when every hero has a level, and every monster is known and has a challenge rating.
here_tonight: Here tonight
no_party: + Enter the party
in_this_fight: In this fight
everyone: all who are here
without: without {names}
with: also {names}
hero_changes: Changes for this fight only
surprised: Surprised
side_heroes: The heroes
side_monsters: The monsters
side_heroes_board: The player characters
side_monsters_board: The monsters
someone: + Someone…
someone_surprised: Add someone who is surprised
browse: Browse
browser: All monsters
search: Search by name
searching: Searching…
found: "{count} monsters"
found_one: 1 monster
none_found: No monster fits. Try fewer filters, or make one of your own.
source_own: Your own
source_bestiary: The bestiary
filter_source: Source
filter_edition: Edition
filter_type: Type
filter_least: Lowest challenge rating
filter_most: Highest challenge rating
any_source: All sources
any_edition: Both editions
any_type: All types
any_least: From CR…
any_most: To CR…
cr_from: From CR {cr}
cr_to: To CR {cr}
so_far: "So far: {lines}"
how_many: Number to add
add: Add
variant: Make a variant
variant_name: "{name} variant"
rows: What can turn up
roll: Roll {die}
roll_again: Roll again.
no_rows: Add a row for each thing that can turn up. The die follows from the rows.
add_row: Add a row
row_hint: Add a row, such as 2d4 wolves
row_hint_board: Add a row, such as 1d6 bandits
add_event: + A row with no monsters
event: Nothing happens.
empty_row: An empty row
weight: Weight
weight_of: Weight of {name}
from_include: "From an included file: {lines}. Monsters that you add here take their place."
add_each: "Add {names}"
