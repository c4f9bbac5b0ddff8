# Other tools' records
key_missing: "monstret {name:quoted} saknar {key:quoted}. Exportera det igen."
no_name: "ett av monstren här saknar namn. Ge det ett, och exportera det igen."
monster_shape: >-
  monstret {name:quoted} ser inte ut som verktyget brukar skriva det. Exportera det igen.
block_shape: >-
  det här blocket är inte skrivet så att tillägget kan läsa det. Kontrollera det i Obsidian.
no_linked_note: "valvet har ingen anteckning {name:quoted} med egenskaper. Kontrollera länken."
empty_block: >-
  blocket är tomt, och anteckningen har inga egenskaper att fylla det med. Beskriv ett monster i något av dem.

# Open5e
one_page: >-
  det här är en sida av flera, med {here} av Open5e:s {total} monster. Lägg till limit={total} i
  adressen och spara igen, så får du alla i en fil.
no_actions: >-
  monstren saknar handlingar, eftersom Open5e har dem i andra filer. Hämta {files} från samma
  mapp hos Open5e och lägg bredvid den här filen.
no_traits: "monstren saknar egenskaper, eftersom {file} inte ligger bredvid den här filen."
no_book: "monstren saknar källa och licens, eftersom {file} inte ligger bredvid den här filen."
parts_alone: >-
  filen innehåller bara delar av Open5e:s monster. Lägg {file} bredvid den, och ange den filen.
not_rows: "det här är inte den fil som Open5e har under det här namnet. Hämta den igen."

# JSON
json_too_deep: "JSON-filen har för många nivåer, eller innehåller ett för långt tal."
not_json: "det här är inte giltig JSON: {reason}. Exportera filen igen."
json_value: "ett värde saknas"
json_comma: "ett kommatecken saknas"
json_colon: "ett kolon saknas"
json_key: "en nyckel inom dubbla citattecken saknas"
json_extra: "det står mer text efter slutet"
json_open_string: "en text saknar avslutande citattecken"
json_control: "här står ett otillåtet styrtecken"
json_escape: "här står ett felaktigt omvänt snedstreck"
json_character: "här står ett oväntat tecken"
