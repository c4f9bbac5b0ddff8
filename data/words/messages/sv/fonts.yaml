no_symbol: "inget typsnitt har symbolen {symbol}, så ett frågetecken står i dess ställe. Vill du ha med den anger du ett typsnitt som har den under nyckeln 'typsnitt'."
no_letters: "inget typsnitt har {letters}. Ange ett typsnitt (.ttf eller .otf) som har det under nyckeln 'typsnitt', till exempel 'typsnitt: [NotoSansJP.ttf]'."
no_letters_and_more: "inget typsnitt har {letters} med flera. Ange ett typsnitt (.ttf eller .otf) som har dem under nyckeln 'typsnitt', till exempel 'typsnitt: [NotoSansJP.ttf]'."
right_to_left: "{letter} hör till en skrift som läses från höger till vänster, och sådan text kan Frayprint inte sätta. Skriv texten med ett annat alfabet, eller lägg den i en bild."
