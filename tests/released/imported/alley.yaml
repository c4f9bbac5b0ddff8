monsters:
- name: Tjuv
  hp: 11
  smidighet: 15
  kampfärdighet: 12
- name: Slagskämpe
  hp: 16
  smidighet: 8
  kampfärdighet: 13
  details:
    STY: 16
    FYS: 15
    Rustning: Läder 2
  actions:
  - name: Påk
    kind: melee
    damage: 1T6+2
- name: Stadsvakt
  hp: 13
  smidighet: 11
  kampfärdighet: 12
encounters:
- name: Gränden
  monsters:
  - Tjuv
  - Slagskämpe
- name: Bakhåll på kajen
  surprised: heroes
  monsters:
  - name: Tjuv
    count: 3
    side: Tjuvar
  - name: Stadsvakt
    count: 4
    side: Vakten
    late: 'true'
    mob: 'true'
