# At the terminal
ready: "Studion finns på {address}"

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
stale: "'{name}' har ändrats någon annanstans, så din senaste ändring sparades inte."
