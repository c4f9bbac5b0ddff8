title: Titel och papper
pages: Sidorna
pages_text: Det här sparas med kvällen.
more: Typsnitt för andra alfabet
cards: Kort
for_now: Valen härifrån och ner gäller tills du stänger fliken.
own_size: Egen storlek
board: Brädet
printer: Färg och blad
forget: Gå tillbaka till de vanliga valen
