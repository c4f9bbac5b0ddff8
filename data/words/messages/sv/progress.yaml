cards: Kort
sheets: Blad
boards: Bräden
text: Text
pages: Sidor
