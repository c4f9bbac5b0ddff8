skill: Skriv ett heltal, till exempel 13, eller procent, till exempel 65%.
armour: Skriv hur mycket skada den tar bort, till exempel 2 eller 2 (läder).
damage_bonus: Skriv tärningar eller ett tal, till exempel 1T4, +1T6 eller -1.
