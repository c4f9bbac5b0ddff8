skip: Skip to the editor
close: Close
start: Open…
back_to: Back to {title}
saved: Saved
saving: Saving…
not_saved: Not saved
saves_itself: Each change is saved as you make it.
undo: Undo
undo_hint: Undo (Ctrl+Z)
redo: Redo
redo_hint: Redo (Ctrl+Shift+Z)
editor_width: The editor's width

no_answer: Frayprint does not answer. Check that it is still running.
lost_connection: Frayprint does not answer. If its window was closed, start it again and use the new page that it opens.
kept_and_retrying: Your latest changes are not saved. They are kept on this page, which keeps trying to save them.
nothing_waits: No change is waiting to be saved.
save_first: This file has changes that are not saved yet, so it stays open.
changed_outside: The file was changed elsewhere. This is the new version.
crossed: The file changed just as you did, so your last change was not saved. You now see what is in the file.
unsaved_text: What you typed, to copy
dismiss: Dismiss

navigation: The night
fights: Fights
wandering: Wandering tables
monsters: Monsters of your own
more: More
new_fight: New fight
new_wandering: New table
new_monster: New monster
unnamed: No name yet
unnamed_fight: Encounter {number}
unnamed_wandering: Table {number}
problems: "{count} problems"
problems_one: 1 problem
reorder_hint: To move it, drag it, or press Alt and the up or down arrow.
moved: Moved to place {place} of {total}.

preview: Pages
page_of: page {page} of {total}
zoom_in: Zoom in
zoom_out: Zoom out
zoom_fit: Fit the width
drawing: Laying out the pages…
nothing_to_print: There is nothing to print here yet. The pages appear as you fill in the night.
old_pages: These are the last good pages.
no_pages_yet: No pages yet.
more_problems: There are {count} more problems.
more_problems_one: There is 1 more problem.
show_me: Show me
part_night: Whole night
part_fight: This fight
part_fights: All fights
part_wandering: Wandering tables
tab_wandering: Tables
part_boards: Boards
part_tokens: Tokens
part_actions: Action cards
part_heroes: Hero cards
part_monsters: Monster cards
part_spells: Spell cards
part_monster: This monster
part_rules: Rules
part_handout: Handout

yaml_hint: See and edit the file as text
yaml_help: This is the file itself. What you type is saved at once.
yaml_unreadable: This text cannot be read yet. Mend the marked line to use the forms again.
no_form: The form cannot show this part as it is written, so here is the file as text.
line: Line {line}

print: Print
print_pages: Print {count} pages
print_pages_one: Print 1 page
what_to_print: What to print
some_parts: Only some parts
part_sheets: Fight sheets
which_fights: Which fights
some_fights: Only some fights
paper_of_file: As in the file
more_options: Card size, backs and other options
advice: Printing and cutting
page_count: "{count} pages"
page_count_one: 1 page
choose_something: Tick at least one thing to print.
cannot_print: This cannot be printed yet.
waits_for_saving: Your latest changes must be saved first.
making_pdf: Making the PDF…
open_pdf: Open PDF
download_pdf: Download PDF
