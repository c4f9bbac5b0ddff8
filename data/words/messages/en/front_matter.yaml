noun: the front matter
no_setting: '{key:quoted} is not a setting. {fix}'
font_outside: "{font:quoted} is outside the handout's folder. Copy it into the folder."
millimetres: Give millimetres, from 0 to {most}.
used_as_own: "{key:quoted} is used in the text, so it is your own key and sets nothing. If you meant the setting, take it out of the text's braces."
no_picture: "{key:quoted} names no picture, so it makes no cover. Give a file's whole name, such as cover.png."
unused: "{count} keys are neither settings nor used in the text, so they have no effect. The first is {key:quoted}."
unused_one: "{key:quoted} is neither a setting nor used in the text, so it has no effect."
idle_columns: the text has one column, since two need a page that is {least} mm wide.
idle_bleed: a booklet is folded and not trimmed, so it gets no bleed. For a print shop, leave out --booklet.
idle_pad_to: any number of pages is a multiple of 1, so none are added. A stapled book needs 4.
idle_contents: the text has no headings, so there is no table of contents.
idle_chapters: the text has no chapter to start on a new page. Begin each with a heading.
