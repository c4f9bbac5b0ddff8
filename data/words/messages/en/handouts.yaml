summary: "{title}"
booklet: a booklet of {count} pages, to fold down the middle
booklet_one: a booklet of 1 page, to fold down the middle
unknown: "'{name}' is neither a Markdown file nor a built-in handout. {fix}"
no_language: "{language:quoted} is no language that we can set. Write its code, such as en, sv, de or pt-BR."
many_breaks: the handout is over the limit of {limit} page and column breaks. Split it into several files.
empty: there is nothing to print. Write some text in it.
colour: "{colour:quoted} is not a colour. {fix}"
too_deep: lists or quotes are nested over the limit of {limit} levels.
in_cell: a table's cell holds text only. Put this before or after the table.
new_card: new_card belongs in a card template. To show a card here, use card(…).
no_card: there is no card {name:quoted}. {fix}
no_room_for_card: there is no room for a card here. Take it out of its list or box.
figure_too_large: this figure does not fit here. Add wide=true, outside any box, or put fewer in it.
picture_too_large: "{path:quoted} is over the limit of {limit} megapixels. Scale it down."
picture_unreadable: "{path:quoted} is not a picture that can be read. Save it as PNG or JPEG."
dead_link: "the link to {target:quoted} leads nowhere, so it is printed with no page number. {fix}"
more_dead_links: "{count} more links lead nowhere, from this one on. They are printed with no page number."
name_a_heading: "Put {id} after the heading that it should lead to."
uncited_footnote: no mark in the text leads to this footnote, so it is printed at the end. Cite it, or take it out.
