no_emoji: "no font has the emoji {emoji}, so it is left out."
no_letters: "no font has {letters}. Name a TrueType font that does under the 'fonts' key, as in 'fonts: [NotoSansJP.ttf]'."
no_letters_and_more: "no font has {letters} and more. Name a TrueType font that does under the 'fonts' key, as in 'fonts: [NotoSansJP.ttf]'."
