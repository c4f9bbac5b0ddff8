no_emoji: "inget typsnitt har emojin {emoji}, så den utelämnas."
no_letters: "inget typsnitt har {letters}. Ange ett TrueType-typsnitt som har det under nyckeln 'typsnitt', till exempel 'typsnitt: [NotoSansJP.ttf]'."
no_letters_and_more: "inget typsnitt har {letters} med flera. Ange ett TrueType-typsnitt som har dem under nyckeln 'typsnitt', till exempel 'typsnitt: [NotoSansJP.ttf]'."
