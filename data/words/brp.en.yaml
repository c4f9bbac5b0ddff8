# The figures of the initiative board's games.
brp:
  percent_skill: "{percent}% ({value})"
  strength: STR
  size_score: SIZ
  constitution: CON
  dexterity: DEX
  intelligence: INT
  wisdom: WIS
  power: POW
  charisma: CHA
