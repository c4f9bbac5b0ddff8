# A night on the initiative board, in Swedish. Geran and the thief are from the board author's example.
titel: Natt i hamnkvarteren
språk: sv

rollpersoner:
  - namn: Geran
    yrke: Krigare
    STY: 16
    STO: 15
    FYS: 14
    SMI: 9
    INT: 10
    PSY: 11
    KAR: 9
    KP: 15
    förflyttning: 10 m
    rustning: 4 (ringbrynja)
    skadebonus: 1T4
    parera: 14
    vapen:
      - {namn: Bredsvärd, FV: 17, skada: 1T8+1}
      - {namn: Dolk, FV: 10, skada: 1T4+1}
  - namn: Ylva
    yrke: Sjöfarare
    STY: 13
    STO: 11
    FYS: 15
    SMI: 13
    INT: 12
    PSY: 10
    KAR: 14
    KP: 13
    förflyttning: 11 m
    rustning: 2 (läder)
    parera: 12
    färdigheter: {Klättra: 15, Simma: 14}
    vapen:
      - {namn: Huggare, FV: 15, skada: 1T6+2}
      - {namn: Kastyxa, FV: 11, skada: 1T6, räckvidd: 15 m}
  - namn: Torkel
    yrke: Magiker
    STY: 8
    STO: 10
    FYS: 10
    SMI: 13
    INT: 16
    PSY: 17
    KAR: 11
    KP: 10
    förflyttning: 10 m
    vapen:
      - {namn: Stav, FV: 10, skada: 1T6, parera: 9}
    besvärjelser:
      - {namn: Vindstöt, FV: 14, text: Slår omkull en fiende inom 10 meter. Kostar 2 PSY.}
  - namn: Åsa
    yrke: Smugglare
    STY: 10
    STO: 9
    FYS: 12
    SMI: 18
    INT: 14
    PSY: 12
    KAR: 13
    KP: 11
    förflyttning: 12 m
    rustning: 1 (vadmal)
    parera: 9
    färdigheter: {Smyga: 16, Dyrka lås: 13}
    vapen:
      - {namn: Kortsvärd, FV: 11, skada: 1T6+1}
      - {namn: Lätt armborst, FV: 13, skada: 2T4+2, räckvidd: 60 m}

monster:
  - namn: Tjuv
    SMI: 15
    KP: 11
    förflyttning: 11 m
    parera: 8
    färdigheter: {Smyga: 15}
    förmågor:
      - {namn: Feg, text: Flyr så snart en kumpan har fallit.}
    vapen:
      - {namn: Dolk, FV: 12, skada: 1T4+1}
      - {namn: Kastkniv, FV: 9, skada: 1T4, räckvidd: 10 m}
  - namn: Slagskämpe
    STY: 16
    FYS: 15
    SMI: 8
    KP: 16
    förflyttning: 9 m
    rustning: 2 (läder)
    skadebonus: 1T4
    parera: 10
    vapen:
      - {namn: Påk, FV: 13, skada: 1T6}
  - namn: Kajtroll
    STY: 24
    STO: 25
    FYS: 19
    SMI: 7
    KP: 22
    förflyttning: 8 m
    rustning: 3 (havstulpaner)
    skadebonus: 1T6
    träffområden: {Huvud: 7, Bröst: 9, Mage: 7, Höger arm: 6, Vänster arm: 6, Höger ben: 7, Vänster ben: 7}
    förmågor:
      - {namn: Ljusskygg, text: Har −3 på FV mot den som bär en lykta.}
    vapen:
      - {namn: Ankare, FV: 11, skada: 2T6}
  - {namn: Hamnråtta, SMI: 13, KP: 2, vapen: [{namn: Bett, FV: 5, skada: 1T2}]}

strider:
  - namn: Gränden
    monster:
      - {namn: Tjuv, mot: Geran}
      - {namn: Slagskämpe, mot: Ylva}

  - namn: Bakhåll på kajen
    överraskade: rollpersonerna
    anteckningar: Oväsendet väcker trollet under bryggan. Det kommer efter två varv och slår mot närmaste stridande.
    monster:
      - {namn: Tjuv, antal: 3, sida: Tjuvarna}
      - {namn: Kajtroll, sida: Trollet, sen: ja}

  - namn: Magasinet
    monster:
      - 12 Hamnråttor

regler:
  bräde:
    egna handlingar:
      - {namn: Dricka en brygd, typ: enkel}
