title: The party
some_here: "{here} of {count} here tonight"
columns:
  here: Here
  hate: Hate
  name: Name
  class: Class
  level: Level
  ac: AC
  hp: HP
  board_hp: HP
  passive_perception: Perc.
  profession: Profession
  dexterity: DEX
  combat_skill: Skill
  armour: Armour
here_tonight: Here tonight
is_here: "{name} is here tonight"
cell: "{label}: {name}"
new_hero: New hero
add: + Add a hero
how: Tab goes to the next cell and Enter to the next hero. What you leave empty can be pencilled in.
needs_name: The row is saved once the hero has a name.
hate_order: Hate order
hate_help: At the opening, the monsters hate the first one most.
remarks: "{count} remarks"
remarks_one: One remark
more_about: Weapons, spells and more for {name}
remove: Remove the hero
choose_picture: Choose…
comes_from: From {file}
changed_here: Changed for this night. {file} is left as it is.
included_help: "{name} comes from {file}. What you change holds for this night, and that file is left as it is."
make_changes: Make changes for this night
drop_changes: Take back this night’s changes
included: "Those with a shaded name come from {files}. What you change turns blue, and holds for this night only."
first_fight: "Next: the first fight"
bring: Bring the party from a spreadsheet or a vault…
bring_title: Bring the party
from_file: From a file or a vault
from_file_help: Choose one in the folder {folder}. The night follows the file when it changes, and never writes in it.
upload: Copy a file here…
from_cells: From copied cells
from_cells_help: Copy the cells in your spreadsheet, with headings such as Name and HP, and paste them here.
add_cells: Add the heroes
pasted: "{count} heroes were pasted."
pasted_one: One hero was pasted.
left_over: "These cells had no column or no name to go with: {cells}. Copy the headings too, and each cell finds its place."
dismiss: Got it
removed_everywhere: "{name} is removed, from the fights and tables too. Undo brings it all back."
