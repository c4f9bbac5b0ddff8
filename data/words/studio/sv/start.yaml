heading: Förbered en spelkväll
lead: Skriv in hjältarna och välj deras motståndare. Du får protokoll, bräden och kort att skriva ut, färdigräknade.
go_on: Fortsätt med
find: Sök en fil
none_found: Ingen kväll och inget dokument heter så.
which_game: Vad spelar ni?
fifth_2024:
  name: D&D 5e, 2024 års regler
  about: Varje strid på ett enda blad, utan karta, med CONFL-protokollet. Monster och besvärjelser ur 2024 års SRD ingår.
fifth_2014:
  name: D&D 5e, 2014 års regler
  about: Samma protokoll, med monster och besvärjelser ur 2014 års SRD.
brp:
  name: Drakar och Demoner, BRP
  about: Turordning på en ring, där varje handling tar sin tid. Med markörer och kort för rollpersoner och motståndare.
title: Kvällens namn (valfritt)
title_example: Spelkväll
empty: Börja med en tom kväll
example: Börja med ett exempel
saved_in: Allt sparas medan du skriver, i mappen ”{folder}” på den här datorn.
handout: Skriv ett dokument i stället
