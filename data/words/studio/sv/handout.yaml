heading: Dokument
lead: Ett dokument är text till spelarna, som regler, ett brev eller ett monster, satt som sidorna i en bok.
new: Nytt dokument
own: Dina egna
which_rules: Vilka regler
booklet: Skriv ut som ett vikt häfte
rules:
  confl: Reglerna för CONFL
  board: Reglerna för initiativbrädet
rules_about: Färdiga att skriva ut och dela ut, med kvällens husregler inräknade.
rules_copy: Gör en kopia att skriva om
text: Text
placeholder: Skriv här, så följer sidan med.
settings: Inställningar
night: Hjältar, monster och husregler från
no_night: Ingen kväll
back: Tillbaka till {title}
show: Visa
toolbar: Lägg till i texten
tools:
  heading: Rubrik
  bold: Fet
  italic: Kursiv
  list: Lista
  footnote: Fotnot
  reference: Hänvisning
  box: Ruta
  read_aloud: Högläsning
  table: Tabell
  stat_block: Monster
  fight: Strid
  picture: Bild
  page_break: Ny sida
examples:
  text: text
  box: Texten i rutan.
  read_aloud: Det som spelarna ser och hör.
  footnote: Fotnotens text.
  caption: Bildtext
  roll: T4
  rest_of_table: " | Vad som händer |\n|---|---|\n| 1–3 | Allt är stilla. |\n| 4 | Något rör sig. |"
which_heading: Välj rubriken som du vill hänvisa till. Sidnumret skrivs ut efter orden.
no_headings: En hänvisning leder till en rubrik, och texten har ingen än.
which_fight: Välj en strid. Den skrivs ut med monster, utgångsläge och anteckningar.
with_sheet: Skriv också ut stridsbladet
no_fights: Kvällen som dokumentet hör till har inga strider än.
fights_need_night: Striderna hämtas från en kväll. Välj en ovanför texten, eller gör först en i den här mappen.
find_monster: Sök ett monster
no_monster: Inget monster heter så.
