# The figures of the initiative board's games.
brp:
  percent_skill: "{percent} % ({value})"
  strength: STY
  size_score: STO
  constitution: FYS
  dexterity: SMI
  intelligence: INT
  wisdom: VIS
  power: PSY
  charisma: KAR
