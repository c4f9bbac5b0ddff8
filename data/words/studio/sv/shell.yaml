skip: Hoppa till redigeringen
close: Stäng
start: Öppna…
back_to: Tillbaka till {title}
saved: Sparat
saving: Sparar…
not_saved: Inte sparat
saves_itself: Varje ändring sparas när du gör den.
undo: Ångra
undo_hint: Ångra (Ctrl+Z)
redo: Gör om
redo_hint: Gör om (Ctrl+Skift+Z)
editor_width: Redigeringens bredd

no_answer: Frayprint svarar inte. Se efter att programmet är igång.
lost_connection: Frayprint svarar inte. Om dess fönster har stängts, starta det igen och använd den nya sidan som öppnas.
kept_and_retrying: Dina senaste ändringar är inte sparade. De finns kvar på den här sidan, som fortsätter att försöka spara dem.
nothing_waits: Ingen ändring väntar på att sparas.
save_first: Filen har ändringar som inte är sparade än, så den förblir öppen.
changed_outside: Filen har ändrats någon annanstans. Det här är den nya versionen.
crossed: Filen ändrades samtidigt som du ändrade, så din senaste ändring sparades inte. Nu ser du det som står i filen.
unsaved_text: Det du skrev, att kopiera
dismiss: Stäng

navigation: Spelkvällen
fights: Strider
wandering: Slumptabeller
monsters: Egna monster
more: Mer
new_fight: Ny strid
new_wandering: Ny tabell
new_monster: Nytt monster
unnamed: Inget namn än
unnamed_fight: Strid {number}
unnamed_wandering: Tabell {number}
problems: "{count} problem"
problems_one: 1 problem
reorder_hint: Flytta genom att dra, eller med Alt och pil upp eller ned.
moved: Flyttad till plats {place} av {total}.

preview: Sidor
page_of: sida {page} av {total}
zoom_in: Zooma in
zoom_out: Zooma ut
zoom_fit: Anpassa till bredden
drawing: Sidorna sätts…
nothing_to_print: Här finns inget att skriva ut än. Sidorna visas när du fyller i spelkvällen.
old_pages: Det här är de senaste felfria sidorna.
no_pages_yet: Inga sidor än.
more_problems: Det finns {count} problem till.
more_problems_one: Det finns 1 problem till.
show_me: Visa var
part_night: Hela kvällen
part_fight: Den här striden
part_fights: Alla strider
part_wandering: Slumptabeller
tab_wandering: Tabeller
part_boards: Bräden
part_tokens: Markörer
part_actions: Handlingskort
part_heroes: Hjältekort
part_monsters: Monsterkort
part_spells: Besvärjelsekort
part_monster: Det här monstret
part_rules: Regler
part_handout: Dokument

yaml_hint: Visa och redigera filen som text
yaml_help: Det här är själva filen. Det du skriver sparas direkt.
yaml_unreadable: Texten går inte att läsa än. Rätta den markerade raden för att använda formulären igen.
no_form: Formuläret kan inte visa den här delen så som den är skriven, så här är filen som text.
line: Rad {line}

print: Skriv ut
print_pages: Skriv ut {count} sidor
print_pages_one: Skriv ut 1 sida
what_to_print: Vad som skrivs ut
some_parts: Bara vissa delar
part_sheets: Stridsblad
which_fights: Vilka strider
some_fights: Bara vissa strider
paper_of_file: Som i filen
more_options: Kortstorlek, baksidor och andra val
advice: Utskrift och skärning
page_count: "{count} sidor"
page_count_one: 1 sida
choose_something: Kryssa i minst en sak att skriva ut.
cannot_print: Det här går inte att skriva ut än.
waits_for_saving: Dina senaste ändringar måste sparas först.
making_pdf: PDF-filen skapas…
open_pdf: Öppna PDF
download_pdf: Ladda ned PDF
