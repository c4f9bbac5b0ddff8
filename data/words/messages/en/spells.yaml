spell: a spell
slots: Write how many slots there are of each level, from the first, such as [4, 3, 2].
unknown: "The bestiary has no spell called '{name}', so only its name is printed. To have more, give it keys such as 'level', 'range' and 'text'."
no_such_spell: "There is no spell or monster called '{name}'. {fix}"
try_search: "'frayprint search' finds spells by a part of the name."
none: "There are no spells to print. Name some, or give a hero or a monster 'spells'."
no_cards: "{caster} has spells that the bestiary lacks, and these get no cards: {names}."
cards: "{count} spell cards"
cards_one: 1 spell card
hero_cards: "{count} spell cards for the heroes"
hero_cards_one: 1 spell card for the heroes
monster_cards: "{count} spell cards for the monsters"
monster_cards_one: 1 spell card for the monsters
