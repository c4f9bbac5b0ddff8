# What was printed.
protocols: "{count} CONFL protocols"
protocols_one: 1 CONFL protocol
blank_protocol: a blank CONFL protocol
chase_sheets: "{count} chase sheets"
chase_sheets_one: 1 chase sheet
blank_chase_sheet: a blank chase sheet
and_a_blank_one: "{sheets} and a blank one"
copies: "{sheets}, {copies} of each"
