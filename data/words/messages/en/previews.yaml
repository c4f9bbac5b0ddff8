# The studio, in place of pages
no_fights: There are no fights yet.
no_wandering: There are no wandering tables yet.
no_boards: This night does not use the initiative board.
no_tokens: This night does not use the initiative board, so it has no tokens.
no_actions: This game has no action cards.
no_heroes: Each hero who is here tonight gets a card, once there is something to put on it.
no_monsters: The monsters get their cards once they are in a fight.
no_spells: No one has a spell that can go on a card yet.
no_rows: Give each table a row, and its page is shown here.

# In place of advice for the terminal
find_monster: Search for it by a part of its name, or make it as a monster of your own.
add_monsters: Search for some to add.

# Beside a fight
within_band: "{xp:number} XP, where {band} is up to {limit:number} for this party."
over_bands: "{xp:number} XP, where high is {limit:number} for this party."
cr: CR {value}
hp: HP {value}
board_hp: HP {value}
dexterity: DEX {value}
skill: skill {value}

# Fixes
change_to: Change to {word}
remove: Remove it
based_on: Base it on {name}
use_edition: Use the one from {edition}
leave_out: Leave out of this fight
make_ally: Make it an ally
move_to_details: Keep it as a detail

# At a print option
needs_number: Give a number.
needs_whole_number: Give a whole number.
