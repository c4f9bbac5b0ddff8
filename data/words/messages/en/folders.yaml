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
