# A night on the initiative board, in Swedish. Geran and the thief are from the board author's example.
title: Natt i hamnkvarteren
language: sv

heroes:
  - {name: Geran, smidighet: 9, kampfärdighet: 17}
  - {name: Ylva, smidighet: 13, kampfärdighet: 15}
  - {name: Torkel, smidighet: 13, kampfärdighet: 10}
  - {name: Åsa, smidighet: 18, kampfärdighet: 11}

monsters:
  - name: Tjuv
    hp: 11
    smidighet: 15
    kampfärdighet: 12
    details: {Smyga: 15, Rustning: Ingen}
    traits:
      - {name: Feg, text: Flyr så snart en kumpan har fallit.}
    actions:
      - {name: Dolk, kind: melee, damage: 1T4+1}
  - name: Slagskämpe
    hp: 16
    smidighet: 8
    kampfärdighet: 13
    details: {STY: 16, FYS: 15, Rustning: Läder 2}
    actions:
      - {name: Påk, kind: melee, damage: 1T6+2}
  - name: Stadsvakt
    hp: 13
    smidighet: 11
    kampfärdighet: 12
    details: {Rustning: Ringbrynja 4}
    actions:
      - {name: Hillebard, kind: melee, damage: 2T6}
  - {name: Hamnråtta, hp: 2, smidighet: 13, kampfärdighet: 5, actions: [{name: Bett, damage: 1T2}]}

encounters:
  - name: Gränden
    monsters:
      - {name: Tjuv, against: Geran}
      - {name: Slagskämpe, against: Ylva}

  - name: Bakhåll på kajen
    surprised: heroes
    notes: Vakten hör oväsendet och kommer efter två varv.
    monsters:
      - {name: Tjuv, count: 3, side: Tjuvar}
      - {name: Stadsvakt, count: 4, side: Vakten, late: true, mob: true}

  - name: Magasinet
    monsters:
      - 12 Hamnråttor

rules:
  board:
    own_actions:
      - {name: Dricka en brygd, kind: simple}
