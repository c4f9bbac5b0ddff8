spell: en besvärjelse
slots: Skriv antalet platser för varje grad, från den första, till exempel [4, 3, 2].
unknown: "Bestiariet har ingen besvärjelse som heter '{name}', så bara namnet skrivs ut. Ge den nycklar som 'grad', 'räckvidd' och 'text' för att få med mer."
no_such_spell: "Det finns ingen besvärjelse och inget monster som heter '{name}'. {fix}"
try_search: "'frayprint search' hittar besvärjelser på en del av namnet."
none: "Det finns inga besvärjelser att skriva ut. Ange några, eller ge en hjälte eller ett monster 'besvärjelser'."
no_cards: "{caster} har besvärjelser som saknas i bestiariet, och de får inga kort: {names}."
cards: "{count} besvärjelsekort"
cards_one: 1 besvärjelsekort
hero_cards: "{count} besvärjelsekort för hjältarna"
hero_cards_one: 1 besvärjelsekort för hjältarna
monster_cards: "{count} besvärjelsekort för monstren"
monster_cards_one: 1 besvärjelsekort för monstren
