skill: Write a whole number, such as 13, or a percentage, such as 65%.
armour: Write how much damage it takes off, such as 2 or 2 (leather).
damage_bonus: Write dice or a number, such as 1d4, +1d6 or -1.
