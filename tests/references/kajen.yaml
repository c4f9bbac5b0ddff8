title: Natt på kajen
language: sv
heroes:
  - {name: Geran, smidighet: 9, kampfärdighet: 17}
  - {name: Ylva, smidighet: 13, kampfärdighet: 15}
  - {name: Åsa, smidighet: 13, kampfärdighet: 11}
  # Too long for a disc, so it runs along its square.
  - {name: Tvåhandsyxesvingaren, smidighet: 19, kampfärdighet: 10}
monsters:
  - {name: Tjuv, hp: 11, smidighet: 15, kampfärdighet: 12}
encounters:
  - name: Gränden
    monsters: [{name: Tjuv, count: 2, against: Geran}]
