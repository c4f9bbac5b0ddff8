not_one_of: "{name:quoted} is not {what}. {fix}"
not_whole: "{what} must be a whole number from {least} to {most}, not {value:quoted}."
english_used: there is no '{file}', so the English one is used.
outside_folder: "{path:quoted} is outside the handout's folder. Copy it into the folder."

no_card_start: a card template must start with {{ new_card(…) }}.
card_text_only: a card holds text and tables only.
card_colour: "{colour:quoted} is not a colour of the theme. {fix}"
card_head_full: a card's {part} has room for {limit} characters. Move the rest into its text.
