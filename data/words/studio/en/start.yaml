heading: Prepare a game night
lead: Name your heroes and pick their foes. You get sheets, boards and cards to print, with the numbers worked out.
go_on: Go on with
find: Find a file
none_found: No night or handout is called that.
which_game: What do you play?
fifth_2024:
  name: D&D 5e, 2024 rules
  about: Each fight on one sheet, with no map, by the CONFL protocol. The 2024 SRD’s monsters and spells are built in.
fifth_2014:
  name: D&D 5e, 2014 rules
  about: The same sheets, with the monsters and spells of the 2014 SRD.
brp:
  name: Drakar och Demoner, BRP
  about: Turn order on a ring, where every action takes its time. With tokens, and cards for heroes and foes.
title: Name of the night (optional)
title_example: Game night
empty: Start an empty night
example: Start from an example
saved_in: Everything is saved as you type, in the folder “{folder}” on this computer.
handout: Write a handout instead
