left_out: "{count} formateringskoder går inte att visa på papper och utelämnas, till exempel {examples}. Orden i dem skrivs ut."
left_out_one: "formateringskoden {examples} går inte att visa på papper och utelämnas. Står det ord i den skrivs de ut."
open_comment: den här kommentaren avslutas aldrig, så texten efter den skrivs inte ut. Avsluta den med %% eller -->.
rule_in_code: klamrar i kod skrivs ut som de står. Sätt dem mellan <code> och </code> för att få deras värde.
no_footnote: "fotnoten {mark} saknar text. Lägg till en rad som börjar med {mark}: följt av texten."
too_much: inbäddade anteckningar och variabler lägger till mer än {limit} tecken, vilket är gränsen. Bädda in färre.
deep_embeds: anteckningar är inbäddade i varandra i mer än {limit} nivåer, vilket är gränsen.
large_table: en tabell har fler än {limit} celler, vilket är gränsen. Dela upp den.
