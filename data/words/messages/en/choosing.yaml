new_hero: "no included hero is called {name:quoted}, so this is a new one. {fix}"
vs_and_encounter: "It takes the place of the file's encounters, so leave out --encounter."
vs_example: 'List the monsters, as "3 Ghouls, Ogre".'
no_encounters: There are no encounters to choose from.
one_encounter: A figure shows one encounter. Give its number.
last_number: "Give an encounter's name, or its number. The last is {last}."
hero_cards: "{count} hero cards"
hero_cards_one: a hero card
lacks_fights: "there are no fights to print. List them under 'encounters', or use --vs."
lacks_wandering: >-
  there are no wandering tables to print. They go under 'wandering', and --encounter and --vs leave
  them out.
lacks_boards: "there are no boards to print, since the board is not in use. Add --system board."
lacks_tokens: "there are no tokens to print, since the board is not in use. Add --system board."
lacks_actions: there are no action cards to print, since the template has none.
lacks_heroes: there are no hero cards to print, since no hero takes part.
lacks_monsters: there are no monster cards to print, since no monster takes part.
lacks_spells: there are no spell cards to print, since no hero or monster has a spell that is known.
