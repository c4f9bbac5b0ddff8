# yaml-language-server: $schema=frayprint.schema.json
#
# En spelkväll med initiativbrädet. Gör den till din, spara och kör:  frayprint build night.yaml
# Gör indrag med mellanslag. Sätt "citattecken" runt text med kolon eller #. Bara `namn` måste anges.

titel: Tullbron
språk: sv                     # sv eller en
papper: a4                    # a4 eller letter
system: bräde

rollpersoner:
  # SMI ger startrutan. Skriv FV för T20 (14) eller i procent (70%).
  - namn: Edda
    yrke: Legoknekt
    STY: 15
    STO: 13
    FYS: 14
    SMI: 12
    INT: 10
    PSY: 9
    KAR: 11
    KP: 14
    förflyttning: 10 m
    rustning: 3 (nitläder)    # dras från skadan
    skadebonus: 1T4
    parera: 60%
    vapen:
      - {namn: Stridsyxa, FV: 70%, skada: 1T8+2}
      - {namn: Kniv, FV: 45%, skada: 1T4}

  - namn: Finn
    yrke: Tjuvskytt
    SMI: 16
    KP: 11
    rustning: 1 (skinntröja)
    färdigheter: {Smyga: 75%, Spåra: 60%}
    vapen:
      - {namn: Kortbåge, FV: 75%, skada: 1T6+1, räckvidd: 100 m}
      - {namn: Handyxa, FV: 50%, skada: 1T6, parera: 35%}

  - namn: Orvar
    yrke: Magiker
    SMI: 10
    PSY: 16
    KP: 10
    vapen:
      - {namn: Stav, FV: 40%, skada: 1T6}
    besvärjelser:
      - {namn: Blända, FV: 65%, text: En fiende har halvt FV på sitt nästa anfall. Kostar 2 PSY.}

# Motståndarna skrivs med samma värden som rollpersonerna.
monster:
  - namn: Stråtrövare
    SMI: 11
    KP: 11
    rustning: 2 (läder)
    parera: 35%
    vapen:
      - {namn: Påk, FV: 50%, skada: 1T6}
      - {namn: Slunga, FV: 40%, skada: 1T4, räckvidd: 40 m}

  - namn: Brotroll
    STO: 26
    SMI: 7
    KP: 24
    rustning: 3 (tjock hud)
    skadebonus: 1T6
    träffområden: {Huvud: 8, Bröst: 10, Mage: 8, Höger arm: 6, Vänster arm: 6, Höger ben: 8, Vänster ben: 8}
    vapen:
      - {namn: Grindstolpe, FV: 50%, skada: 2T6}

strider:
  - namn: Tullen höjs
    monster:
      - {namn: Stråtrövare, mot: Edda}    # markören får Eddas färg
      - {namn: Stråtrövare, mot: Finn}

  - namn: Bakhåll på andra stranden
    överraskade: rollpersonerna
    anteckningar: Trollet klättrar upp på bron efter ett varv.   # det här ser bara du
    monster:
      - 4 Stråtrövare
      - {namn: Brotroll, sen: ja}         # kommer in senare
