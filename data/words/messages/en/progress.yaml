cards: Cards
sheets: Sheets
boards: Boards
text: Text
pages: Pages
