title: Title and paper
pages: The pages
pages_text: These are saved with the night.
more: Fonts for other alphabets
cards: Cards
for_now: The choices from here on last until you close this tab.
own_size: Your own
board: The board
printer: Ink and sheets
forget: Go back to the usual choices
