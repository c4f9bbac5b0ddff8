confl: CONFL-reglerna
board: brädets regler
own_action: en egen handling
ring: en komplex handling på {steps} steg ger en ring med {squares} rutor
ring_size: '{ring}. Välj en kostnad från {least} till {most}.'
costs_must_rise: kostnaderna måste stiga från 'fri' till 'enkel' till 'komplex'.
uneven_ring: >-
  {ring}, och siffror som börjar om efter {simple} rutor går inte jämnt upp i den. Låt 'enkel' vara
  något av {fitting}, eller ändra 'komplex'.
least_cost: "'minsta kostnad' får inte överstiga en komplex handlings {steps} steg."
no_action: >-
  {action:quoted} är ingen av brädets handlingar. {fix} Nya skrivs under 'egna handlingar'.
needs_kind: "{action:quoted} behöver en 'typ': fri, enkel eller komplex."
mobbing_must_rise: varje gräns i 'mobbande' måste vara högre än den förra, som i [1, 3, 8].
dot_order: "'prickordning' ska innehålla C+, O, N+, resten, N- och C-, en gång var."
empty_hate_list: "'hatlista' är tom. Räkna upp klasser, eller skriv 'sortera efter: listad'."
