not_one_of: "{name:quoted} is not {what}. {fix}"
not_whole: "{what} must be a whole number from {least} to {most}, not {value:quoted}."
english_used: there is no '{file}', so the English one is used.
outside_folder: "{path:quoted} is outside the handout's folder. Copy it into the folder."

no_card_start: a card template must start with {{ new_card(…) }}.
card_text_only: a card holds text and tables only, and the small drawings that are made for cards.
card_colour: "{colour:quoted} is not a colour of the theme. {fix}"
card_head_full: a card's {part} has room for {limit} characters. Move the rest into its text.

table_shape: a table is a list of rows, each with as many cells as the first.
table_align: "a table's 'align' is letters, one for each column: l, c or r."
embed_in_text: a table, figure or card cannot be part of a text or a list. Give it {{ }} of its own.
not_called: "this cannot be worked out: this is a function. Put ( ) after its name. See the writer's manual for its use."
not_printable: this is not a text, a number or a list, and cannot be printed.

not_a_template: "'{name}' is not a template. Only visible .md, .j2 and .jinja files are included."
include_missing: there is no template '{name}' in the handout's folder.
include_too_large: "'{name}' is over the limit of {limit:number} bytes. Use smaller files."
include_not_utf8: the included file is not saved as UTF-8. In your editor, choose Save As with the encoding UTF-8.

syntax: "{cause}. Check that each {{ has its }}, and each {% its %}. To print braces, put {% raw %}…{% endraw %} round them."
curly_quotes: there is a curly quote here. Use straight quotes inside braces.
unexpected: "{found:quoted} cannot stand here. Check that each {{ has its }}, and each {% its %}. To print braces, put {% raw %}…{% endraw %} round them."
ends_early: something is missing before the closing braces. Check that each {{ has its }}, and each {% its %}. To print braces, put {% raw %}…{% endraw %} round them.
braces_not_closed: the text ends inside braces. Check that each {{ has its }}, and each {% its %}. To print braces, put {% raw %}…{% endraw %} round them.
block_not_closed: a {% {tag} %} is never closed. Add {% end{tag} %} where it ends.
raw_not_closed: a {% raw %} is never closed. Add {% endraw %} where it ends.
comment_not_closed: "{# starts a comment, which has no #}. To print braces, put {% raw %}…{% endraw %} round them."
unknown_tag: there is no {% {tag} %}. {fix}
wrong_end: "{% {found} %} does not belong to the open {% {tag} %}. Close that with {% end{tag} %} first."
nothing_open: nothing is open that {% {tag} %} belongs to. Remove it, or add its start.

unknown_name: there is no '{name}'. {fix} If it is a word, put it in quotes.
unknown_key: there is no '{name}' here. {fix}
unknown_filter: there is no filter '{name}'. {fix}
unknown_test: there is no test '{name}'. {fix}
no_element: there is no item {index} here. A list's first item is 0.
missing_argument: "this is a call of {function}() missing a value for: {names}. See the writer's manual for its use."
unknown_argument: "{function}() takes no '{name}'. See the writer's manual for its use."
too_many_arguments: "{function}() is given too many values. See the writer's manual for its use."
mixed_kinds: these values cannot be calculated or compared together. Join texts with ~, and turn a text into a number with | int.
not_a_function: this is not a function. Remove the ( ) after its name.
not_a_list: a list is needed here. Write one as [1, 2, 3].
division_by_zero: this divides by zero. Check the number after the / or %.
cannot_work_out: "this cannot be worked out: {cause}. See the writer's manual for its use."
forbidden: "a template may not do this: {cause}."
forbidden_name: "a template may not do this: '{name}' changes a value, or is private to Python."

too_many_embeds: there are over {limit:number} tables and figures. Look for a loop or a repetition that is larger than you meant.
too_large: this '{operator}' gives something far too large. Look for a loop or a repetition that is larger than you meant.
runs_away: the template runs away. Look for a loop or a repetition that is larger than you meant.
out_of_time: the template was stopped after {seconds} seconds. Look for a loop or a repetition that is larger than you meant.
out_of_memory: the template ran out of memory. Look for a loop or a repetition that is larger than you meant.
not_started: "the process that runs templates could not start: {cause}. The template is not at fault. Try again, or install Frayprint anew."
died: "the process that ran the template ended with status {status}: {cause}. Try again, and report it if it happens again."
no_cause: it gave no reason
