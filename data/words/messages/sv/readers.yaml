dice: Skriv tärningar som 2T10 eller 2d10.
long_text: En text får ha högst {limit:number} tecken.
long_name: 'Det får ha högst {limit} tecken: lägg resten i en anteckning.'
percent: >-
  Bara färdigheter skrivs i procent. Andra procenttal skrivs under 'detaljer'.
whole: Skriv ett heltal från {least} till {most:number}.
decimal: Skriv ett tal från {least} till {most}.
modifier: Det är en modifikation. Skriv själva värdet, till exempel 14 för +2.
armour: 'Skriv ett heltal, gärna med en kommentar efter: 17 (halvrustning).'
hit_points: 'Skriv ett heltal, tärningar eller båda: 22, 4T8+4 eller 22 (4T8+4).'
distance: 'Skriv ett avstånd i fot, som 30 eller 30 fot; meter skrivs med enhet: 9 m.'
area: Skriv en storlek och en form, som 20 fot radie. Formerna är {shapes}.
challenge: Skriv ett tal eller ett bråk, som 3, 1/4 eller 0,25.
yes_or_no: Skriv ja eller nej.
hex_colour: Skriv en färg inom citattecken, som "#1d5a87".
dots: Prickarna är C, C-, O, N och N-. F följer av 'led' och L av 'ljus'.
unit: '{unit:quoted} är ingen känd enhet. Skriv fot, meter, yards eller rutor: 30 fot, 9 m, 6 rutor.'
hp_list: >-
  Listan har kroppspoäng för {listed} monster, men antalet är {monsters}. Skriv ett tal för varje,
  eller ett för alla.
kept_as_detail: >-
  {key:quoted} är ingen nyckel för {noun} och skrivs därför ut som en detalj. Lägg den under
  'detaljer' så slipper du det här meddelandet.
like_percent: >-
  {key} är {figure}, vilket en T20 inte når. Menar du {figure} %? Skriv färdigheter med
  procenttecken, och lägg andra procenttal under 'detaljer'.
like_modifiers: >-
  Alla grundegenskaper för {name} är 5 eller lägre. Är det modifikationer? Skriv själva värdena,
  till exempel 14 för +2.
