# Spelledarens blad för varje strid på initiativbrädet.
gm_sheet:
  title: Striderna
  hp: KP
  skill: FV
  parry: Parera
  armour: Rustning
  movement: Förflyttning
  damage_bonus: Skadebonus
  weapon: Vapen
  spell: Besvärjelse
  damage: Skada
  damage_with_bonus: Skada, med bonus
  without_bonus: "{damage} (utan bonus)"
  range: Räckvidd
  changed_dexterity: "**Annan Smidighet i den här striden** än på spelarnas bräde: {names}."
  changed_hero: "{hero} ställer upp efter {dexterity} (annars {usual})"
  order_unsurprised: " De som står kvar agerar i ordningen {names}."
  order_after_surprise: " Tabellen visar ordningen när de överraskade har flyttat, med brädenas yttre siffror. Namnen på brädena står som om ingen vore överraskad."
  cost: "**{steps} steg:** {actions}."
  roll: "**Slå** högst FV med T{die}. Tärningen visar Effekten. Rustningen dras från skadan."
  first_exchange: "**Första slagväxlingen** (ej vid överraskning): båda anfaller. Träffar bara den långsammare drar den av Effekten från sin kostnad."
  defence: "**Avvärj** utanför din tur, om du vill: slå mot Parera och flytta {steps}."
  spare_board: " {sides}: använd brädet ”För valfri sida”."
  upper_hand: "**Överläge:** lyckad avvärjning mot en miss kostar {steps} minus Effekten."
  outmanoeuvred: "**Utmanövrerad:** mer än {steps} steg före anfallaren, innan någon flyttat, får man inte avvärja."
  feint: "**Finta** (bara i anfall): dra lika mycket från ditt eget FV som från motståndarens."
  feint_any: "**Finta** (i anfall eller försvar): dra lika mycket från ditt eget FV som från motståndarens."
  quick_move: "**Kvick manöver:** varje poäng från FV sänker kostnaden med {steps}. Avdrag läggs ihop, men kostnaden är minst {least}."
  stake: "**Satsa** ett tal: det läggs till Effekten, men slår du talet eller lägre missar du."
  wait: "**Avvakta** högst {steps} steg: +{bonus} på nästa slag för varje handling du låter passera."
