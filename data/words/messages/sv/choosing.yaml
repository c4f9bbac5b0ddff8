new_hero: "ingen inkluderad hjälte heter {name:quoted}, så det här blir en ny. {fix}"
vs_and_encounter: "Det ersätter filens strider, så utelämna --encounter."
vs_example: 'Räkna upp monstren, som "3 Ghouls, Ogre".'
no_encounters: Det finns inga strider att välja bland.
one_encounter: En figur visar en enda strid. Ange dess nummer.
last_number: "Ange stridens namn eller nummer. Den sista är {last}."
hero_cards: "{count} hjältekort"
hero_cards_one: ett hjältekort
lacks_fights: "det finns inga strider att skriva ut. Skriv dem under 'strider', eller använd --vs."
lacks_wandering: >-
  det finns inga slumptabeller att skriva ut. De skrivs under 'slumpmöten', och --encounter och --vs
  utelämnar dem.
lacks_boards: "det finns inga bräden att skriva ut, eftersom brädet inte används. Lägg till --system bräde."
lacks_tokens: "det finns inga markörer att skriva ut, eftersom brädet inte används. Lägg till --system bräde."
lacks_actions: det finns inga handlingskort att skriva ut, eftersom mallen saknar sådana.
lacks_heroes: det finns inga hjältekort att skriva ut, eftersom ingen hjälte deltar.
lacks_monsters: det finns inga monsterkort att skriva ut, eftersom inget monster deltar.
lacks_spells: det finns inga besvärjelsekort att skriva ut, eftersom ingen har någon känd besvärjelse.
