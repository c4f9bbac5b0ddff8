skill: Write a whole number, such as 13, or a percentage, such as 65%.
armour: Write how much damage it takes off, such as 2 or 2 (leather).
damage_bonus: Write dice or a number, such as 1d4, +1d6 or -1.
feet_or_metres: "{number} is taken as feet. Write {number} m if you mean metres, or else {number} ft."
like_percent: "{name} has a skill of {skill}, but the die is a d{die}. Is {skill}% meant? Then write {skill}%."
armour_in_confl: >-
  {key:quoted} is what armour takes off damage on the initiative board. For armour class, write {ac:quoted}.
in_order: "{file} is in order. Characters: {heroes}. Encounters: {fights}."
