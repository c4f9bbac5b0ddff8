# Files and folders
not_text: "'{path}' är ingen textfil. Ange YAML-filen."
include_circle: >-
  de här filerna inkluderar varandra i en cirkel: {files}. Ta bort en av dem under 'inkludera'.
include_depth: "filerna inkluderar varandra i fler led än gränsen på {limit}."
folder_size: "'{path}' innehåller fler filer än gränsen på {limit:number}. Ange en mapp inuti den."
passed_over: "den här filen hoppas över: {cause}"
unknown_format: >-
  det här är varken ett scenario eller en monsterfil som Frayprint kan läsa. Ett scenario har
  nycklar som 'hjältar:' och 'strider:' i vänsterkanten; 'frayprint init' skriver ett att utgå
  från. De andra formaten är anteckningar från Obsidian, monsterbeskrivningar som text, kalkylblad
  och filer från 5e-bits, Open5e, Improved Initiative, Tetra-cube och DnD-Card-Generator.
not_a_scenario: >-
  det här är inget scenario. Ange det under 'inkludera' i ett scenario, eller skriv ut korten med
  'frayprint monsters'.
empty_file: "filen är tom. 'frayprint init' skriver ett scenario att utgå från."

# Monsters
no_monster: "det finns inget monster som heter {name:quoted}. {fix}"
describe_monster: >-
  Beskriv det under 'monster', inkludera en fil där det finns, eller pröva 'frayprint search'.
twin_monster: >-
  det finns redan ett monster som heter {name:quoted}, på rad {line}. Byt namn på ett av dem.
replaces_known: >-
  det här ersätter monstret {name} som redan finns. Lägg till 'baserad på: {name}' för att behålla
  dess attacker och övriga värden.
nothing_to_replace: "{base:quoted} har inget {name:quoted} att ersätta, så det här tas inte med."
nothing_to_remove: "{name:quoted} har inget {words:quoted} att ta bort under {key:quoted}."
figure_not_text: >-
  {key:quoted} är ingen text, så {words:quoted} ändrar ingenting. Ange hela det nya värdet i stället.
based_on_itself: >-
  {name:quoted} blir till slut baserat på sig självt. Basera det på ett annat monster.
base_lacks: "{base} har inget som heter {name:quoted}. {fix}"
remove_from_list: "Ta bort det från listan."
in_other_edition: "Lägg till 'utgåva: {edition}' om du menar bestiariets."
only_figures: "{name:quoted} får bara de värden som står här. {fix}"

# Heroes
party_size: "en spelkväll kan ha högst {limit} hjältar."
twin_hero: "det finns redan en hjälte som heter {name:quoted}, vid {place}. Byt namn på en av dem."
no_hero: "ingen hjälte i den här striden heter {name:quoted}. {fix}"
bare_hero: >-
  bara ett namn ändrar ingenting. Alla hjältar är med i varje strid; skriv 'frånvarande: ja' här
  för den som inte ska vara med.
misspelt_action: >-
  {name:quoted} finns inte bland bestiariets besvärjelser och vapen. {fix} Ge annars handlingen en
  'text'.
unknown_action: >-
  {name:quoted} finns inte bland bestiariets besvärjelser och vapen, så bara namnet skrivs ut.
  Ange 'räckvidd' eller 'område'.

# Encounters
empty_encounter: "{name:quoted} har inga monster. {fix}"
list_monsters: "Räkna upp dem under stridens 'monster'."
bad_count: "antalet kan inte vara {typed:quoted}. {fix}"
two_counts: "namnet säger {in_name} och 'antal' säger {in_key}. Behåll det ena."
no_combatant: "ingen sida eller stridande heter {name:quoted} här. {fix}"
fight_size: "en strid kan ha högst {limit:number} monster. Dela upp den i två."
night_size: >-
  en spelkväll kan ha högst {encounters:number} strider och {monsters:number} monster. Dela upp
  filen.

# Cards and imports
no_monsters: "det finns inga monster i {sources:quoted}."
only_mentioned: "{name:quoted} beskrivs ingenstans och tas inte med."
nothing_to_import: "det finns inget att importera i {sources:quoted}."
second_renamed: "namnet {name:quoted} är upptaget, så det här monstret får heta {new_name:quoted}."
copies: >-
  {count} monster, till exempel {name:quoted}, finns med en gång till med samma värden. Vart och ett
  tas med en gång, med allt som står i kopiorna.
copies_one: "{name:quoted} finns med en gång till med samma värden. Det tas med en gång, med allt som står i kopiorna."
