skill: Skriv ett heltal, till exempel 13, eller procent, till exempel 65%.
armour: Skriv hur mycket skada den tar bort, till exempel 2 eller 2 (läder).
damage_bonus: Skriv tärningar eller ett tal, till exempel 1T4, +1T6 eller -1.
feet_or_metres: "{number} räknas som fot. Skriv {number} m om du menar meter, annars {number} fot."
like_percent: "{name} har FV {skill}, men tärningen är en T{die}. Menar du procent? Skriv i så fall {skill}%."
armour_in_confl: >-
  {key:quoted} är hur mycket skada rustningen tar bort på initiativbrädet. Rustningsklass skrivs {ac:quoted}.
in_order: "{file} är i ordning. Rollpersoner: {heroes}. Strider: {fights}."
