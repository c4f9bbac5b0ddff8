passed_over: "{name:quoted} hoppas över: {cause}"
elsewhere: "vid {place}: {cause}"
own_party: "spelkvällen har egna hjältar, så de här är inte med i gruppen: {names}."
own_party_one: "spelkvällen har egna hjältar, så {names} är inte med i gruppen."
crowd: >-
  här finns {number} hjältar, men en spelkväll kan ha högst {limit}, så ingen av dem tas med.
  Inkludera gruppens egna filer med namn.
wrote_import: >-
  Skrev {file}. Hjältar: {heroes}. Monster: {monsters}. Strider: {encounters}. Ange filen under
  'inkludera' i ett scenario.
about: "{name:quoted}: {cause}"
is_hero: "{name:quoted} är en hjälte och tas inte med som monster."
files_passed_over: "{count:number} filer hoppades över, helt eller delvis. Orsakerna står ovan."
files_passed_over_one: "1 fil hoppades över, helt eller delvis. Orsaken står ovan."
