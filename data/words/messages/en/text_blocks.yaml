# Stat blocks as text
kept: >-
  the text from {words:quoted} fits no part of the stat block of {name:quoted}, so it is printed
  in the description.
left: >-
  the text from {words:quoted} does not seem to belong to the stat block of {name:quoted}, so it
  is not printed.
too_long: "only the first {most:number} lines of the stat block of {name:quoted} are read."
