# Files and folders
not_text: "'{path}' is not a text file. Name the YAML file."
include_circle: "these files include each other in a circle: {files}. Remove one include."
include_depth: "includes are nested over the limit of {limit} deep."
folder_size: "'{path}' holds over the limit of {limit:number} files. Name a folder inside it."
passed_over: "this file is passed over: {cause}"
unknown_format: >-
  this is neither a scenario nor a monster file that Frayprint reads. A scenario has keys such as
  'heroes:' and 'encounters:' at the left margin; 'frayprint init' writes one to start from. The
  other formats are Obsidian notes, stat blocks as text, spreadsheets, and the files of 5e-bits,
  Open5e, Improved Initiative, Tetra-cube and DnD-Card-Generator.
not_a_scenario: >-
  this is not a scenario. Name it under 'include' in one, or print its cards with 'frayprint
  monsters'.
empty_file: "the file is empty. 'frayprint init' writes a scenario to start from."

# Monsters
no_monster: "there is no monster {name:quoted}. {fix}"
describe_monster: >-
  Describe it under 'monsters', include a file that has it, or try 'frayprint search'.
twin_monster: "there is already a monster {name:quoted}, on line {line}. Rename one of them."
replaces_known: >-
  this replaces the {name} that is already known. To keep its attacks and other figures, add
  'based_on: {name}'.
nothing_to_replace: "{base:quoted} has no {name:quoted} to replace, so this one is left out."
nothing_to_remove: "{name:quoted} has no {words:quoted} under {key:quoted} to take away."
figure_not_text: >-
  {key:quoted} is no text, so {words:quoted} changes nothing. Give the whole new value instead.
based_on_itself: "{name:quoted} ends up based on itself. Base it on another monster."
base_lacks: "{base} has no {name:quoted}. {fix}"
remove_from_list: "Remove it from the list."
in_other_edition: "For the bestiary's, add 'edition: {edition}'."
only_figures: "{name:quoted} has only the figures here. {fix}"

# Heroes
party_size: "a night is limited to {limit} heroes."
twin_hero: "there is already a hero {name:quoted}, at {place}. Rename one of them."
no_hero: "there is no hero {name:quoted} in this fight. {fix}"
bare_hero: >-
  a name alone changes nothing. All heroes are in every fight; to leave one out, give it 'absent:
  true' here.
misspelt_action: >-
  {name:quoted} is no spell or weapon of the bestiary. {fix} If not, give it a 'text'.
unknown_action: >-
  {name:quoted} is no spell or weapon of the bestiary, so only its name is printed. Give it a
  'range' or an 'area'.

# Encounters
empty_encounter: "{name:quoted} has no monsters. {fix}"
list_monsters: "List them under its 'monsters'."
bad_count: "the count cannot be {typed:quoted}. {fix}"
two_counts: "the name says {in_name} and 'count' {in_key}. Keep one."
no_combatant: "there is no side or combatant {name:quoted} here. {fix}"
fight_size: "an encounter is limited to {limit:number} monsters. Split it in two."
night_size: >-
  a night is limited to {encounters:number} encounters and {monsters:number} monsters. Split the
  file.

# Cards and imports
no_monsters: "there are no monsters in {sources:quoted}."
only_mentioned: "{name:quoted} is described nowhere, and is left out."
nothing_to_import: "there is nothing to import in {sources:quoted}."
second_renamed: "another {name:quoted} came first, so this one is called {new_name:quoted}."
copies: >-
  {count} monsters, such as {name:quoted}, are found again with the same figures. Each is taken
  once, with all that its copies say.
copies_one: "{name:quoted} is found again with the same figures. It is taken once, with all that its copies say."
