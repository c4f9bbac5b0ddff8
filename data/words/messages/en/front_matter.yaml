noun: the front matter
no_setting: '{key:quoted} is not a setting. {fix}'
font_outside: "{font:quoted} is outside the handout's folder. Copy it into the folder."
