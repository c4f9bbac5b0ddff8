# The summary of what was printed.
boards: "{count} initiative boards"
boards_one: 1 initiative board
tiled_boards: "{count} initiative boards, in tiles to trim and join"
tiled_boards_one: 1 initiative board, in tiles to trim and join
tokens: tokens
briefing: the fights' sheets, for the GM only
blank_briefing: a blank sheet for the GM
briefing_with_tokens: the fights' sheets, for the GM only, with foes' tokens

no_dexterity: "{name} has no {key:quoted}, and is not placed on the board."
give_steps: Give a number of steps, as in Geran=6.

# How a fight opens, for `check`.
opening_order: "Opening order:"
turn: "  {turn}. {names} ({remarks})"
on_star: on the star
on_scale: at {square} on the outer scale
laps_behind: "{count} laps behind"
laps_behind_one: 1 lap behind
simultaneous: simultaneous
undecided: undecided
surprised: surprised
may_avoid_surprise: "  May roll to avoid surprise: {names}"
late: "  Late: {names}"
not_placed: "  Not placed: {names}"

# Mistakes in a template.
two_rolls: give two rolls, one for each fighter, as in rolls=[9, 15].
feint_in_defence: a defender may feint only with the house rule 'feint_in_defence'.

# What a value should have been. These go into the sentences of templates.yaml.
a_kind: a kind of action
a_marker: a marker
a_move: a move
a_position: a position
a_roll: a roll
an_action: an action
an_option: an option
argument: "{name}"
argument_at: "'at'"
the_dexterity: the Dexterity
the_lead: the lead
the_skill: the skill
