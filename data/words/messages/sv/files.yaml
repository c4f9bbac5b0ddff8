# Reading
missing: "filen '{path}' finns inte. {fix}"
check_name: "Kontrollera namnet och mappen."
unreadable: "det går inte att läsa '{path}': {reason}. {advice}"
too_large: "'{path}' är större än gränsen på {limit} MB. Använd mindre filer."
not_utf8: "filen är inte sparad som UTF-8. Välj Spara som i din textredigerare, med teckenkodningen UTF-8."
out_of_bounds: >-
  det här ligger utanför studions mapp, och kvällen använde det inte när den öppnades.
  Kopiera det till mappen, eller stäng studion och starta den igen.

# Writing
output_is_input: "resultatet skulle skriva över en fil som läses in. Ange ett annat namn efter -o."
output_is_no_file: "det här är en mapp eller en enhet. Ange namnet på en fil."
output_exists: "filen finns redan. Välj ett annat namn, eller lägg till --force."
output_is_read_only: "filen är skrivskyddad. Välj ett annat namn, eller ta bort skrivskyddet."
earlier_cards: >-
  {count} bilder från en tidigare körning ligger kvar och har inte förnyats: {names}.
  Ta bort dem om du inte vill ha dem.
earlier_cards_one: >-
  {names} ligger kvar från en tidigare körning och har inte förnyats. Ta bort den om du inte vill ha den.
output_is_not_ours: >-
  en numrerad sida skulle ersätta den här filen, som saknar Frayprints märkning eller har ändrats.
  Flytta eller ta bort den, eller ange ett annat namn efter -o.
unwritable: "det går inte att skriva filen: {reason}. {advice}"

# Why the system refused
reason_folder: "det är en mapp"
reason_permission: "behörighet saknas"
reason_long_name: "namnet är för långt"
reason_bad_name: "namnet innehåller ett otillåtet tecken"
reason_missing: "filen eller mappen finns inte"
reason_disk_full: "disken är full"
reason_no_folder: "en fil ligger där sökvägen behöver en mapp"
reason_read_only: "disken är skrivskyddad"
reason_locked: "ett annat program använder den"
reason_link_loop: "en länk leder tillbaka till sig själv"

# What to do about it
advice_name_file: "Ange namnet på en fil."
advice_permission: "Ändra behörigheten, eller använd en egen mapp."
advice_shorten: "Använd ett kortare namn."
advice_other_name: "Använd ett annat namn."
advice_make_room: "Frigör utrymme, eller välj en annan disk."
advice_other_folder: "Flytta den filen, eller välj en annan mapp."
advice_other_disk: "Välj en plats på en annan disk."
advice_close: "Stäng den i det programmet och försök igen."
advice_mend_link: "Rätta eller ta bort länken."
advice_check_disk: "Kontrollera att disken är ansluten och försök igen."
