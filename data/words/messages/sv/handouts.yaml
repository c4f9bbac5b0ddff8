summary: "{title}"
booklet: ett häfte på {count} sidor, att vika på mitten
booklet_one: ett häfte på 1 sida, att vika på mitten
unknown: "'{name}' är varken en Markdown-fil eller ett inbyggt dokument. {fix}"
no_language: "{language:quoted} är inget språk som vi kan sätta. Skriv dess kod, till exempel sv, en, de eller pt-BR."
many_breaks: texten är över gränsen på {limit} sid- och spaltbrytningar. Dela upp den i flera filer.
empty: det finns inget att skriva ut. Skriv lite text i filen.
colour: "{colour:quoted} är ingen färg. {fix}"
too_deep: listor eller citat ligger inuti varandra i mer än {limit} nivåer, vilket är gränsen.
in_cell: en tabellcell rymmer bara text. Lägg det här före eller efter tabellen.
new_card: new_card hör hemma i en kortmall. Använd card(…) för att visa ett kort här.
no_card: det finns inget kort som heter {name:quoted}. {fix}
no_room_for_card: ett kort får inte plats här. Flytta ut det ur listan eller rutan.
figure_too_large: figuren får inte plats här. Lägg till wide=true och ställ den utanför alla rutor, eller ta med färre i den.
picture_too_large: "{path:quoted} är över gränsen på {limit} megapixlar. Förminska bilden."
picture_unreadable: "{path:quoted} är ingen bild som går att läsa. Spara den som PNG eller JPEG."
dead_link: "länken till {target:quoted} leder ingenstans, så den skrivs ut utan sidnummer. {fix}"
more_dead_links: "ytterligare {count} länkar leder ingenstans, från och med den här. De skrivs ut utan sidnummer."
name_a_heading: "Skriv {id} efter rubriken som den ska leda till."
uncited_footnote: inget i texten hänvisar till den här fotnoten, så den skrivs ut sist. Hänvisa till den eller ta bort den.
