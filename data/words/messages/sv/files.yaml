# Reading
missing: "filen '{path}' finns inte. {fix}"
check_name: "Kontrollera namnet och mappen."
unreadable: "det går inte att läsa '{path}': {reason}. Ange en fil som du kan öppna."
too_large: "'{path}' är större än gränsen på {limit} MB. Använd mindre filer."
not_utf8: "filen är inte sparad som UTF-8. Välj Spara som i din textredigerare, med teckenkodningen UTF-8."

# Writing
output_is_input: "resultatet skulle skriva över en fil som läses in. Ange ett annat namn efter -o."
output_is_no_file: "det här är en mapp eller en enhet. Ange namnet på en fil."
output_exists: "filen finns redan. Välj ett annat namn, eller lägg till --force."
unwritable: "det går inte att skriva filen: {reason}. Stäng den om den är öppen i ett annat program, eller välj en annan plats."

# Why the system refused
reason_folder: "det är en mapp"
reason_permission: "behörighet saknas"
reason_exists: "en fil med samma namn är i vägen"
reason_long_name: "namnet är för långt"
reason_missing: "filen eller mappen finns inte"
reason_disk_full: "disken är full"
reason_no_folder: "en del av sökvägen är ingen mapp"
reason_read_only: "disken är skrivskyddad"
