# The summary of what was printed.
boards: "{count} initiativbräden"
boards_one: 1 initiativbräde
tiled_boards: "{count} initiativbräden, i delar att klippa till och foga ihop"
tiled_boards_one: 1 initiativbräde, i delar att klippa till och foga ihop
tokens: markörer
briefing: stridsbladen, bara för SL
blank_briefing: ett tomt stridsblad för SL
briefing_with_tokens: stridsbladen, bara för SL, med motståndarnas markörer

no_dexterity: "{name} saknar {key:quoted} och placeras inte ut på brädet."
give_steps: Ange ett antal steg, till exempel Geran=6.

# How a fight opens, for `check`.
opening_order: "Turordning från start:"
turn: "  {turn}. {names} ({remarks})"
on_star: på stjärnan
on_scale: vid {square} på de yttre siffrorna
laps_behind: "{count} varv efter"
laps_behind_one: ett varv efter
simultaneous: samtidigt
undecided: ej avgjort
surprised: överraskad
may_avoid_surprise: "  Får slå för att undgå överraskning: {names}"
late: "  Kommer sent: {names}"
not_placed: "  Inte utplacerade: {names}"

# Mistakes in a template.
two_rolls: ange två slag, ett för varje stridande, till exempel rolls=[9, 15].
feint_in_defence: den som avvärjer får finta bara med husregeln 'feint_in_defence'.

# What a value should have been. These go into the sentences of templates.yaml.
a_kind: en sorts handling
a_marker: en markör
a_move: en förflyttning
a_position: en position
a_roll: ett slag
an_action: en handling
an_option: ett stridsalternativ
argument: "'{name}'"
argument_at: "'at'"
the_dexterity: Smidigheten
the_lead: försprånget
the_skill: färdighetsvärdet
