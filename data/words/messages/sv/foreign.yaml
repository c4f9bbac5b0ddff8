# Other tools' records
key_missing: "monstret {name:quoted} saknar {key:quoted}. Exportera det igen."
monster_shape: >-
  monstret {name:quoted} ser inte ut som verktyget brukar skriva det. Exportera det igen.
block_shape: >-
  det här blocket är inte skrivet så att tillägget kan läsa det. Kontrollera det i Obsidian.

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
