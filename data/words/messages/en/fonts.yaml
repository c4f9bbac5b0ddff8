no_symbol: "no font has the symbol {symbol}, so a question mark stands in its place. To print it, name a font that has it under the 'fonts' key."
no_letters: "no font has {letters}. Name a .ttf or .otf font that does under the 'fonts' key, as in 'fonts: [NotoSansJP.ttf]'."
no_letters_and_more: "no font has {letters} and more. Name a .ttf or .otf font that does under the 'fonts' key, as in 'fonts: [NotoSansJP.ttf]'."
right_to_left: "{letter} belongs to a script that is read from right to left, which Frayprint cannot set. Write the text in another alphabet, or put it in a picture."
