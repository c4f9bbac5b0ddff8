heading: Handouts
lead: A handout is text for your players, such as rules, a letter or a monster, set as the pages of a book.
new: New handout
own: Your own
which_rules: Which rules
booklet: Print as a folded booklet
rules:
  confl: The CONFL rules
  board: The rules of the initiative board
rules_about: Ready to print and hand round, with this night’s house rules worked in.
rules_copy: Make a copy to rewrite
text: Text
placeholder: Write here, and the page follows.
settings: Settings
night: Heroes, monsters and house rules from
no_night: No night
back: Back to {title}
show: Show
toolbar: Add to the text
tools:
  heading: Heading
  bold: Bold
  italic: Italic
  list: List
  footnote: Footnote
  reference: Cross reference
  box: Box
  read_aloud: Read-aloud box
  table: Table
  stat_block: Stat block
  fight: Fight
  picture: Picture
  page_break: Page break
examples:
  text: text
  box: The text of the box.
  read_aloud: What the players see and hear.
  footnote: The text of the footnote.
  caption: Caption
  roll: d4
  rest_of_table: " | What happens |\n|---|---|\n| 1–3 | Nothing stirs. |\n| 4 | Something does. |"
which_heading: Choose the heading to refer to. Its page number is printed after the words.
no_headings: A cross reference leads to a heading, and the text has none yet.
which_fight: Choose a fight. It is printed with its monsters, opening and notes.
with_sheet: Also print the fight’s sheet
no_fights: The night that this handout draws on has no fights yet.
fights_need_night: Fights come from a night. Choose one above the text, or make one in this folder first.
find_monster: Find a monster
no_monster: No monster is called that.
