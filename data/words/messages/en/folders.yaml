passed_over: "{name:quoted} is passed over: {cause}"
elsewhere: "at {place}, {cause}"
own_party: "the night has its own heroes, so these are not in the party: {names}."
own_party_one: "the night has its own heroes, so {names} is not in the party."
crowd: >-
  {number} heroes were found, and a night is limited to {limit}, so none joins. Include the party's
  own files by name.
wrote_import: >-
  Wrote {file}. Heroes: {heroes}. Monsters: {monsters}. Encounters: {encounters}. Name it under
  'include' in a scenario.
about: "{name:quoted}: {cause}"
is_hero: "{name:quoted} is a hero, and is not taken as a monster."
files_passed_over: "{count:number} files were passed over, in whole or in part. The notes above say why."
files_passed_over_one: "1 file was passed over, in whole or in part. The note above says why."
