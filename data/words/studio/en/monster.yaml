new: New monster
from_text: Paste a stat block
from_text_help: From a PDF, a web page, Homebrewery or Obsidian, or another tool’s JSON.
from_text_help_board: Its name, then figures such as DEX 13 and HP 9, and a weapon to a line.
paste_here: Paste it here
read_text: Read the stat block
several: "The text held several monsters, and all were added: {names}."
from_base: Start from another monster
from_base_help: It has all that the other one has, and you change only what differs.
from_base_help_board: It has all that the other one has, and you change only what differs.
search: Search by name
from_nothing: Start from nothing
from_nothing_help: A name, an armour class and hit points are enough to fight.
from_nothing_help_board: A name, a Dexterity and hit points are enough to fight.
its_name: Its name
make: Make it
based_on: Based on {name}. What is grey comes from there.
restore: Bring back {name}
remove: Remove the monster
short:
  cr: CR
  strength: STR
  dexterity: DEX
  constitution: CON
  intelligence: INT
  wisdom: WIS
  charisma: CHA
  size_score: SIZ
  power: POW
  skill: Skill
  damage: Damage
  range: Range
weapons: Weapons
new_trait: New trait
new_action: New action
new_weapon: New weapon
text_of_trait: What is true of it
text_of_action: "As in the book, or in short: +4, 1d6+2 slashing"
text_of_weapon: Anything else that it does
needs_name: It is saved once it has a name.
state_figures: State its figures one by one
rewrite: Rewrite its text
change_figures: Change some of its figures
leave_out: Leave it out
read_as: Read as
no_figures: No figures were found. It is printed as written.
not_whole: Not read whole.
unread: "Left unread: {figures}."
own_words: The pages give your own words, so check them at the table.
add_to_fight: Add it to a fight
add_to: Add it to {fight}
go_to: It is in {fight}. Go there
new_fight: New fight
