# At the terminal
ready: "Studion finns på {address}"
how_to_stop: "Ditt arbete sparas i {folder}. Låt det här fönstret vara öppet, och tryck Ctrl+C här när du är klar."
stopped: "Studion är avstängd."
no_browser: "Det gick inte att öppna någon webbläsare. Kopiera adressen ovan till din webbläsare."
no_target: "det finns ingen fil eller mapp '{path}'. Kontrollera namnet, eller utelämna det för att börja på en ny kväll."
busy_port: "port {port} används av ett annat program. Välj en annan, eller utelämna --port för att få en ledig."
no_port: "det går inte att lyssna på port {port}: {reason}. Välj en annan, eller utelämna --port för att få en ledig."

# Requests
wrong_key: "Det här är inte studions adress. Använd hela adressen som står i terminalen."
other_site: "Studion svarar bara sin egen sida. Använd adressen som står i terminalen."
no_such_page: "Studion har ingen sådan sida."
bad_request: "Studion förstod inte begäran. Ladda om sidan och försök igen."
too_large: "Det här är större än gränsen på {limit} MB och sparades därför inte."
failed: "Det blev fel i studion ({cause}). Det som har sparats finns kvar. Ångra din senaste ändring, eller ladda om sidan."

# Files
outside: "Studion öppnar bara filer i sin egen mapp."
gone: "'{name}' finns inte längre i mappen. Filen kan ha bytt namn, flyttats eller tagits bort."
cannot_open: "'{name}' är varken en kväll eller ett dokument, så studion kan inte öppna filen."
unreadable: "Det går inte att läsa '{name}': {reason}. {advice}"
not_utf8: "'{name}' är inte sparad som UTF-8. Öppna filen i en textredigerare och välj Spara som, med teckenkodningen UTF-8."
unwritable: "'{name}' sparades inte: {reason}. {advice}"
read_only: "'{name}' är skrivskyddad, så din ändring sparades inte. Ta bort skrivskyddet, eller arbeta i en kopia."
not_ours: "'{name}' hör till ett annat verktyg, så studion läser filen men ändrar den aldrig."
broken_letter: "Texten innehåller ett halvt tecken och sparades därför inte. Skriv eller klistra in den sista delen igen."
no_use: "Studion kan inte använda {name:quoted}. Den tar emot filer som slutar på något av följande: {suffixes}."
stale: "'{name}' har ändrats någon annanstans, så din senaste ändring sparades inte."
