# What is pasted into the studio
no_monster: >-
  no stat block was found in this text. Copy it whole, from the monster's name down to its last
  action.
too_many: >-
  the text holds {number:number} monsters, and at most {limit} can be pasted at once. Save it as a
  file and add that file to the night.
nameless: New monster
kept_line: "the line {words:quoted} fits no figure of {name:quoted}, so it is printed in the description."
