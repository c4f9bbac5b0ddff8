no_hit_dice: >-
  {name} har inga tärningar att slå kroppspoäng med. Ge monstret tärningar, som i 'kp: 22 (4T8+4)',
  eller räkna upp kroppspoängen här, som i 'kp: [5, 6, 9]'.
roll_in_list: "'slå' gäller alla. Skriv bara 'kp: slå', eller ett tal för var och en."
two_levels: "{hero} har nivå {level}, men klasserna blir {total} tillsammans. Nivå {level} används."
difficulty: "Svårighet: {band} ({xp} XP)"
low: låg
moderate: måttlig
high: hög
over_high: över hög
