action_cards: "{count} action cards"
action_cards_one: "{count} action card"
action_and_hero_cards: "{count} action and hero cards"
action_and_hero_cards_one: "{count} action and hero card"
action_and_character_cards: "{count} action and character cards"
character_cards: "{count} character cards"
character_cards_one: a character card
monster_cards: "{count} monster cards"
monster_cards_one: "{count} monster card"
with_continuations: "{cards}, {pieces} pieces with their continuations"
to_fold: "{cards}, to fold at the dotted marks"
too_large: >-
  a card of {width} × {height} mm does not fit paper of {paper_width} × {paper_height} mm with its
  margins. Choose a smaller --card-size or --bleed, or a larger --paper.
too_large_unfolded: >-
  a card of {width} × {height} mm, unfolded, does not fit paper of {paper_width} × {paper_height} mm
  with its margins. Choose a smaller --card-size or --bleed, or a larger --paper.
