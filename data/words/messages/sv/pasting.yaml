# Det som klistras in i studion
no_monster: >-
  inga spelvärden hittades i texten. Kopiera allt, från monstrets namn till den sista
  handlingen.
too_many: >-
  texten innehåller {number:number} monster, och högst {limit} kan klistras in åt gången. Spara den
  som en fil och lägg till filen i spelkvällen.
nameless: Nytt monster
kept_line: "raden {words:quoted} passar inte bland spelvärdena för {name:quoted}, så den skrivs ut i beskrivningen."
