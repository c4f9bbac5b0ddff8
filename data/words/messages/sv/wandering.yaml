row: en rad i en slumptabell
table: en slumptabell
tables: "{count} slumptabeller"
tables_one: en slumptabell
no_rows: "tabellen {name:quoted} har inget att slå på. Skriv dess resultat under 'rader'."
empty_row: "den här raden har inget resultat. Ge den 'monster' eller 'anteckningar'."
too_heavy: "radernas vikter blir tillsammans {total}, men den största tärningen har {limit} sidor."
too_many: "en kväll kan ha högst {limit} slumptabeller."
