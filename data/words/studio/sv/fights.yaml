fight_name: Stridens namn
wandering_name: Tabellens namn
fight_menu: Byt namn på, flytta, kopiera eller radera striden
wandering_menu: Byt namn på, flytta, kopiera eller radera tabellen
fight_gone: Striden finns inte längre i filen.
wandering_gone: Tabellen finns inte längre i filen.
rename: Byt namn
move_up: Flytta upp
move_down: Flytta ned
copy: Gör en kopia
delete: Radera
deleted: "{name} har raderats. Det går att ångra."
remove: Ta bort
notes: Anteckningar, bara för dig
monsters: Monster
add_monsters: Lägg till monster
add_hint: Lägg till monster, till exempel 3 wights
add_hint_board: Lägg till monster, till exempel 3 rövare
added: Lade till {name}.
not_added: ”{text}” lades inte till. Skriv det igen och välj i listan.
make: + Skapa ett nytt monster, ”{name}”
count_of: Antal {name}
rank_of: Led för {name}
usual_rank: "{rank} (auto)"
any_rank: Automatiskt
menu_of: Mer för {name}
hp_hint: 12, eller 5, 6, 9, eller slå
details: Detaljer
stat_block: Visa kortet
stat_block_of: Kortet för {name}
mob: Som en hop
late: Kommer sent
summoned: Frammanad
ally: På gruppens sida
is_mob: som en hop
is_late: kommer sent
is_summoned: frammanad
is_ally: på gruppens sida
on_side: "sida: {side}"
difficulty: Svårighet
no_monsters_yet: Lägg till monster så ser du hur svår striden är.
no_difficulty: Den visas när alla hjältar har en nivå och alla monster är kända och har en CR.
here_tonight: Här i kväll
no_party: + Fyll i gruppen
in_this_fight: Med i den här striden
everyone: alla som är här
without: utan {names}
with: även {names}
hero_changes: Ändringar bara för den här striden
surprised: Överraskade
side_heroes: Hjältarna
side_monsters: Monstren
side_heroes_board: Rollpersonerna
side_monsters_board: Monstren
someone: + Någon…
someone_surprised: Lägg till någon som är överraskad
browse: Bläddra
browser: Alla monster
search: Sök på namn
searching: Söker…
found: "{count} monster"
found_one: 1 monster
none_found: Inget monster passar. Prova färre filter, eller skapa ett eget.
source_own: Egna
source_bestiary: Bestiariet
filter_source: Källa
filter_edition: Utgåva
filter_type: Typ
filter_least: Lägsta CR
filter_most: Högsta CR
any_source: Alla källor
any_edition: Båda utgåvorna
any_type: Alla typer
any_least: Från CR…
any_most: Till CR…
cr_from: Från CR {cr}
cr_to: Till CR {cr}
so_far: "Hittills: {lines}"
how_many: Antal att lägga till
add: Lägg till
variant: Gör en variant
variant_name: "{name} (variant)"
rows: Vad som kan dyka upp
roll: Slå {die}
roll_again: Slå om.
no_rows: Lägg till en rad för varje sak som kan dyka upp. Raderna avgör tärningen.
add_row: Lägg till en rad
row_hint: Lägg till en rad, till exempel 2T4 wolves
row_hint_board: Lägg till en rad, till exempel 1T6 rövare
add_event: + En rad utan monster
event: Inget händer.
empty_row: En tom rad
weight: Vikt
weight_of: Vikt för {name}
from_include: "Från en inkluderad fil: {lines}. Monster som du lägger till här ersätter dem."
add_each: "Lägg till {names}"
