# What was printed.
protocols: "{count} CONFL-protokoll"
protocols_one: 1 CONFL-protokoll
blank_protocol: ett tomt CONFL-protokoll
chase_sheets: "{count} jaktprotokoll"
chase_sheets_one: 1 jaktprotokoll
blank_chase_sheet: ett tomt jaktprotokoll
and_a_blank_one: "{sheets} och ett tomt"
copies: "{sheets}, {copies} av varje"
