not_one_of: "{name:quoted} är inte {what}. {fix}"
not_whole: "{what} måste vara ett heltal från {least} till {most}, inte {value:quoted}."
english_used: "'{file}' finns inte, så den engelska används."
outside_folder: "{path:quoted} ligger utanför regelbladets mapp. Kopiera filen till mappen."

no_card_start: en kortmall måste börja med {{ new_card(…) }}.
card_text_only: ett kort rymmer bara text och tabeller.
card_colour: "{colour:quoted} är ingen av temats färger. {fix}"
card_head_full: kortets '{part}' har plats för {limit} tecken. Flytta resten till kortets text.
