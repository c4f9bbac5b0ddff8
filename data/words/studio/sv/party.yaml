title: Gruppen
some_here: "{here} av {count} är med i kväll"
columns:
  here: Med
  hate: Hat
  name: Namn
  class: Klass
  level: Nivå
  ac: AC
  hp: HP
  board_hp: KP
  passive_perception: Varse.
  profession: Yrke
  dexterity: SMI
  combat_skill: FV
  armour: Rustning
here_tonight: Med i kväll
is_here: "{name} är med i kväll"
cell: "{label}: {name}"
new_hero: Ny hjälte
add: + Ny hjälte
how: Tabb går till nästa ruta och Enter till nästa rad. Det du lämnar tomt kan fyllas i med blyerts.
needs_name: Raden sparas när hjälten har fått ett namn.
hate_order: Hatordning
hate_help: När striden börjar hatar monstren den första mest.
remarks: "{count} anmärkningar"
remarks_one: En anmärkning
more_about: Vapen, besvärjelser och annat för {name}
remove: Ta bort hjälten
choose_picture: Välj…
comes_from: Från {file}
changed_here: Ändrat för den här kvällen. {file} lämnas orörd.
included_help: "{name} kommer från {file}. Det du ändrar gäller den här kvällen, och den filen lämnas orörd."
make_changes: Gör ändringar för den här kvällen
drop_changes: Ta tillbaka kvällens ändringar
included: "De med tonat namn kommer från {files}. Det du ändrar blir blått och gäller bara den här kvällen."
first_fight: "Vidare: första striden"
bring: Hämta gruppen från ett kalkylark eller ett valv…
bring_title: Hämta gruppen
from_file: Från en fil eller ett valv
from_file_help: Välj i mappen {folder}. Kvällen följer med när filen ändras, och skriver aldrig i den.
upload: Kopiera hit en fil…
from_cells: Från kopierade celler
from_cells_help: Kopiera cellerna i kalkylarket, med rubriker som Namn och KP, och klistra in dem här.
add_cells: Lägg till hjältarna
pasted: "{count} hjältar klistrades in."
pasted_one: En hjälte klistrades in.
left_over: "De här cellerna saknade kolumn eller namn: {cells}. Kopiera rubrikerna också, så hamnar varje cell rätt."
dismiss: Uppfattat
removed_everywhere: "{name} har tagits bort, även ur strider och tabeller. Ångra tar tillbaka allt."
