# Skyltar och anvisningar på initiativbrädet och dess markörer.
ring:
  player_characters: Rollpersoner
  opponents: Motståndare
  character_deck: Rollpersonskort
  spare: För valfri sida
  setup: STÄLL UPP
  setup_numbers: "yttre siffror: Smidighet,"
  setup_way: medsols
  move: FLYTTA
  move_numbers: inre siffror, motsols
  now: Nu
  now_starts: Pilens start
  setup_star: Ställ varje markör vid sin Smidighet och Nu-pilen på stjärnan. Vid överraskning börjar alla på stjärnan, och de överraskade flyttar {steps} steg.
  setup_dexterity: Ställ varje markör vid sin Smidighet och Nu-pilen på stjärnan. Den som är överraskad flyttar sedan {steps} steg.
  turns: "**Vems tur?** Flytta pilen motsols till första rutan med en markör, på något bräde. Den som kom först står ytterst och börjar. Den som går runt ända till pilen får **Varv före**: pilen tar bort brickan och går förbi."
  lap: "{seconds} sekunder; slut när pilen passerar stjärnan igen"
  queue: Kö
  queue_text: "**Kö.** Trångt på en ruta? Lägg en köbricka där och rada upp markörerna här, i turordning. Är kön upptagen staplar du dem, den första överst."
  pointers: Vems tur det är
  pointers_text: "**Nu-pilen** ligger på den inre siffran vid den som agerar, och flyttas bara motsols. En räcker, för den yttre siffran visar samma ruta på de andra brädena; eller lägg en på varje. **Kö** står på en ruta i stället för dem som är uppradade under ringen."
  states_text: Lägg intill en markör. **Avvaktar** varar högst {wait} steg. **Varv före** får den som går runt ända till pilen eller förbi den, ett helt varv på {squares} steg; pilen tar bort brickan och går vidare. **Varv efter** får den som har Smidighet över {squares} och därför agerar innan pilen startar, fram till stjärnan. **Överraskad** ligger kvar till markörens första tur.
  foes: Motståndarnas markörer
  for_gm: Bara för spelledaren
  spares_text: För dem som du inte har planerat. Ta en rad för varje sort och skriv dit namnet.
  foes_text: Klipp ut dem i förväg och göm var och en tills den är med i en strid. Kommer någon sent finns markören vid spelledarens stridsblad; annars tar du en extra.
